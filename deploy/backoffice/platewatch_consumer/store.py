"""Passages into PostgreSQL, which is also the judge of what is well formed."""

import hashlib
import logging
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import psycopg

log = logging.getLogger(__name__)

_BAD_DATA = ("22", "23", "54")
"""SQLSTATE classes: a bad value, a broken constraint, and a value too long or deeply nested."""

# One statement, so one commit. Both inserts are sorted, or two consumers could deadlock.
_ADD = """
WITH message AS (
    SELECT split_part(topic, '/', 2) AS device, split_part(topic, '/', 3) AS camera,
        body->>'id' AS id, (body->>'seq')::bigint AS seq, body
    FROM (
        SELECT topic, convert_from(payload, 'UTF8')::jsonb AS body
        FROM unnest(%s::text[], %b::bytea[]) AS batch (topic, payload)
        OFFSET 0  -- or the JSON is parsed again for each use
    ) AS parsed
), added AS (
    INSERT INTO passages (id, device, camera, seq, time, plate, plate_key, confidence, payload)
    SELECT id, device, camera, seq, (body->>'time')::timestamptz, body->>'plate',
        body->>'plate_key', (body->>'confidence')::float8, body
    FROM message ORDER BY id
    ON CONFLICT (id) DO NOTHING
    RETURNING id
), tally AS (
    SELECT device, range_agg(int8range(seq, seq + 1)) AS came,
        range_agg(int8range(seq, seq + 1)) FILTER (WHERE id IN (TABLE added)) AS fresh
    FROM message GROUP BY device
)
INSERT INTO boxes AS box (device, received) SELECT device, came FROM tally ORDER BY device
ON CONFLICT (device) DO UPDATE SET (received, lost, wanted) = (
    SELECT CASE WHEN renumbered THEN came ELSE box.received + came END,
        CASE WHEN renumbered THEN '{}' ELSE box.lost - came END,
        CASE WHEN renumbered THEN '{}' ELSE box.wanted END
    -- A new id under a seq already received: the box has started again at 1.
    FROM tally, LATERAL (SELECT box.received && fresh AS renumbered) AS test
    WHERE tally.device = box.device
)
"""


class Message(NamedTuple):
    topic: str
    payload: bytes


def prepare(db: psycopg.Connection) -> None:
    """Sets up a connection that is in autocommit, and creates the tables if there are none."""
    # A consumer that hangs while it holds a box's row must not stop the others.
    db.execute("SET idle_in_transaction_session_timeout = '30s'")
    with db.transaction():
        db.execute("SELECT pg_advisory_xact_lock(hashtext('platewatch schema'))")
        if db.execute("SELECT to_regclass('boxes')").fetchone() == (None,):
            db.execute((files(__package__) / "schema.sql").read_bytes())


def add_passages(db: psycopg.Connection, messages: Sequence[Message]) -> None:
    """On return, each message is committed: to `passages`, or else to `rejected`."""
    try:
        db.execute(_ADD, ([m.topic for m in messages], [m.payload for m in messages]))
    except psycopg.Error as error:
        if not is_bad_data(error):
            raise
        if len(messages) == 1:
            reject(db, messages[0], error.diag.message_primary or "")
        else:
            for message in messages:
                add_passages(db, [message])


def is_bad_data(error: psycopg.Error) -> bool:
    return (error.sqlstate or "").startswith(_BAD_DATA)


def reject(db: psycopg.Connection, message: Message, reason: str) -> None:
    digest = hashlib.sha256(message.topic.encode() + b"\0" + message.payload).digest()
    insert = "INSERT INTO rejected VALUES (%s, %s, %s, %s) ON CONFLICT DO NOTHING"
    if db.execute(insert, (digest, *message, reason)).rowcount:
        log.warning("%.200r: malformed message kept in the table `rejected`", message.topic)
