"""Large inputs that must stay quick, and oversized ones that must be refused quickly."""

import subprocess
import tempfile
import time
import timeit
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random

import psutil
from PIL import Image

from platewatch.access.lists import Lists
from platewatch.config import Access
from platewatch.store import database
from platewatch.store.search import Query, search
from tests.broker import Broker, free_port
from tests.scenes import START, passage, running, wait_until
from tools.bench.clips import FOLDER
from tools.bench.measure import PLATEWATCH, cost, row

_PASSAGES, _ENTRIES, _CAP_MB = 1_000_000, 100_000, 500


def _plate(rng: Random) -> str:
    return "".join(rng.choices("ABCDEFGHJKLMNPRSTUVWXYZ0123456789", k=7))


def _large_log() -> Path:
    (folder := FOLDER / "log").mkdir(parents=True, exist_ok=True)
    rng = Random(0)
    with closing(database.connect(folder)) as db, db:
        for seq in range(database.latest_seq(db) + 1, _PASSAGES + 1):
            event = passage(_plate(rng), seq=seq, time=START + timedelta(seconds=2 * seq))
            database.insert(db, event, database.State.DELIVERED, time.time(), True)
    return folder


def large_log_and_list() -> None:
    plate, folder = _plate(Random(0)), _large_log()
    row("work", "ms")
    hour = START + timedelta(days=9), START + timedelta(days=9, hours=1)
    with closing(database.connect(folder)) as db:
        for name, query in (
            ("a whole plate", Query(plate)),
            ("three characters", Query(plate[2:5])),
            ("one hour", Query("", *hour)),
            ("the page's latest 20 with an A", Query("A", latest=20)),
        ):
            best_s = min(timeit.repeat(lambda: list(search(db, query)), number=1, repeat=3))  # noqa: B023
            row(f"a million passages searched for {name}", f"{1000 * best_s:.1f}")
    whole = cost(*PLATEWATCH, "events", "--state-dir", folder, "--plate", plate)
    row("the first as `platewatch events`, start-up included", f"{1000 * whole.cpu_s:.0f}")
    rng, path = Random(0), FOLDER / "allow.csv"
    lines = (f"{_plate(rng)},Flat {n},2030-01-{n % 28 + 1:02d}\n" for n in range(_ENTRIES))
    path.write_text("plate,name,valid_until\n" + "".join(lines))
    started_s, lists = time.process_time(), Lists(Access(allow=path))
    row("a list of 100,000 loaded", f"{1000 * (time.process_time() - started_s):.0f}")
    row(
        "a plate matched in it",
        f"{timeit.timeit(partial(lists.matched, passage(plate)), number=1000):.3f}",
    )


def oversized() -> None:
    row(f"input, with {_CAP_MB} MB allowed", "seconds", "peak MB", "result")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        Image.new("1", (30_000, 30_000)).save(folder / "huge.png")
        with (folder / "allow.csv").open("wb") as file:
            file.truncate(10**9)
        (config := folder / "gate.toml").write_text(
            '[access]\nallow = "allow.csv"\nreplace_by_mqtt = true'
        )
        for label, arguments in (
            ("a 30,000 px picture", ["read", str(folder / "huge.png")]),
            ("a 1 GB list", ["run", str(FOLDER / "empty-once.mp4"), "--config", str(config)]),
        ):
            run = cost(*PLATEWATCH, *arguments, may_fail=True, most_mb=_CAP_MB)
            row(label, f"{run.wall_s:.1f}", f"{run.peak_mb:.0f}", run.last_error)
        _large_payload(folder, config)


def _large_payload(folder: Path, config: Path) -> None:
    """A small list follows it: once that is in force, the large one has been dealt with."""
    (folder / "allow.csv").write_text("plate")
    command = [*PLATEWATCH, "run", f"rtsp://127.0.0.1:{free_port()}", "--config", config]
    with closing(Broker(folder)) as broker:
        options = "--state-dir", folder, "--mqtt", broker.start().url
        with running(
            ["prlimit", f"--data={_CAP_MB << 20}", *command, *options], stderr=subprocess.DEVNULL
        ) as daemon:
            device = wait_until(lambda: broker.events("health"))[0]["device"]
            started_s = time.monotonic()
            for payload in ("A" * 10**8, "AB12CDE"):
                broker.publish(f"platewatch/{device}/lists/allow", payload)
            wait_until(lambda: (folder / "allow.csv").read_text() == "AB12CDE")
            peak_mb = psutil.Process(daemon.pid).memory_info().rss / 2**20
    row(
        "a 100 MB MQTT message", f"{time.monotonic() - started_s:.1f}", f"{peak_mb:.0f}", "survived"
    )
