import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from platewatch.errors import StorageError
from platewatch.publish.outbox import Outbox
from tests.scenes import passage


@given(st.lists(st.sampled_from(["add", "deliver", "restart"]), max_size=15))
def test_it_is_a_gapless_queue_through_any_restarts(steps):
    with tempfile.TemporaryDirectory() as folder:
        outbox, queued, count = Outbox(Path(folder)), [], 0
        for step in steps:
            if step == "add":
                count += 1
                queued.append(outbox.add(passage(f"P{count}")))
                assert queued[-1].seq == count
            elif step == "deliver" and queued:
                outbox.mark_delivered(queued.pop(0).seq)
            elif step == "restart":
                outbox.close()
                outbox = Outbox(Path(folder))
            oldest = outbox.oldest_pending()
            assert (oldest and oldest.payload) == (queued[0].to_json() if queued else None)
            assert (outbox.backlog(), outbox.latest_seq()) == (len(queued), count)
        outbox.close()


def test_a_version_1_log_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "events.db")) as db:
        db.executescript(Path(__file__).with_name("events-v1.sql").read_text())
    with closing(Outbox(tmp_path)) as outbox:
        assert json.loads(outbox.oldest_pending().payload)["plate"] == "XY34ZZZ"
        assert outbox.add(passage()).seq == 3


def test_a_folder_has_one_owner_and_is_private(tmp_path):
    with closing(Outbox(tmp_path / "state")), pytest.raises(StorageError, match="in use"):
        Outbox(tmp_path / "state")
    assert not (tmp_path / "state/events.db").stat().st_mode & 0o077


def test_a_newer_or_damaged_log_is_refused_and_kept(tmp_path):
    path = tmp_path / "events.db"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(StorageError, match="newer"):
        Outbox(tmp_path)
    path.write_text("damaged " * 200)
    with pytest.raises(StorageError, match="not a database"):
        Outbox(tmp_path)
    assert path.read_text() == "damaged " * 200
