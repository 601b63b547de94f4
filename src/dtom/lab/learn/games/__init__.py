"""`dtom learn train`: from recorded play with BDI partners to an encoder, a reward and a policy."""
