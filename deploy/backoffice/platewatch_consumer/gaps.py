"""What to ask a box for again.

A box is looked at when its health message comes. That shows it is online to hear a request, says
what it has sent and still holds, and paces the requests.
"""

import json
import logging
from dataclasses import dataclass

import psycopg

log = logging.getLogger(__name__)

WINDOW = 1000
"""The most passages in one request: what a default Mosquitto queues for a client."""
ASK_AT = (1, 2, 4, 8, 16, 32, 64)
GIVE_UP_AT = 128
"""Counted in looks since anything wanted came; this one is about an hour."""

_CLAIM = """
INSERT INTO boxes AS box (device, looked_at) VALUES (%s, now())
ON CONFLICT (device) DO UPDATE SET looked_at = now()
WHERE now() NOT BETWEEN box.looked_at AND box.looked_at + make_interval(secs => %s)
RETURNING doubted
"""
_FORGET = "UPDATE boxes SET received = '{}', lost = '{}', wanted = '{}' WHERE device = %s"
_LOOK = """
UPDATE boxes SET (wanted, stalled) = (
    SELECT CASE WHEN stuck THEN wanted ELSE missing * multirange(next) END,
        CASE WHEN stuck THEN stalled + 1 ELSE 0 END
    FROM (SELECT multirange(int8range(%(oldest)s, %(end)s)) - received - lost AS missing) AS a,
        LATERAL (
            SELECT NOT isempty(wanted) AND wanted <@ missing AS stuck,
                int8range(lower(missing), lower(missing) + %(window)s) AS next
        ) AS b
), doubted = CASE WHEN upper(received) - 1 > %(seq)s THEN upper(received) - 1 END
WHERE device = %(device)s
RETURNING stalled, wanted::text, lower(wanted) AS first, upper(wanted) - 1 AS last,
    (multirange(int8range(1, %(oldest)s)) - received - lost)::text AS gone
"""
_GIVE_UP = "UPDATE boxes SET lost = lost + %s::int8multirange WHERE device = %s"


@dataclass(frozen=True)
class Health:
    seq: int
    backlog: int
    oldest_seq: int

    @classmethod
    def parse(cls, payload: bytes) -> "Health | None":
        try:
            fields = json.loads(payload)
            seq, backlog, oldest = fields["seq"], fields["backlog"], fields.get("oldest_seq", 1)
            numbers = seq, backlog, seq + 1 if oldest is None else oldest
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        return cls(*numbers) if all(type(n) is int and 0 <= n < 2**62 for n in numbers) else None


def look(
    db: psycopg.Connection, device: str, health: Health, interval_s: float
) -> dict[str, int] | None:
    """Gives the request to send, if one is due. All consumers together look once an interval.

    Nothing is asked for until a whole interval has brought none of it: it may only be queued.
    """
    end = max(health.seq - health.backlog, 0) + 1
    bounds = {"oldest": min(max(health.oldest_seq, 1), end), "end": end, "window": WINDOW}
    with db.transaction():
        if not (claim := db.execute(_CLAIM, (device, interval_s)).fetchone()):
            return None
        # Being behind once proves nothing, as a passage can overtake a health message.
        (doubted,) = claim
        if doubted and health.seq < doubted:
            log.info("%s: numbers its passages from 1 again", device)
            db.execute(_FORGET, (device,))
        (row,) = db.execute(_LOOK, {"device": device, "seq": health.seq, **bounds})
        stalled, wanted, first, last, gone = row
        if gone != "{}":
            log.warning("%s: no longer holds seq %.200s", device, gone)
            db.execute(_GIVE_UP, (gone, device))
        if stalled >= GIVE_UP_AT:
            log.warning("%s: gave up asking for seq %.200s", device, wanted)
            db.execute(_GIVE_UP, (wanted, device))
    return {"from_seq": first, "to_seq": last} if stalled in ASK_AT else None
