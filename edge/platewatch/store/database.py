"""`events.db`: its tables, the migration from older formats, and rescue from damage."""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from enum import IntEnum
from pathlib import Path

from platewatch.errors import StorageError
from platewatch.events import Event, timestamp
from platewatch.formats import plate_key

log = logging.getLogger(__name__)

FILE = "events.db"


class State(IntEnum):
    """The `pending` column."""

    DELIVERED = 0
    PENDING = 1
    SET_ASIDE = 2
    """The broker cannot take it."""
    LOCAL = 3
    """Never to be published."""


_MIGRATIONS = (
    """
    CREATE TABLE passages (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        topic TEXT NOT NULL,
        payload TEXT NOT NULL,
        pending INTEGER NOT NULL
    );
    CREATE INDEX pending_passages ON passages (seq) WHERE pending;
    """,
    # `facts` holds what searching and retention need, in rows small enough to scan quickly.
    """
    CREATE TABLE facts (
        seq INTEGER PRIMARY KEY,
        plates TEXT NOT NULL,
        camera TEXT NOT NULL,
        time TEXT NOT NULL,
        kept_from_s REAL NOT NULL,
        clock_synced INTEGER NOT NULL
    );
    CREATE INDEX facts_by_plates ON facts (plates);
    CREATE INDEX facts_by_time ON facts (time);
    CREATE INDEX facts_by_age ON facts (clock_synced, kept_from_s);
    INSERT INTO facts SELECT
        seq, plates_of(payload), json_extract(payload, '$.camera'), json_extract(payload, '$.time'),
        CAST(strftime('%s') AS REAL), 0
    FROM passages;
    UPDATE passages SET pending = 3
        WHERE pending = 0 AND json_extract(payload, '$.position_s') IS NOT NULL;
    DROP INDEX pending_passages;
    CREATE INDEX pending_passages ON passages (seq) WHERE pending = 1;
    CREATE INDEX set_aside_passages ON passages (seq) WHERE pending = 2;
    CREATE TABLE pictures (
        seq INTEGER PRIMARY KEY, pending INTEGER NOT NULL, plate BLOB NOT NULL, overview BLOB
    );
    CREATE INDEX pending_pictures ON pictures (seq) WHERE pending = 1;
    CREATE TABLE drafts (
        passage_id TEXT PRIMARY KEY, payload TEXT NOT NULL, announced TEXT NOT NULL, plate BLOB
    );
    """,
)
VERSION = len(_MIGRATIONS)


def plates_of(passage: Event) -> str:
    """The key of its plate, or else of each guess, between spaces."""
    texts = [passage.plate] if passage.plate else [guess.plate for guess in passage.candidates]
    return f" {' '.join(map(plate_key, texts))} "


def connect(folder: Path) -> sqlite3.Connection:
    """Creates or migrates the file as needed."""
    path = folder / FILE
    if not path.exists():  # closing it under another connection of ours would drop that one's locks
        os.close(os.open(path, os.O_CREAT, 0o600))  # plates are personal data
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StorageError(f"{path} was written by a newer platewatch: upgrade this one")
        if version == 0:
            db.execute("PRAGMA auto_vacuum = INCREMENTAL")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")  # with NORMAL, a power cut may undo a commit
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA journal_size_limit = 8000000")
        db.create_function("plates_of", 1, lambda text: plates_of(Event.model_validate_json(text)))
        if steps := "".join(_MIGRATIONS[version:]):
            db.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {VERSION}; COMMIT;")
    except BaseException:
        db.close()
        raise
    return db


def insert(
    db: sqlite3.Connection, passage: Event, state: State, now_s: float, synced: bool
) -> None:
    row = passage.seq, passage.topic, passage.to_json(), state
    db.execute("INSERT INTO passages VALUES (?, ?, ?, ?)", row)
    facts = passage.seq, plates_of(passage), passage.camera, timestamp(passage.time), now_s, synced
    db.execute("INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?)", facts)


def latest_seq(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0])


def is_damage(error: Exception) -> bool:
    """Python gives SQLITE_CORRUPT and SQLITE_NOTADB as this class, and all else as subclasses."""
    return type(error) is sqlite3.DatabaseError or "decode to UTF-8" in str(error)


def set_aside(folder: Path, last_seq: int) -> list[Event]:
    """Renames a damaged log, and gives the undelivered passages that can still be read from it."""
    path = folder / f"damaged-{time.time_ns() // 1_000_000}.db"
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            (folder / f"{FILE}{suffix}").rename(f"{path}{suffix}")
    rescued = []
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db,
    ):
        query = "SELECT payload FROM passages WHERE seq = ? AND pending IN (1, 2)"
        db.execute(query, (0,))
        with suppress(sqlite3.Error):
            last_seq = max(last_seq, latest_seq(db))
        for seq in range(1, last_seq + 1):  # singly, since a scan would end at the first bad page
            with suppress(sqlite3.Error, ValueError):
                rescued += [
                    Event.model_validate_json(text) for (text,) in db.execute(query, (seq,))
                ]
    log.error(
        "%s is damaged: kept as %s, and %d undelivered passage(s) rescued from it",
        folder / FILE,
        path.name,
        len(rescued),
    )
    return rescued


def damaged_files(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.glob("damaged-*.db"))
