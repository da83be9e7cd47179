"""Searching the log and erasing from it, beside a running daemon."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from platewatch.errors import StorageError
from platewatch.events import Event, timestamp
from platewatch.formats import plate_key
from platewatch.store.database import FILE, State, connect, plates_of


@dataclass(frozen=True)
class Query:
    plate: str = ""
    """Any part of one, in A-Z and 0-9. An unread passage is found by its guesses."""
    since: datetime | None = None
    until: datetime | None = None
    camera: str | None = None
    before_seq: int | None = None
    latest: int | None = None


@contextmanager
def open_log(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not (folder / FILE).exists():
            raise StorageError(f"{folder} holds no passage log: give the daemon's --state-dir")
        with closing(connect(folder)) as db:
            yield db
    except (PermissionError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(f"cannot use {folder / FILE}: {cause}") from None


def search(db: sqlite3.Connection, query: Query) -> Iterator[str]:
    """Each passage's JSON, oldest first."""
    terms = {
        "instr(plates, ?)": plate_key(query.plate),
        "time >= ?": query.since and timestamp(query.since),
        "time < ?": query.until and timestamp(query.until),
        "camera = ? COLLATE NOCASE": query.camera,
        "+seq < ?": query.before_seq,
    }
    used = {term: value for term, value in terms.items() if value}
    # A plate's index is a fraction of the table, and the scan cannot stop early for a rare plate.
    narrow = len(query.plate) > 2 and not (query.since or query.until)
    found = (
        f"SELECT seq FROM facts {'INDEXED BY facts_by_plates' if narrow else ''} "
        f"WHERE {' AND '.join(used) or 1} ORDER BY seq DESC LIMIT ?"
    )
    rows = db.execute(
        f"SELECT payload FROM passages WHERE seq IN ({found}) ORDER BY seq",
        (*used.values(), query.latest or -1),
    )
    return (payload for (payload,) in rows)


def picture_of(db: sqlite3.Connection, seq: int, overview: bool) -> bytes | None:
    row = db.execute("SELECT plate, overview FROM pictures WHERE seq = ?", (seq,)).fetchone()
    return row[overview] if row else None


def erase(db: sqlite3.Connection, plate: str) -> tuple[int, int]:
    """Gives how many passages had the plate, and how many of those were not yet delivered.

    Each stays as a blank, since a missing `seq` would look like a loss.
    """
    key = f" {plate_key(plate)} "
    blank = dict.fromkeys(("plate", "plate_key", "match", "reason"))
    with db:
        db.execute("BEGIN IMMEDIATE")
        rows = db.execute(
            "SELECT seq, payload, pending FROM facts JOIN passages USING (seq) "
            "WHERE instr(plates, ?)",
            (key,),
        ).fetchall()
        for seq, payload, _ in rows:
            erased = Event.model_validate_json(payload).model_copy(
                update={**blank, "candidates": (), "confidence": 0.0, "erased": True}
            )
            db.execute("UPDATE passages SET payload = ? WHERE seq = ?", (erased.to_json(), seq))
            db.execute("UPDATE facts SET plates = '' WHERE seq = ?", (seq,))
            db.execute("DELETE FROM pictures WHERE seq = ?", (seq,))
        for passage_id, payload in db.execute("SELECT passage_id, payload FROM drafts").fetchall():
            if key in plates_of(Event.model_validate_json(payload)):
                db.execute("DELETE FROM drafts WHERE passage_id = ?", (passage_id,))
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise StorageError("the log is busy, so its journal may still hold the plate: erase again")
    return len(rows), sum(state in (State.PENDING, State.SET_ASIDE) for *_, state in rows)
