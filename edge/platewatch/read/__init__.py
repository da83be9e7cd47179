"""From a straightened plate to its text."""
