"""`platewatch events`."""

import csv
import json
import re
import signal
import sys
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone
from pathlib import Path

from platewatch.access.dates import parse_time
from platewatch.errors import ConfigError
from platewatch.events import Event
from platewatch.formats import as_plate
from platewatch.show.lines import describe
from platewatch.store.database import damaged_files
from platewatch.store.search import Query, erase, open_log, search

_COLUMNS = (
    "seq", "time", "device", "camera", "role", "plate", "confidence", "guesses", "reason",
    "direction", "crossed", "match_list", "match_kind", "match_name", "opened_at", "passage_id",
)  # fmt: skip
_UNITS = {"m": "minutes", "h": "hours", "d": "days"}
_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")
_NOT_TEXT = re.compile(r"0\d+|\d+E\d+|\d*(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)\d*")
"""Plates that a spreadsheet would turn into another number, or into a date."""


def list_events(
    folder: Path,
    plate: str,
    since: str | None,
    until: str | None,
    camera: str | None,
    last: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    if as_json and as_csv:
        raise ConfigError("give --json or --csv, not both")
    times = _time("--since", since), _time("--until", until)
    query = Query(plate and _plate("--plate", plate), *times, camera, latest=last)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    with open_log(folder) as db:
        payloads = search(db, query)
        if as_csv:
            _write_csv(payloads)
            return
        count = 0
        for count, payload in enumerate(payloads, 1):  # noqa: B007
            print(payload if as_json else describe(Event.model_validate_json(payload), dated=True))
    if not as_json:
        print(f"{count} passage{'s' * (count != 1)}", file=sys.stderr)


def erase_plate(folder: Path, plate: str, as_json: bool) -> None:
    with open_log(folder) as db:
        erased, undelivered = erase(db, _plate("--erase", plate))
    if as_json:
        print(json.dumps({"erased": erased, "undelivered": undelivered}))
    else:
        print(
            f"Erased {erased} passage(s) and their pictures; {undelivered} had not been delivered."
        )
    for name in damaged_files(folder):
        print(f"platewatch: {folder / name} may still hold it: delete that", file=sys.stderr)


def _plate(option: str, typed: str) -> str:
    if not re.fullmatch("[A-Z0-9]{1,10}", plate := as_plate(typed.strip("*"))):
        raise ConfigError(f"{option}: a plate is up to 10 of A-Z and 0-9")
    return plate


def _time(option: str, text: str | None) -> datetime | None:
    if text is None:
        return None
    if ago := re.fullmatch(r"(\d{1,5}) ?([mhd])", text.strip()):
        return datetime.now(timezone.utc) - timedelta(**{_UNITS[ago[2]]: int(ago[1])})
    try:
        return parse_time(text.strip(), None, end=option == "--until")
    except ValueError as error:
        raise ConfigError(f"{option}: {error}") from None


def _write_csv(payloads: Iterable[str]) -> None:
    writer = csv.writer(sys.stdout)
    writer.writerow(_COLUMNS)
    for passage in map(json.loads, payloads):
        passage |= {f"match_{key}": value for key, value in (passage["match"] or {}).items()}
        guesses = () if passage["plate"] else passage["candidates"]
        passage["guesses"] = " ".join(guess["plate"] for guess in guesses)
        writer.writerow([_cell(passage.get(column)) for column in _COLUMNS])


def _cell(value: object) -> object:
    """An apostrophe keeps text as text."""
    risky = isinstance(value, str) and (_FORMULA.match(value) or _NOT_TEXT.fullmatch(value))
    return f"'{value}" if risky else value
