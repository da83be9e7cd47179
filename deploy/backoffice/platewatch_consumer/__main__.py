"""Writes platewatch passages from MQTT to PostgreSQL. It is set up by the environment:

MQTT_URL            mqtts://HOST[:PORT], or mqtt://HOST[:PORT] for no TLS
MQTT_CA_FILE        the authority that signed the broker's certificate (default: the system's)
MQTT_PASSWORD_FILE  or MQTT_PASSWORD
CONSUMER_NAME       its user name and client id at the broker (default: consumer-1)
GAP_INTERVAL_S      the least time between looks for a box's gaps (default: 20)
PGHOST, PGDATABASE, PGUSER, PGPASSFILE and PostgreSQL's other variables
"""

import logging
import os
import signal
import sys
import time
from contextlib import closing
from typing import NoReturn

import psycopg

from . import store
from .session import Session
from .settings import Settings, SettingsError, read_settings

log = logging.getLogger(__name__)

_FIRST_RETRY_S, _LAST_RETRY_S = 0.25, 10.0
_DATABASE_DEFAULTS = {
    "PGSSLMODE": "verify-full",  # libpq's own default verifies nothing. Unix sockets ignore it
    "PGCONNECT_TIMEOUT": "10",
    "PGCLIENTENCODING": "UTF8",
}


def consume(settings: Settings) -> NoReturn:
    reported, delay_s = "", _FIRST_RETRY_S
    while True:
        try:
            with psycopg.connect(autocommit=True, tcp_user_timeout=30_000) as db:
                store.prepare(db)
                with closing(Session(settings, db)) as session:
                    healthy_at = time.monotonic() + _LAST_RETRY_S
                    while True:
                        session.step()
                        if time.monotonic() > healthy_at:
                            reported, delay_s = "", _FIRST_RETRY_S
        except psycopg.Error as error:
            # The primary message alone: the detail can quote a row, and so a plate.
            fault = "database: " + " ".join((error.diag.message_primary or str(error)).split())
        except OSError as error:
            fault = f"broker {settings.host}:{settings.port}: {error}"
        if fault != reported:
            log.warning("%s; trying again", fault)
        time.sleep(delay_s)
        reported, delay_s = fault, min(2 * delay_s, _LAST_RETRY_S)


def main() -> int:
    if sys.argv[1:]:
        print(__doc__, end="")
        return 0 if sys.argv[1] in ("-h", "--help") else 2
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    for name, value in _DATABASE_DEFAULTS.items():
        os.environ[name] = os.environ.get(name) or value
    # Stopping at any point is safe, since nothing is acknowledged before it is committed.
    signal.signal(signal.SIGINT, lambda *_: os._exit(0))
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    try:
        settings = read_settings(os.environ)
    except SettingsError as error:
        log.error("%s", error)
        return 2
    consume(settings)


if __name__ == "__main__":
    sys.exit(main())
