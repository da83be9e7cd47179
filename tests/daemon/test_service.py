"""A live daemon through kills, reloads and systemd's protocol."""

import base64
import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager

import cv2
import jsonschema
import numpy as np
import pytest

from platewatch import Reader
from tests.broker import free_port
from tests.cameras import Gate
from tests.scenes import PLATEWATCH, platewatch, running, stopping, wait_until
from tools.synth.clip import car, plain_plate


@pytest.fixture
def gate():
    with Gate([car(plain_plate("AB12 CDE"), stopping(1))]) as gate:
        yield gate


@pytest.fixture
def config(tmp_path, gate, broker):
    path = tmp_path / "gate.toml"
    path.write_text(
        f'device = "north"\n[[cameras]]\nsource = "{gate.url}"\n'
        f'[mqtt]\nurl = "{broker.start().url}"\n'
    )
    return path


def is_online(health):
    return health["cameras"]["camera"]["state"] == "online"


@contextmanager
def daemon(config, broker, **options):
    known, log = len(broker.events("health")), config.with_suffix(".log")
    with (
        log.open("a") as file,
        running([*PLATEWATCH, "run", "--config", config], stderr=file, **options) as process,
    ):
        wait_until(lambda: any(map(is_online, broker.events("health")[known:])))
        process.log = log
        yield process


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM])
def test_a_car_that_waits_through_a_restart_is_one_passage(config, broker, gate, end):
    with daemon(config, broker) as first:
        gate.play(0, 2)
        (arrival,) = wait_until(lambda: broker.events("arrival"))
        first.send_signal(end)
        first.wait(20)
    with daemon(config, broker):
        gate.play(1.5, 9)
        (pictures,) = wait_until(lambda: broker.events("pictures"))
    (passage,) = broker.events("passage")
    assert broker.events("arrival") == [arrival] and passage["plate"] == "AB12CDE"
    assert passage["passage_id"] == arrival["passage_id"] == pictures["passage_id"]
    plate, overview = (
        cv2.imdecode(np.frombuffer(base64.b64decode(pictures[key]), np.uint8), 1)
        for key in ("plate_jpeg", "overview_jpeg")
    )
    x, y, w, h = passage["box"]  # it may touch the frame's edge, where a sweep would miss it
    for image in (plate, overview[y : y + h, x : x + w]):
        assert Reader().read(image, crop=True)[0].text == "AB12CDE"
    schema = json.loads(platewatch("schema").stdout)
    for event in (arrival, passage):
        jsonschema.validate(event, {**schema, "additionalProperties": False})
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({**passage, "plate": "ab 12"}, schema)


def test_a_reload_keeps_the_waiting_car_and_a_bad_config_changes_nothing(config, broker, gate):
    with daemon(config, broker) as process:
        gate.play(0, 2)
        (arrival,) = wait_until(lambda: broker.events("arrival"))
        good = config.read_text()
        for text, word in (
            (good + "colour = 1\n", "unknown key 'colour'"),
            (good.replace("[mqtt]", 'role = "exit"\n[mqtt]\nprotocol = "3.1.1"'), ": reloaded"),
        ):
            config.write_text(text)
            process.send_signal(signal.SIGHUP)
            wait_until(lambda word=word: word in process.log.read_text())
        gate.play(1.5, 9)
        (passage,) = wait_until(lambda: broker.events("passage"))
    assert passage["passage_id"] == arrival["passage_id"] and len(broker.events("arrival")) == 1


def test_a_dead_camera_stalls_no_other_and_ctrl_c_gives_the_passage(config, broker, gate):
    with socket.create_server(("127.0.0.1", free_port())) as silent:
        source = f"rtsp://127.0.0.1:{silent.getsockname()[1]}/"
        config.write_text(config.read_text() + f'[[cameras]]\nname = "dead"\nsource = "{source}"\n')
        with daemon(config, broker) as process:
            gate.play(0, 2)
            wait_until(lambda: broker.events("arrival"))
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 0
    assert len(wait_until(lambda: broker.events("passage"))) == 1
    assert broker.events("health")[-1]["cameras"]["dead"]["state"] == "offline"


def test_the_watchdog_is_fed_only_while_the_pipeline_moves(config, broker, gate, tmp_path):
    pytest.importorskip("systemd.daemon", reason="systemd-python is not installed")
    read, write = os.pipe()
    os.write(write, bytes(65536))  # full, so the first event that is printed blocks its lane
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{tmp_path.name}{os.getpid()}")
        environment = {**os.environ, "NOTIFY_SOCKET": f"@{tmp_path.name}{os.getpid()}"}
        with daemon(config, broker, env=environment, stdout=write) as process:
            systemd.settimeout(3)
            assert [systemd.recv(99) for _ in range(2)] == [b"READY=1", b"WATCHDOG=1"]
            gate.play(0, 2)
            with pytest.raises(TimeoutError):
                for _ in range(120):
                    systemd.recv(99)
            assert "stuck: pipeline camera" in process.log.read_text()
            os.read(read, 65536)
            assert systemd.recv(99) == b"WATCHDOG=1"


def test_the_back_office_replaces_a_list_and_home_assistant_is_told(config, broker, gate, tmp_path):
    access = '[access]\nallow = "allow.csv"\nreplace_by_mqtt = true\n'
    config.write_text(config.read_text() + "home_assistant = true\n" + access)
    broker.publish("platewatch/north/lists/allow", "plate\nSTALE1\nSTALE2\n", retain=True)

    def allow():
        return broker.events("health")[-1]["lists"]["allow"]

    with daemon(config, broker):
        (discovery,) = wait_until(lambda: broker.events("config"))
        assert not (tmp_path / "allow.csv").exists()
        broker.publish("platewatch/north/lists/allow", "plate,name\nab12 cde,Flat 3\n")
        wait_until(lambda: allow()["entries"] == 1)
        broker.publish("platewatch/north/lists/allow", "plate\n?\n")
        assert "line 2" in wait_until(lambda: allow()["fault"])
        broker.publish("homeassistant/status", "online")
        wait_until(lambda: len(broker.events("config")) == 2)
        gate.play(0, 9)
        wait_until(lambda: broker.messages("picture"))
    match = {"list": "allow", "kind": "exact", "plate": "AB12CDE", "name": "Flat 3"}
    told = broker.events("event")
    assert [(each["event_type"], each["match"]) for each in told] == [
        ("arrival", match),
        ("passage", match),
    ]
    heard = {topic for topic, *_ in broker.messages("event", "picture", "health")}
    entities = discovery["components"].values()
    assert {each.get("state_topic") or each["image_topic"] for each in entities} == heard
    assert len({each["unique_id"] for each in entities}) == len(entities)
    assert set(discovery) == {"device", "origin", "availability_topic", "components"}


def test_the_journal_gets_no_plate(clip, tmp_path):
    with (tmp_path / "journal").open("w") as journal:
        stat = os.fstat(journal.fileno())
        environment = {**os.environ, "JOURNAL_STREAM": f"{stat.st_dev}:{stat.st_ino}"}
        result = subprocess.run(
            [*PLATEWATCH, "run", clip], stdout=journal, stderr=subprocess.PIPE, env=environment
        )
    logged = result.stderr + (tmp_path / "journal").read_bytes()
    assert b"arrival" in logged and b"AB12CDE" not in logged
