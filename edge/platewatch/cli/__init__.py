"""The `platewatch` command."""
