"""Whether a proposal looks like a plate."""
