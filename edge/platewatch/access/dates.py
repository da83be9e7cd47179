"""Dates as people and spreadsheets write them, with no guess at an ambiguous one."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import lru_cache

from dateutil import parser

_NUMERIC = re.compile(r"(\d{1,2})([-/. ]) ?(\d{1,2})\2 ?(\d{2}|\d{4})\b")
_SERIAL = re.compile(r"[3-7]\d{4}(?:\.\d+)?")  # a spreadsheet's day count, from 1982 to 2118
_SERIAL_ORIGIN = datetime(1899, 12, 30)


def order_of(texts: Iterable[str]) -> str | None:
    """Day first or month first, if some dates can be read only so and none the other way."""
    orders = set()
    for found in filter(None, map(_NUMERIC.match, texts)):
        if int(found[1]) > 12:
            orders.add("day-first")
        elif int(found[3]) > 12:
            orders.add("month-first")
    return orders.pop() if len(orders) == 1 else None


def is_date(text: str) -> bool:
    with suppress(ValueError):
        return len(text) >= 6 and not text.isalnum() and bool(parse_time(text, "day-first"))
    return False


@lru_cache(maxsize=1024)
def parse_time(text: str, order: str | None, end: bool = False) -> datetime:
    """In the box's time zone unless it names one. As an `end`, a date includes its whole day."""
    moment = _parse(text, order)
    if moment.year < 1970:
        raise ValueError(f"{text!r} is not a date: write it as 2027-01-31")
    if moment.year > 9000:  # how databases write "for ever"; a zone's offset would overflow it
        moment = moment.replace(year=9000, day=1)
    if end and moment.time() == time() and not moment.tzinfo:
        moment += timedelta(days=1)
    return moment.astimezone()


def _parse(text: str, order: str | None) -> datetime:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    if _SERIAL.fullmatch(text):
        return _SERIAL_ORIGIN + timedelta(days=float(text))
    numeric = _NUMERIC.match(text)
    if numeric and numeric[2] == ".":  # no country writes month.day.year
        order = order or "day-first"
    if numeric and not (order or order_of([text])) and int(numeric[1]) != int(numeric[3]):
        raise ValueError(f"{text!r} may be day first or month first: write it as 2027-01-31")
    day_first = bool(numeric) and order != "month-first"
    with (
        suppress(ValueError, OverflowError, parser.UnknownTimezoneWarning),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("error", parser.UnknownTimezoneWarning)
        first, second = (
            parser.parse(text[:60], dayfirst=day_first, default=datetime(2000 + 4 * n, n, n))
            for n in (1, 3)
        )
        if first == second:  # or a part was missing, and the default filled it
            return first
    raise ValueError(f"{text[:40]!r} is not a date: write it as 2027-01-31")
