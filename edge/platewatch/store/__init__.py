"""The passage log on disk."""
