"""The back office's long trials. With -s they print the figures of docs/backoffice.md."""

import json
import os
import subprocess
import time
from contextlib import closing

import pytest

from platewatch import Event
from platewatch.publish.outbox import Outbox
from tests.backoffice.gates import Gate, deliver, passage, run
from tests.backoffice.office import Office
from tests.broker import free_port
from tests.postgres import Postgres
from tests.scenes import PLATEWATCH, wait_until

GATES = int(os.environ.get("FLEET_GATES", "200"))
EACH = 500
DEFAULTS = {"GAP_INTERVAL_S": ""}


@pytest.fixture(scope="module")
def postgres():
    with closing(Postgres(fsync=True)) as server:
        yield server.start()


def stored_ids(office):
    return sorted(id for (id,) in office.query("SELECT id FROM passages"))


def test_a_fleet_through_a_kill_and_a_broker_restart(tmp_path, postgres):
    devices, total = [f"gate-{n}" for n in range(GATES)], GATES * EACH
    with closing(Office(tmp_path, postgres, devices)) as office:
        gates = [Gate(office.broker, device, health_s=30) for device in devices]
        first, second = (office.consumer(f"consumer-{n}", **DEFAULTS) for n in (1, 2))
        started = time.monotonic()

        def sent():
            return sum(gate.accepted for gate in gates)

        def report(step):
            elapsed_s = time.monotonic() - started
            print(f"\n{elapsed_s:4.0f} s, {sent()} sent, {office.count()} rows: {step}", end="")

        for gate in gates:
            gate.add(EACH * 7 // 10)
        run(gates, lambda: sent() >= total // 2, timeout_s=600)
        second.kill()
        report("one consumer killed")
        deliver(gates, 0, timeout_s=600)
        first.stop()
        report("the other stopped")
        deliver(gates, EACH // 10, timeout_s=600)
        office.broker.close()
        office.broker.start()
        report("broker restarted")
        deliver(gates, EACH // 10, timeout_s=600)
        for n in (1, 2):
            office.consumer(f"consumer-{n}", **DEFAULTS)
        report("consumers started")
        deliver(gates, EACH // 10, timeout_s=600)
        report("all sent")
        run(gates, lambda: office.count() >= total, timeout_s=900, every_s=2)
        requests, resent = sum(len(g.requests) for g in gates), sum(g.resent for g in gates)
        report(f"done, with {requests} requests and {resent} passages sent again")
        assert stored_ids(office) == sorted(p["id"] for gate in gates for p in gate.passages)
        assert office.count("rejected") == 0


def test_case_25_with_the_daemon(tmp_path, postgres):
    with closing(Outbox(tmp_path / "state")) as outbox:
        sent = [outbox.add(Event(**passage("north", seq))) for seq in range(1, 3001)]
    (tmp_path / "box.toml").write_text('device = "north"\n')
    with closing(Office(tmp_path, postgres)) as office:

        def backlog():
            address = ["-h", "127.0.0.1", "-p", str(office.broker.port)]
            listen = ["mosquitto_sub", *address, "-t", "platewatch/north/health", "-C", "1"]
            time.sleep(1)
            return json.loads(subprocess.check_output(listen, timeout=40))["backlog"]

        office.consumer(**DEFAULTS).stop()
        command = [*PLATEWATCH, "run", f"rtsp://127.0.0.1:{free_port()}/x"]
        command += ["--mqtt", office.broker.url, "--config", "box.toml", "--state-dir", "state"]
        with subprocess.Popen(command, cwd=tmp_path) as daemon:
            try:
                wait_until(lambda: backlog() == 0, 120)
                started = time.monotonic()
                consumer = office.consumer(**DEFAULTS)
                wait_until(lambda: time.sleep(1) or office.count() == 3000, 300)
            finally:
                daemon.terminate()
        print(f"\n{consumer.log}3000 rows after {time.monotonic() - started:.0f} s")
        assert "asking for seq 1001 to 2000" in consumer.log
        assert stored_ids(office) == sorted(event.id for event in sent)
