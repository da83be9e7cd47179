"""Allow and deny lists, and the barrier that they open."""
