"""Licence plates from a gate camera, as events."""
