"""The passage log as a queue: on disk before anything is published.

Nothing here fails for want of a disk. What cannot be written waits in memory, is published from
there, and is written when the disk allows.
"""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, TypeVar

from platewatch.config import Storage
from platewatch.errors import StorageError
from platewatch.events import Event
from platewatch.store import database
from platewatch.store.database import State
from platewatch.store.folder import StateFolder
from platewatch.store.pictures import Pictures
from platewatch.store.retention import Retention, drop_pictures, used_mb
from platewatch.track.carryover import Draft

log = logging.getLogger(__name__)

Table = Literal["passages", "pictures"]
_T = TypeVar("_T")


@dataclass(frozen=True)
class Message:
    seq: int
    topic: str
    payload: str
    pictures: Pictures | None = None
    """If given, they are what is to be sent, and the rest is their passage's."""

    @property
    def table(self) -> Table:
        return "pictures" if self.pictures else "passages"


@dataclass(frozen=True)
class _Unsaved:
    passage: Event
    state: State
    pictures: Pictures | None = None


class Outbox:
    """Safe for several threads. One process at a time may have a folder's."""

    def __init__(self, folder: Path, limits: Storage | None = None) -> None:
        self.limits = limits or Storage()
        self.fault: str | None = None
        """Why the log cannot be written."""
        self._folder = StateFolder(folder)
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._retention = Retention()
        self._seq = self._folder.noted_seq()
        self._unsaved: dict[int, _Unsaved] = {}
        # Deliveries are written in batches. Those that a crash forgets are just sent again.
        self._marks: dict[Table, dict[int, State]] = {"passages": {}, "pictures": {}}
        self._passed: dict[Table, int] = {"passages": 0, "pictures": 0}
        try:
            self._use(lambda db: None)
            if self.fault and not any(s in self.fault for s in ("full", "space", "I/O")):
                raise StorageError(self.fault)
        except StorageError:
            self._folder.close()
            raise
        self.retry_set_aside()

    def add(self, passage: Event, pending: bool = True, pictures: Pictures | None = None) -> Event:
        """Gives the passage with its `seq`. Its draft goes, and lends its picture if need be."""
        with self._lock:
            self._seq += 1
            passage = passage.model_copy(update={"seq": self._seq})
            state = State.PENDING if pending else State.LOCAL
            self._unsaved[self._seq] = _Unsaved(passage, state, pictures)
            self.flush()
            self._folder.note_seq(self._seq)
        return passage

    def keep_drafts(
        self, drafts: Iterable[tuple[Draft, bytes | None]], gone: Iterable[str]
    ) -> None:
        """Saves drafts, each with its plate's picture, and forgets those with the ids `gone`."""
        rows = [
            (draft.passage.passage_id, draft.passage.to_json(), " ".join(draft.announced), picture)
            for draft, picture in drafts
        ]

        def write(db: sqlite3.Connection) -> None:
            db.executemany("DELETE FROM drafts WHERE passage_id = ?", [(each,) for each in gone])
            db.executemany(
                "INSERT INTO drafts VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE "
                "SET payload = ?2, announced = ?3, plate = coalesce(?4, plate)",
                rows,
            )

        self._use(write)

    def drafts(self) -> list[Draft]:
        return [
            Draft(Event.model_validate_json(payload), frozenset(announced.split()))
            for payload, announced in self._rows("SELECT payload, announced FROM drafts")
        ]

    def oldest_pending(self, table: Table = "passages") -> Message | None:
        query = "SELECT seq, topic, payload FROM passages WHERE pending = 1 AND seq > ?"
        if table == "pictures":
            query = (
                "SELECT seq, topic, payload, plate, overview "
                "FROM pictures JOIN passages USING (seq) WHERE pictures.pending = 1 AND seq > ?"
            )
        with self._lock:
            while rows := self._rows(f"{query} ORDER BY seq LIMIT 1", self._passed[table]):
                seq, topic, payload, *pictures = rows[0]
                if seq not in self._marks[table]:
                    return Message(seq, topic, payload, Pictures(*pictures) if pictures else None)
                self._passed[table] = seq
            for seq, each in self._unsaved.items() if table == "passages" else ():
                if self._marks[table].get(seq, each.state) == State.PENDING:
                    return Message(seq, each.passage.topic, each.passage.to_json())
        return None

    def first_within(self, seqs: range) -> Message | None:
        """To send again. A passage that was never meant for the broker is not given."""
        rows = self._rows(
            "SELECT seq, topic, payload FROM passages WHERE seq >= ? AND seq < ? AND pending < 2 "
            "ORDER BY seq LIMIT 1",
            seqs.start,
            seqs.stop,
        )
        return Message(*rows[0]) if rows else None

    def mark(self, message: Message, state: State) -> None:
        with self._lock:
            self._marks[message.table][message.seq] = state

    def retry_set_aside(self) -> None:
        with self._lock:
            self.flush()
            self._use(lambda db: db.execute("UPDATE passages SET pending = 1 WHERE pending = 2"))
            self._passed["passages"] = 0

    def flush(self) -> None:
        """Writes what waits in memory. On a full disk, pictures make way for it."""
        with self._lock:
            if not (self._unsaved or any(self._marks.values())):
                return
            if not self._use(self._write):
                self._unsaved = {n: replace(u, pictures=None) for n, u in self._unsaved.items()}
                self._use(lambda db: db.execute("PRAGMA wal_checkpoint(RESTART)").fetchall())
                self._use(drop_pictures)
                if not self._use(self._write):
                    return
            if self.fault:
                log.info("the passage log can be written again")
            self.fault, self._unsaved = None, {}
            for marks in self._marks.values():
                marks.clear()

    def prune(self, has_broker: bool) -> bool:
        """Deletes one batch of what is too old or too much; gives whether to call again."""
        if self._use(lambda db: self._retention.prune(db, self.limits, has_broker)):
            return True
        self._use(lambda db: db.execute("PRAGMA incremental_vacuum(2000)").fetchall())
        return False

    def backlog(self) -> int:
        with self._lock:
            self.flush()
            marks = self._marks["passages"]
            waiting = sum(each.state == State.PENDING for each in self._unsaved.values())
            return max(0, self._count(State.PENDING) + waiting - len(marks))

    def report(self) -> dict[str, Any]:
        """For the health message."""
        with self._lock:
            backlog, size_mb = self.backlog(), self._use(used_mb) or 0.0
            faults = [self.fault]
            if damaged := database.damaged_files(self._folder.path):
                faults.append(f"a damaged log was set aside as {damaged[-1]}")
            if size_mb > 1.1 * self.limits.max_mb:
                faults.append("the log is over storage.max_mb: undelivered passages are kept")
            oldest = self._rows("SELECT seq FROM passages WHERE pending < 3 ORDER BY seq LIMIT 1")
            return {
                "backlog": backlog,
                "set_aside": self._count(State.SET_ASIDE),
                "seq": self._seq,
                "oldest_seq": oldest[0][0] if oldest else None,
                "storage": {
                    "used_mb": round(size_mb, 1),
                    "unsaved": len(self._unsaved),
                    "fault": "; ".join(filter(None, faults)) or None,
                },
            }

    def at_risk(self) -> list[Event]:
        """The passages that are neither on disk nor with the broker."""
        with self._lock:
            self.flush()
            marks = self._marks["passages"]
            return [u.passage for n, u in self._unsaved.items() if marks.get(n) != State.DELIVERED]

    def close(self) -> None:
        with self._lock:
            self.flush()
            self._disconnect()
            self._folder.close()

    def _write(self, db: sqlite3.Connection) -> bool:
        for each in self._unsaved.values():
            passage, pictures = each.passage, each.pictures
            if (passage.seq or 0) <= (latest := database.latest_seq(db)):
                # The log could not be opened when this one was numbered.
                passage = passage.model_copy(update={"seq": latest + 1})
                self._seq = max(self._seq, latest + 1)
            database.insert(db, passage, each.state, *self._retention.now(db))
            draft, key = "FROM drafts WHERE passage_id = ?", (passage.passage_id,)
            for (plate,) in db.execute(f"SELECT plate {draft} AND plate NOT NULL", key):
                pictures = pictures or Pictures(plate)
            db.execute(f"DELETE {draft}", key)
            if pictures:
                row = passage.seq, each.state, pictures.plate, pictures.overview
                db.execute("INSERT INTO pictures VALUES (?, ?, ?, ?)", row)
        for table, marks in self._marks.items():
            rows = [(state, seq) for seq, state in marks.items()]
            db.executemany(f"UPDATE {table} SET pending = ? WHERE seq = ?", rows)
        return True

    def _count(self, state: State) -> int:
        rows = self._rows(f"SELECT count(*) FROM passages WHERE pending = {state:d}")
        return int(rows[0][0]) if rows else 0

    def _rows(self, query: str, *values: int) -> list[Any]:
        return self._use(lambda db: db.execute(query, values).fetchall()) or []

    def _use(self, work: Callable[[sqlite3.Connection], _T]) -> _T | None:
        """As one transaction. A failure gives None, and is noted in `fault`."""
        with self._lock:
            try:
                try:
                    with self._connected() as db:
                        return work(db)
                except sqlite3.DatabaseError as error:
                    if not database.is_damage(error):
                        raise
                    self._replace_damaged()
            except (OSError, sqlite3.Error) as error:
                cause = getattr(error, "strerror", None) or error
                if self.fault is None:
                    log.error("cannot keep events in %s: %s", self._folder.path, cause)
                self.fault = f"cannot keep events in {self._folder.path}: {cause}"
        return None

    def _connected(self) -> sqlite3.Connection:
        if self._db is None:
            self._db = database.connect(self._folder.path)
            self._seq = max(self._seq, database.latest_seq(self._db))
            self._folder.note_seq(self._seq)
        return self._db

    def _replace_damaged(self) -> None:
        self._disconnect()
        rescued = database.set_aside(self._folder.path, self._seq)
        waiting = {each.seq or 0: _Unsaved(each, State.PENDING) for each in rescued}
        self._unsaved = dict(sorted({**waiting, **self._unsaved}.items()))
        self._seq = max([self._seq, *self._unsaved])

    def _disconnect(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None
