"""The passage log, which is also the outbox: SQLite, on disk before anything is published."""

import fcntl
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platewatch.errors import StorageError
from platewatch.events import Event

_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE passages (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    topic TEXT NOT NULL,
    payload TEXT NOT NULL,
    pending INTEGER NOT NULL
);
CREATE INDEX pending_passages ON passages (seq) WHERE pending;
PRAGMA user_version = {_VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Message:
    seq: int
    topic: str
    payload: str


class Outbox:
    """Safe for several threads. One process at a time may have a folder's."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        path = folder / "events.db"
        with self._guarded():
            folder.mkdir(0o700, parents=True, exist_ok=True)
            self._claim = os.open(folder, os.O_RDONLY)
            try:
                fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
                os.close(os.open(path, os.O_CREAT, 0o600))  # plates are personal data
                self._db = _connect(path)
            except BaseException:
                os.close(self._claim)
                raise

    def add(self, passage: Event, pending: bool = True) -> Event:
        """Gives the passage with its `seq`, once it would survive a power cut."""
        with self._guarded(), self._db:
            insert = "INSERT INTO passages (topic, payload, pending) VALUES (?, '', ?)"
            seq = self._db.execute(insert, (passage.topic, pending)).lastrowid
            numbered = passage.model_copy(update={"seq": seq})
            update = "UPDATE passages SET payload = ? WHERE seq = ?"
            self._db.execute(update, (numbered.to_json(), seq))
        return numbered

    def oldest_pending(self) -> Message | None:
        query = "SELECT seq, topic, payload FROM passages WHERE pending ORDER BY seq LIMIT 1"
        with self._guarded():
            row = self._db.execute(query).fetchone()
        return Message(*row) if row else None

    def mark_delivered(self, seq: int) -> None:
        with self._guarded(), self._db:
            self._db.execute("UPDATE passages SET pending = 0 WHERE seq = ?", (seq,))

    def backlog(self) -> int:
        return self._number("SELECT count(*) FROM passages WHERE pending")

    def latest_seq(self) -> int:
        return self._number("SELECT coalesce(max(seq), 0) FROM sqlite_sequence")

    def close(self) -> None:
        with self._lock:
            self._db.close()
            if self._claim >= 0:
                os.close(self._claim)
                self._claim = -1

    def _number(self, query: str) -> int:
        with self._guarded():
            return int(self._db.execute(query).fetchone()[0])

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except BlockingIOError:
                raise StorageError(
                    f"{self._folder} is in use by another platewatch: give each its own --state-dir"
                ) from None
            except (OSError, sqlite3.Error) as error:
                cause = getattr(error, "strerror", None) or error
                raise StorageError(f"cannot keep events in {self._folder}: {cause}") from None


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > _VERSION:
        db.close()
        raise StorageError(f"{path} was written by a newer platewatch: upgrade this one")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")  # with NORMAL, a power cut may undo a commit
    if version == 0:
        db.executescript(_SCHEMA)
    return db
