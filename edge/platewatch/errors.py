"""Errors whose message is one line for the user, and never holds a password."""


class PlatewatchError(Exception):
    exit_code = 1


class ConfigError(PlatewatchError):
    exit_code = 2


class InputError(PlatewatchError):
    """A picture, clip, stream or index cannot be read."""


class StorageError(PlatewatchError):
    """The state folder or an output file cannot be written."""
