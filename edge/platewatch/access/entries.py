"""An access list's entries, from CSV as a spreadsheet saves it."""

import csv
import io
import itertools
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from charset_normalizer import from_bytes

from platewatch.access.dates import is_date, order_of, parse_time
from platewatch.errors import InputError
from platewatch.formats import MAX_CHARACTERS, MIN_CHARACTERS, as_plate

MAX_BYTES, MAX_ENTRIES = 20_000_000, 250_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DELIMITERS = ",;\t|"
_TITLE_LINES = 30
_PLATE = re.compile(f"[A-Z0-9]{{{MIN_CHARACTERS},{MAX_CHARACTERS}}}")
_HEADINGS = {
    "plate": "(licen[cs]e|number|car|vehicle)?(plate|reg|registration)(s|no|number)?|vrm|vrn",
    "name": "(full)?name|owner|driver|holder",
    "from": "(valid|date)?(from|start|starts|since)(date)?",
    "until": "(valid|date)?(until|to|till|through|end|ends|expires|expiry|expiration)(date|on)?",
}
_NO_DATE = "", "-", "n/a", "na", "none", "null", "never"
Row = tuple[int, list[str]]
"""A line's number and its cells."""


class Entry(NamedTuple):
    plate: str
    name: str
    from_s: float = -math.inf
    until_s: float = math.inf


def parse_entries(content: bytes, date_order: str | None = None) -> list[Entry]:
    """Raises InputError, naming the line. No message quotes a plate or a name."""
    if len(content) > MAX_BYTES:
        raise InputError(f"a list may hold {MAX_BYTES // 1_000_000} MB at most")
    if (decoded := from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()) is None:
        raise InputError("not text: save it as CSV, in UTF-8")
    text = str(decoded)
    if text.startswith("PK\3\4") or "\0" in text:
        raise InputError("not text: save it as CSV, in UTF-8")
    delimiter, header_line, columns = _layout(text)

    def cells() -> Iterator[tuple[int, dict[str, str]]]:
        for line, row in _rows(text, delimiter):
            if line > header_line and _columns_of(row) != columns:  # pasted lists repeat it
                yield line, _by_heading(line, row, columns)

    if not date_order and columns.keys() & {"from", "until"}:
        date_order = order_of(row.get(key, "") for _, row in cells() for key in ("from", "until"))
    entries = [_entry(*each, date_order) for each in itertools.islice(cells(), MAX_ENTRIES + 1)]
    if len(entries) > MAX_ENTRIES:
        raise InputError(f"a list may hold {MAX_ENTRIES:,} entries at most")
    return entries


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Without empty rows and comments."""
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells) and not re.match(r"#(?![A-Z/]+[!?]|N/A)|sep=", cells[0]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {line}: not valid CSV ({error}): check its quotes") from None


def _columns_of(row: list[str]) -> dict[str, int]:
    """Where each heading is, if the row is a header."""
    if any(map(str.isdigit, row[0])):
        return {}
    words = [re.sub(r"\(.*\)|[\W_]", "", cell[:60].lower()) for cell in row]
    return {
        key: i
        for i, word in reversed(list(enumerate(words)))
        for key, pattern in _HEADINGS.items()
        if re.fullmatch(pattern, word)
    }


def _layout(text: str) -> tuple[str, int, dict[str, int]]:
    """The delimiter, the header's line (0 for none) and the columns."""
    top = "\n".join(text[:20_000].splitlines()[:_TITLE_LINES])
    headers = []
    for delimiter in _DELIMITERS:
        reader = csv.reader(io.StringIO(top), delimiter=delimiter, skipinitialspace=True)
        for row in filter(None, reader):
            if "plate" in (columns := _columns_of(row)):
                headers.append((delimiter, reader.line_num, columns, len(row)))
    if headers:  # a title may be just "Plates"
        return max(headers, key=lambda header: (len(header[2]), header[3]))[:3]
    delimiter = max(_DELIMITERS, key=top.count)
    if not (first := next(_rows(text, delimiter), None)):
        raise InputError("empty: a list with no entries still needs its header, plate,name")
    if not any(map(str.isdigit, first[1][0])):
        raise InputError(f"line {first[0]}: no column is headed 'plate'")
    return delimiter, 0, {"plate": 0, "name": 1}


def _by_heading(line: int, row: list[str], columns: dict[str, int]) -> dict[str, str]:
    for i, cell in enumerate(row):
        if cell and i not in columns.values() and is_date(cell):  # ignored, it would never expire
            raise InputError(
                f"line {line}: column {i + 1} holds a date: head it valid_from or valid_until, "
                "or delete it"
            )
    return {key: row[i] for key, i in columns.items() if i < len(row)}


def _entry(line: int, row: dict[str, str], date_order: str | None) -> Entry:
    plate = as_plate(row.get("plate", "").strip("='\""))  # how a spreadsheet keeps leading zeros
    if not _PLATE.fullmatch(plate):
        raise InputError(
            f"line {line}: a plate is {MIN_CHARACTERS} to {MAX_CHARACTERS} of A-Z and 0-9"
        )
    times = {}
    for key in ("from", "until"):
        if (text := row.get(key, "")).lower() not in _NO_DATE:
            try:
                times[f"{key}_s"] = parse_time(text, date_order, key == "until").timestamp()
            except ValueError as error:
                hint = ", or set access.date_order" if "first" in str(error) else ""
                raise InputError(f"line {line}: {error}{hint}") from None
    entry = Entry(plate, row.get("name", "")[:200], **times)
    if entry.from_s >= entry.until_s:
        raise InputError(f"line {line}: it ends before it starts")
    return entry
