"""The learnt mental model over text: priorities from a negotiation, and beliefs from a story."""
