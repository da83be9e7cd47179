import csv
import io
from contextlib import closing
from datetime import timedelta

import pytest

from platewatch.publish.outbox import Outbox
from platewatch.store.pictures import Pictures
from tests.scenes import START, json_lines, passage, platewatch


@pytest.fixture
def events(tmp_path):
    """The command, beside an outbox that is in use."""
    match = {"list": "allow", "kind": "exact", "plate": "12E34", "name": "=cmd|' /C calc'!A0"}
    guess = [{"plate": "AB12CDE", "confidence": 0.4}]
    with closing(Outbox(tmp_path)) as outbox:
        outbox.add(passage(id="a", passage_id="a"), pictures=Pictures(b"its picture" * 999))
        outbox.add(passage("12E34", camera="Back", time=START + timedelta(days=2), match=match))
        outbox.add(passage(None, id="c", passage_id="c", candidates=guess, reason="blurred"))
        yield lambda *options: platewatch("events", "--state-dir", tmp_path, *options)


@pytest.mark.parametrize(
    ("options", "seqs"),
    [
        (["--plate", "b-i2 c"], [1, 3]),
        (["--camera", "back"], [2]),
        (["--since", "15 March 2026"], [2]),
        (["--until", "2026-03-14", "--last", "1"], [3]),
    ],
)
def test_search(events, options, seqs):
    assert [each["seq"] for each in json_lines(events("--json", *options).stdout)] == seqs


def test_for_people_and_for_spreadsheets(events):
    assert "(unread, perhaps AB12CDE)" in events().stdout
    rows = list(csv.DictReader(io.StringIO(events("--csv").stdout)))
    assert [row["plate"] for row in rows] == ["AB12CDE", "'12E34", ""]
    assert rows[1]["match_name"].startswith("'=") and rows[2]["guesses"] == "AB12CDE"


def test_erasing_leaves_no_trace_and_no_gap(events, tmp_path):
    assert "Erased 2 passage(s)" in events("--erase", "ab12 cde").stdout
    kept = [
        (each["seq"], each["plate"], each.get("erased"))
        for each in json_lines(events("--json").stdout)
    ]
    assert kept == [(1, None, True), (2, "12E34", None), (3, None, True)]
    on_disk = b"".join(path.read_bytes() for path in tmp_path.glob("events.db*"))
    assert b"12E34" in on_disk and b"AB12CDE" not in on_disk and b"its picture" not in on_disk


def test_mistakes_are_named(events, tmp_path):
    assert "day first or month first" in events("--since", "01/02/2026").stderr
    assert "holds no passage log" in platewatch("events", "--state-dir", tmp_path / "no").stderr
