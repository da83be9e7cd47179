"""The local set-up page."""
