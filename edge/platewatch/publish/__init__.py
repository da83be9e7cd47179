"""Events out: the outbox and the broker."""
