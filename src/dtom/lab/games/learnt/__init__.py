"""A trained model at the table: its policy in a seat, and its encoder and reward for plans."""
