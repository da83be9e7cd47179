"""No passage is lost or doubled, however the daemon and the broker end."""

import getpass
import json
import shutil
import subprocess
import time
from collections import Counter
from contextlib import ExitStack
from random import Random

from tests.broker import free_port, is_listening
from tests.scenes import PLATEWATCH, json_lines, platewatch, running, wait_until

KILLS, RESTARTS, PASSAGES = 100, 20, 1000


def test_a_thousand_passages_through_kills_and_broker_restarts(traffic, tmp_path):
    rng, port, received = Random(0), free_port(), tmp_path / "received"
    clips = [traffic(16, 2, seed) for seed in range(3)]
    config = tmp_path / "mosquitto.conf"
    config.write_text(
        f"user {getpass.getuser()}\nlistener {port} 127.0.0.1\nallow_anonymous true\n"
        f"persistence true\npersistence_location {tmp_path}/\nmax_queued_messages 0\n"
    )
    options = "--mqtt", f"mqtt://127.0.0.1:{port}", "--state-dir", tmp_path / "state", "--json"
    listen = ["mosquitto_sub", "-h", "127.0.0.1", "-p", port, "-c", "-i", "office", "-q", "1"]
    listen += ["-t", "platewatch/+/+/passage", "-t", "platewatch/+/+/arrival"]
    printed = []
    with ExitStack() as stack:

        def start_broker():
            command = [shutil.which("mosquitto") or "/usr/sbin/mosquitto", "-c", config]
            process = stack.enter_context(running(command, stderr=subprocess.DEVNULL))
            wait_until(lambda: is_listening(port))
            return process

        broker = start_broker()
        subprocess.run([*map(str, listen), "-E"], check=True)
        stack.enter_context(running(listen, stdout=stack.enter_context(received.open("w"))))
        for number in range(KILLS):
            command = [*PLATEWATCH, "run", clips[number % 3], *options]
            with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as daemon:
                for line in range(rng.randint(17, 25)):
                    printed.append(json.loads(daemon.stdout.readline()))
                    if line == 6 and number % (KILLS // RESTARTS) == 0:
                        broker.terminate()
                        broker.wait()
                        broker = start_broker()
                time.sleep(rng.uniform(0, 0.03))
                assert daemon.poll() is None
                daemon.kill()
                printed += json_lines(daemon.stdout.read().decode())
        printed += json_lines(platewatch("run", clips[0], *options).stdout)
        stored = json_lines(platewatch("events", *options[2:]).stdout)
        wait_until(lambda: stored[-1]["id"] in received.read_text())
    heard = json_lines(received.read_text())
    deliveries = [event for event in heard if event["type"] == "passage"]
    assert len(stored) >= PASSAGES
    assert [passage["seq"] for passage in stored] == list(range(1, len(stored) + 1))
    assert list({passage["id"]: passage for passage in deliveries}.values()) == stored
    assert all(passage == stored[passage["seq"] - 1] for passage in deliveries)
    passages = Counter(passage["passage_id"] for passage in stored)
    arrived = {event["passage_id"] for event in printed + heard if event["type"] == "arrival"}
    assert {passages[passage_id] for passage_id in arrived} == {1}
    print(
        f"{len(stored)} passages, {len(arrived)} arrivals, "
        f"{len(deliveries) - len(stored)} redeliveries"
    )
