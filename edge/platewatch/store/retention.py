"""Deleting by age and size, whatever the wall clock does."""

import logging
import sqlite3
import time

from platewatch import clock
from platewatch.config import Storage
from platewatch.store.database import State

log = logging.getLogger(__name__)

_BATCH = 200  # rows to a transaction, so that no arrival waits long for the log


class Retention:
    """Ages are counted by the wall clock only while it is synchronised.

    Otherwise time goes on from the newest passage, at the pace of the monotonic clock.
    """

    def __init__(self) -> None:
        self._offset_s: float | None = None

    def now(self, db: sqlite3.Connection) -> tuple[float, bool]:
        """The time to count ages by, and whether it is the true one."""
        synced = clock.is_synced()
        if synced:
            self._offset_s = time.time() - time.monotonic()
        elif self._offset_s is None:
            newest = db.execute(
                "SELECT kept_from_s FROM facts ORDER BY seq DESC LIMIT 1"
            ).fetchone()
            self._offset_s = (newest[0] if newest else time.time()) - time.monotonic()
        return time.monotonic() + self._offset_s, synced

    def prune(self, db: sqlite3.Connection, limits: Storage, has_broker: bool) -> bool:
        """Deletes one batch; gives whether there may be more to do.

        Undelivered passages are kept, unless there is no broker to wait for.
        """
        now_s, synced = self.now(db)
        if (
            synced
            and db.execute(
                "UPDATE facts SET kept_from_s = ?, clock_synced = 1 WHERE seq IN "
                "(SELECT seq FROM facts WHERE clock_synced = 0 LIMIT ?)",
                (now_s, 10 * _BATCH),
            ).rowcount
        ):
            return True
        spent = f"pending IN ({State.DELIVERED:d}, {State.LOCAL:d})" if has_broker else "1"
        old = "clock_synced IN (0, 1) AND kept_from_s < ?"
        cutoff = (now_s - limits.keep_days * 86_400,)
        if _delete(db, ["pictures"], f"pictures JOIN facts USING (seq) WHERE {old}", cutoff):
            return True
        if _delete_passages(db, f"facts JOIN passages USING (seq) WHERE {old} AND {spent}", cutoff):
            return True
        return used_mb(db) > limits.max_mb and (
            drop_pictures(db) or _delete_passages(db, f"passages WHERE {spent} ORDER BY seq")
        )


def used_mb(db: sqlite3.Connection) -> float:
    pages, free, size = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_count", "freelist_count", "page_size")
    )
    return float((pages - free) * size / 1e6)


def drop_pictures(db: sqlite3.Connection) -> bool:
    """A few of the oldest."""
    return _delete(db, ["pictures"], "pictures ORDER BY seq", most=10)


def _delete_passages(db: sqlite3.Connection, rows: str, values: tuple[float, ...] = ()) -> bool:
    states = db.execute(f"SELECT pending FROM {rows} LIMIT {_BATCH}", values)
    if unsent := sum(state in (State.PENDING, State.SET_ASIDE) for (state,) in states):
        log.warning("deleting %d old passage(s) never published: no broker is configured", unsent)
    return _delete(db, ["pictures", "facts", "passages"], rows, values)


def _delete(
    db: sqlite3.Connection,
    tables: list[str],
    rows: str,
    values: tuple[float, ...] = (),
    most: int = _BATCH,
) -> bool:
    doomed = db.execute(f"SELECT seq FROM {rows} LIMIT {most}", values).fetchall()
    for table in tables if doomed else ():
        db.executemany(f"DELETE FROM {table} WHERE seq = ?", doomed)
    return bool(doomed)
