import json
import resource
import sqlite3
import tempfile
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from platewatch.errors import StorageError
from platewatch.publish.outbox import Outbox
from platewatch.store.database import State
from platewatch.store.pictures import Pictures
from platewatch.store.search import Query, open_log, picture_of, search
from platewatch.track.carryover import Draft
from tests.scenes import passage


@contextmanager
def full_disk():
    """The kernel then refuses every write beyond a file's first hundred bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def stored(folder, **query):
    with open_log(folder) as db:
        return [json.loads(payload) for payload in search(db, Query(**query))]


def deliver_all(outbox):
    messages = []
    while message := outbox.oldest_pending():
        outbox.mark(message, State.DELIVERED)
        messages.append(json.loads(message.payload))
    return messages


@given(st.lists(st.sampled_from(["add", "add, disk full", "deliver", "restart"]), max_size=15))
def test_it_is_a_gapless_queue_through_any_restarts_and_full_disks(steps):
    with tempfile.TemporaryDirectory() as folder:
        outbox, queued, count = Outbox(Path(folder)), [], 0
        for step in steps:
            if step.startswith("add"):
                count += 1
                with full_disk() if "full" in step else nullcontext():
                    queued.append(outbox.add(passage(f"P{count}")))
                assert queued[-1].seq == count
            elif step == "deliver" and queued:
                outbox.mark(outbox.oldest_pending(), State.DELIVERED)
                queued.pop(0)
            elif step == "restart":
                outbox.close()
                outbox = Outbox(Path(folder))
            oldest = outbox.oldest_pending()
            assert (oldest and oldest.payload) == (queued[0].to_json() if queued else None)
        assert (outbox.backlog(), outbox.report()["seq"]) == (len(queued), count)
        outbox.close()


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_log_opens_whole(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "events.db")) as db:
        db.executescript(Path(__file__).with_name(f"events-v{version}.sql").read_text())
    with closing(Outbox(tmp_path)) as outbox:
        while version == 1 and outbox.prune(has_broker=True):  # ages count from the upgrade
            pass
        assert json.loads(outbox.oldest_pending().payload)["plate"] == "XY34ZZZ"
        assert outbox.add(passage()).seq == 3
        assert len(outbox.drafts()) == version - 1
    assert [each["seq"] for each in stored(tmp_path, plate="12CD")] == [1, 3]


def test_a_folder_has_one_owner_and_is_private(tmp_path):
    with closing(Outbox(tmp_path / "state")), pytest.raises(StorageError, match="in use"):
        Outbox(tmp_path / "state")
    assert not (tmp_path / "state/events.db").stat().st_mode & 0o077


def test_a_newer_log_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "events.db")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(StorageError, match="newer"):
        Outbox(tmp_path)


@pytest.mark.parametrize("where", ["header", "middle"])
def test_a_damaged_log_is_set_aside_and_numbering_goes_on(tmp_path, where):
    with closing(Outbox(tmp_path)) as outbox:
        for number in range(100):
            outbox.add(passage(f"P{number}"))
    content = bytearray((tmp_path / "events.db").read_bytes())
    page = 0 if where == "header" else content.index(b'"id":"P50"') // 4096 * 4096
    content[page : page + 4096] = b"\xa5" * 4096
    (tmp_path / "events.db").write_bytes(content)
    with closing(Outbox(tmp_path)) as outbox:
        seqs = [each["seq"] for each in deliver_all(outbox)]
        assert outbox.add(passage()).seq == 101
        assert "set aside" in outbox.report()["storage"]["fault"]
    assert seqs == sorted(set(seqs)) and len(seqs) >= (0 if where == "header" else 90)
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*.db")] == [content]


def test_a_full_disk_stops_no_publishing_even_from_the_start(tmp_path):
    with closing(Outbox(tmp_path)) as outbox:
        outbox.add(passage("BEFORE1"))
    with full_disk():
        outbox = Outbox(tmp_path)
        outbox.add(passage("DURING1"), pictures=Pictures(b"plate"))
        assert [(each["seq"], each["plate"]) for each in deliver_all(outbox)] == [(2, "DURING1")]
        assert outbox.report()["storage"]["fault"] and not outbox.at_risk()
    outbox.flush()
    assert [each["plate"] for each in deliver_all(outbox)] == ["BEFORE1"] and not outbox.fault
    outbox.close()
    assert [each["plate"] for each in stored(tmp_path)] == ["BEFORE1", "DURING1"]


def test_a_draft_outlasts_a_restart_and_ends_with_its_passage(tmp_path):
    draft = Draft(passage(), frozenset({"arrival"}))
    with closing(Outbox(tmp_path)) as outbox:
        outbox.keep_drafts([(draft, b"plate")], [])
        outbox.keep_drafts([(draft, None)], [])
    with closing(Outbox(tmp_path)) as outbox, open_log(tmp_path) as db:
        assert outbox.drafts() == [draft]
        outbox.add(draft.passage)
        assert not outbox.drafts() and picture_of(db, 1, overview=False) == b"plate"
