"""The installed command, end to end, against real Mosquitto and a real RTSP server."""

import signal
import subprocess

import pytest

from tests.broker import free_port
from tests.cameras import PASSWORD, rtsp_camera
from tests.scenes import PLATEWATCH, json_lines, needs_dev_data, platewatch, running, wait_until
from tools.figures.sets import DEV


@pytest.mark.parametrize("preset", ["default", "classic"])
def test_a_file_becomes_one_arrival_and_one_passage(broker, clip, preset):
    result = platewatch("run", clip, "--mqtt", broker.start().url, "--json", "--preset", preset)
    assert result.returncode == 0, result.stderr
    wait_until(lambda: [m[3] for m in broker.messages("status")] == ["online", "offline"])
    (arrival,), (passage,) = broker.events("arrival"), broker.events("passage")
    assert json_lines(result.stdout) == [arrival, passage]
    assert (arrival["plate"], passage["plate"], passage["seq"]) == ("AB12CDE", "AB12CDE", 1)
    assert arrival["passage_id"] == passage["passage_id"] and arrival["id"] != passage["id"]
    assert arrival["expires_at"] > arrival["last_seen"] and "expires_at" not in passage
    prefix = f"platewatch/{passage['device']}/camera"
    assert broker.messages("passage")[0][:3] == [f"{prefix}/passage", "1", ""]
    topic, qos, expiry, _ = broker.messages("arrival")[0]
    assert (topic, qos) == (f"{prefix}/arrival", "0") and 0 < int(expiry) <= 10
    assert broker.events("health")[0]["cameras"]["camera"]["state"] == "online"


@needs_dev_data
@pytest.mark.parametrize("preset", ["default", "classic"])
def test_a_real_driveway(broker, preset):
    video = DEV / "video/br-driveway.mp4"
    platewatch("run", video, "--region", "br", "--preset", preset, "--mqtt", broker.start().url)
    assert [event["plate"] for event in wait_until(lambda: broker.events("passage"))] == ["OJJ3984"]


def test_an_outage_keeps_the_passage_and_drops_the_arrival(broker, clip):
    result = platewatch("run", clip, "--mqtt", broker.url, "--json")
    assert result.returncode == 0 and "1 passage(s) stay queued" in result.stderr
    platewatch("run", clip, "--mqtt", broker.start().url)
    wait_until(lambda: len(broker.events("passage")) == 2)
    assert broker.events("passage")[0] == json_lines(result.stdout)[-1]
    assert [event["seq"] for event in broker.events("passage")] == [1, 2]
    assert len(broker.events("arrival")) == 1


def test_a_file_tried_without_a_broker_is_never_published(broker, clip):
    platewatch("run", clip)
    platewatch("run", clip, "--mqtt", broker.start().url)
    assert [event["seq"] for event in wait_until(lambda: broker.events("passage"))] == [2]


def test_cameras_from_a_config(clip, tmp_path):
    config = tmp_path / "gate.toml"
    cameras = (
        f'[[cameras]]\nname = "{n}"\nrole = "{n}"\nsource = "{clip}"\n' for n in ("entry", "exit")
    )
    config.write_text('device = "north"\n' + "".join(cameras))
    events = json_lines(platewatch("run", "--config", config, "--json").stdout)
    passages = [event for event in events if event["type"] == "passage"]
    assert {(p["device"], p["camera"], p["role"], p["plate"]) for p in passages} == {
        ("north", name, name, "AB12CDE") for name in ("entry", "exit")
    }
    assert [p["seq"] for p in passages] == [1, 2]


def test_rtsp_that_comes_up_late_is_read_until_sigterm(broker, clip):
    port = free_port()
    url = f"rtsp://admin:{PASSWORD}@127.0.0.1:{port}/gate"
    command = [*PLATEWATCH, "run", url, "--mqtt", broker.start().url]
    with running(command, stderr=subprocess.PIPE, text=True) as daemon:
        wait_until(lambda: "refused" in str(broker.events("health")))
        with rtsp_camera(clip, port):
            passage = wait_until(lambda: broker.events("passage"), 60)[0]
            daemon.send_signal(signal.SIGTERM)
            log = daemon.communicate(timeout=30)[1]
    assert daemon.returncode == 0
    assert passage["plate"] == "AB12CDE" and "position_s" not in passage
    assert PASSWORD not in log + str(broker.events("health"))


@pytest.mark.parametrize(
    ("password", "path", "message"),
    [
        ("not" + PASSWORD, "gate", "wrong user or password"),
        (PASSWORD, "x", "no stream at that path"),
    ],
)
def test_rtsp_faults_are_named_without_the_password(clip, tmp_path, password, path, message):
    port, log = free_port(), tmp_path / "log"
    command = [*PLATEWATCH, "run", f"rtsp://admin:{password}@127.0.0.1:{port}/{path}"]
    with rtsp_camera(clip, port), log.open("w") as file, running(command, stderr=file):
        wait_until(lambda: message in log.read_text())
    assert PASSWORD not in log.read_text()


def test_a_killed_daemon_leaves_its_will(broker):
    with running(
        [*PLATEWATCH, "run", f"rtsp://127.0.0.1:{free_port()}", "--mqtt", broker.start().url]
    ):
        wait_until(lambda: broker.messages("status"))
    wait_until(lambda: [m[3] for m in broker.messages("status")] == ["online", "offline"])
