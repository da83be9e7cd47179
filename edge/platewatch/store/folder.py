"""The state folder: one daemon's claim on it, and a note of the last `seq` beside the log."""

import fcntl
import os
from contextlib import suppress
from pathlib import Path

from platewatch.errors import StorageError


class StateFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.mkdir(0o700, parents=True, exist_ok=True)
            self._claim = os.open(path, os.O_RDONLY)
        except OSError as error:
            raise StorageError(f"cannot keep events in {path}: {error.strerror}") from None
        try:
            fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.close()
            raise StorageError(
                f"{path} is in use by another platewatch: give each its own --state-dir"
            ) from None

    def noted_seq(self) -> int:
        """So that numbers are not used twice after the log was damaged, or could not be written."""
        with suppress(OSError, ValueError):
            return int((self.path / "seq").read_bytes())
        return 0

    def note_seq(self, seq: int) -> None:
        """Overwrites in place, which works on a full disk too."""
        with suppress(OSError):
            file = os.open(self.path / "seq", os.O_WRONLY | os.O_CREAT, 0o600)
            with os.fdopen(file, "wb") as note:
                note.write(b"%019d\n" % seq)

    def close(self) -> None:
        if self._claim >= 0:
            os.close(self._claim)
            self._claim = -1


def replace_file(path: Path, content: bytes) -> None:
    """Whole or not at all, and readable only by this user."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with os.fdopen(
            os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb"
        ) as file:
            file.write(content)
            file.flush()
            os.fsync(file)
        partial.replace(path)
    except OSError as error:
        raise StorageError(f"cannot write {path}: {error.strerror}") from None


def is_claimed(path: Path) -> bool:
    """Whether a daemon is running on the folder."""
    try:
        if path.is_dir():
            StateFolder(path).close()
    except StorageError:
        return True
    return False
