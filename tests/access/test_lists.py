import os
import time
from datetime import datetime, timedelta

import pytest

from platewatch.access.entries import MAX_BYTES, Entry, parse_entries
from platewatch.access.lists import Lists
from platewatch.config import Access
from platewatch.errors import InputError
from platewatch.formats import plate_key
from tests.scenes import START, passage

CLEAN = "plate,name,valid_from,valid_until\nAB12CDE,Café,2026-03-01,2026-03-31\n0123XY,,,\n"
ENTRIES = [
    Entry("AB12CDE", "Café", datetime(2026, 3, 1).timestamp(), datetime(2026, 4, 1).timestamp()),
    Entry("0123XY", ""),
]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("cp1252"),
        ("sep=,\nPlates\n\n,,,\n" + CLEAN + "\n,,,\n").encode(),
        "Expires;Notes;Driver;Licence Plate;Start date\n"
        '31/03/2026;x;Café;" ab12 cde";01/03/2026\n;;;="0123-xy"'.encode(),
        CLEAN.replace("2026-03-01", "3/1/26").replace("2026-03-31", "3/31/26").encode(),
        CLEAN.replace("2026-03-01", "1 Mar 2026").replace("2026-03-31", "46112").encode(),
    ],
)
def test_a_list_as_spreadsheets_save_it(content):
    assert parse_entries(content) == ENTRIES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\x00\x00", "save it as CSV"),
        (b"car,who\nAB12CDE,x", "line 1: no column is headed 'plate'"),
        (b"plate\nAB12CDE\n1.23E+05", "line 3: a plate is"),
        (b"plate,until\nAB12CDE,01/02/2027", "line 2: '01/02/2027' may be day first or month"),
        (b"plate,until\nAB12CDE,March 2027", "line 2: 'March 2027' is not a date"),
        (b"plate,from,until\nAB12CDE,2027-02-01,2027-01-01", "line 2: it ends before it starts"),
        (b"plate,gueltig bis\nAB12CDE,2027-02-01", "line 2: column 2 holds a date"),
        (b'plate,name\nAB12CDE,"Flat\nXY34ZZZ,x\n', "line 2: not valid CSV"),
        (bytes(MAX_BYTES + 1), "20 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(content, message):
    with pytest.raises(InputError, match=message):
        parse_entries(content)


def test_the_date_order_can_be_given():
    (entry,) = parse_entries(b"plate,from\nAB12CDE,01/02/2027", "month-first")
    assert entry.from_s == datetime(2027, 1, 2).timestamp()


def lists_of(folder, allow="plate", deny="plate"):
    for name, text in (("allow", allow), ("deny", deny)):
        if text is not None:
            (folder / f"{name}.csv").write_text(text)
    return Lists(Access(allow=folder / "allow.csv", deny=folder / "deny.csv"), folder)


def seen(plate, at=START, **fields):
    return passage(
        plate, plate_key=plate_key(plate), last_seen=at, **{"clock_synced": True, **fields}
    )


def test_only_an_exact_match_admits_and_no_reading_is_rewritten(tmp_path):
    lists = lists_of(tmp_path, "ab12 cde")
    events = [lists.matched(seen(plate)) for plate in ("AB12CDE", "A812CDE", "AB12CDX")]
    assert [event.match and event.match.kind for event in events] == ["exact", "look-alike", None]
    assert [lists.admits(event) for event in events] == [True, False, False]
    assert (events[1].plate, events[1].match.plate) == ("A812CDE", "AB12CDE")


def test_deny_wins_and_an_unreadable_deny_list_admits_no_one(tmp_path):
    assert not lists_of(tmp_path, "AB12CDE", "?").admits(seen("AB12CDE"))
    lists = lists_of(tmp_path, "AB12CDE", "ABI2CDE")
    assert lists.matched(seen("AB12CDE")).match.list == "deny" and not lists.admits(seen("AB12CDE"))


def test_dates_bound_an_entry_and_a_stale_clock_admits_none_that_has_them(tmp_path):
    lists = lists_of(tmp_path, CLEAN)
    days = [datetime(2026, 2, 28, 23), datetime(2026, 3, 31, 23), datetime(2026, 4, 1)]
    assert [lists.admits(seen("AB12CDE", day.astimezone())) for day in days] == [False, True, False]
    os.utime(tmp_path / "allow.csv", (0, (START + timedelta(days=90)).timestamp()))
    lists = lists_of(tmp_path, None)
    assert [lists.admits(seen(p, clock_synced=False)) for p in ("AB12CDE", "0123XY")] == [
        False,
        True,
    ]


def test_a_changed_file_is_read_and_a_broken_one_keeps_the_last_good_list(tmp_path):
    lists = lists_of(tmp_path, "AB12CDE")

    def admitted(text):
        path = tmp_path / "allow.csv"
        time.sleep(0.01)
        path.write_text(text) if text else path.unlink()
        for _ in range(2):
            lists.files["allow"].refresh()
        return [plate for plate in ("AB12CDE", "XY34ZZZ") if lists.admits(seen(plate))]

    assert admitted("plate\nXY34ZZZ") == admitted("plate\nAB12CDE\n???") == ["XY34ZZZ"]
    assert "line 3" in lists.report()["allow"]["fault"]
    assert lists_of(tmp_path, None).admits(seen("XY34ZZZ"))
    assert admitted(None) == []
