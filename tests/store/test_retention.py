import time
from contextlib import closing

import pytest

from platewatch import clock
from platewatch.config import Storage
from platewatch.publish.outbox import Outbox
from platewatch.store.database import State
from platewatch.store.pictures import Pictures
from platewatch.store.search import open_log
from tests.scenes import passage

DAY_S = 86_400


@pytest.fixture
def clocks(monkeypatch):
    """The wall clock, the monotonic one, and the kernel's word on the first."""
    now = {"wall": 1.8e9, "monotonic": 100.0, "synced": True}
    monkeypatch.setattr(time, "time", lambda: now["wall"])
    monkeypatch.setattr(time, "monotonic", lambda: now["monotonic"])
    monkeypatch.setattr(clock, "is_synced", lambda: now["synced"])
    return now


def wait(clocks, days):
    clocks["wall"] += days * DAY_S
    clocks["monotonic"] += days * DAY_S


def add(outbox, delivered=True, picture=b"x"):
    outbox.add(passage(), pictures=Pictures(picture))
    if delivered:
        outbox.mark(outbox.oldest_pending(), State.DELIVERED)
        outbox.flush()


def kept(outbox, folder, has_broker=True):
    """The numbers of the passages, and of those with pictures."""
    while outbox.prune(has_broker):
        pass
    with open_log(folder) as db:
        return [
            [n for (n,) in db.execute(f"SELECT seq FROM {t} ORDER BY 1")]
            for t in ("passages", "pictures")
        ]


def test_old_passages_go_unless_they_are_undelivered(tmp_path, clocks, caplog):
    with closing(Outbox(tmp_path)) as outbox:
        add(outbox)
        add(outbox, delivered=False)
        wait(clocks, 29)
        add(outbox, delivered=False)
        assert kept(outbox, tmp_path) == [[1, 2, 3], [1, 2, 3]]
        wait(clocks, 2)
        assert kept(outbox, tmp_path) == [[2, 3], [3]]
        assert kept(outbox, tmp_path, has_broker=False) == [[3], [3]]
        assert "deleting 1 old passage(s) never published" in caplog.text


def test_over_the_size_limit_pictures_go_first_and_undelivered_passages_never(tmp_path):
    with closing(Outbox(tmp_path, Storage(max_mb=1))) as outbox:
        for _ in range(60):
            add(outbox, picture=b"x" * 40_000)
        passages, pictures = kept(outbox, tmp_path)
        assert len(passages) == 60 and 10 <= len(pictures) < 25 and pictures[-1] == 60
        for _ in range(15):
            outbox.add(passage(role="x" * 100_000))
        assert kept(outbox, tmp_path) == [list(range(61, 76)), []]
        assert "max_mb" in outbox.report()["storage"]["fault"]


@pytest.mark.parametrize("error_days", [-20_000, 20_000])
def test_a_wrong_clock_at_boot_deletes_nothing_early_or_late(tmp_path, clocks, error_days):
    with closing(Outbox(tmp_path)) as outbox:
        add(outbox)
    clocks |= {"wall": clocks["wall"] + error_days * DAY_S, "synced": False}
    with closing(Outbox(tmp_path)) as outbox:
        add(outbox)
        assert kept(outbox, tmp_path)[0] == [1, 2]
        clocks |= {"wall": clocks["wall"] - error_days * DAY_S, "synced": True}
        assert kept(outbox, tmp_path)[0] == [1, 2]
        wait(clocks, 31)
        assert kept(outbox, tmp_path)[0] == []


def test_a_box_that_never_has_the_time_still_forgets(tmp_path, clocks):
    clocks["synced"] = False
    with closing(Outbox(tmp_path)) as outbox:
        add(outbox)
        wait(clocks, 31)
        assert kept(outbox, tmp_path) == [[], []]
