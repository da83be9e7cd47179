"""Readiness, the watchdog and the journal. Outside systemd, none of it does anything."""

import faulthandler
import logging
import os
import sys
from typing import TextIO

log = logging.getLogger(__name__)


def is_journal(stream: TextIO) -> bool:
    if not (journal := os.environ.get("JOURNAL_STREAM")):
        return False
    stat = os.fstat(stream.fileno())
    return journal == f"{stat.st_dev}:{stat.st_ino}"


class Systemd:
    def __init__(self) -> None:
        """Sets up logging, too."""
        logging.basicConfig(level=logging.INFO, format="platewatch: %(message)s")
        self.notify = lambda state: None
        if not (os.environ.get("NOTIFY_SOCKET") or is_journal(sys.stderr)):
            return
        faulthandler.enable()  # the watchdog's SIGABRT then shows where each thread was
        try:
            from systemd import daemon, journal
        except ImportError:
            log.warning("systemd's watchdog and journal fields need python3-systemd in this venv")
            return
        self.notify = daemon.notify
        if is_journal(sys.stderr):
            logging.root.handlers = [journal.JournalHandler(SYSLOG_IDENTIFIER="platewatch")]
