import cv2
import numpy as np
import pytest

from platewatch.aim import Look
from platewatch.config_file import load_config
from platewatch.geometry import quad_of
from tests.broker import free_port
from tests.cameras import PASSWORD, rtsp_camera
from tests.scenes import json_lines, platewatch, scene, still
from tools.synth.clip import car, plain_plate, save


def findings(*arguments):
    result = platewatch("doctor", "--json", *arguments)
    assert PASSWORD not in result.stdout + result.stderr
    return result.returncode, {each["check"]: each for each in json_lines(result.stdout)}


def test_init_writes_a_private_config_once(tmp_path):
    path = tmp_path / "gate.toml"
    assert platewatch("init", path).returncode == 0 and not path.stat().st_mode & 0o077
    assert load_config(path).web.address == "127.0.0.1"
    assert "already exists" in platewatch("init", path).stderr


def test_a_sound_box(clip, broker):
    status, found = findings(clip, "--mqtt", broker.start().url)
    names = "config", "disk", "models", "broker", "camera", "aim"
    assert [found[name]["result"] for name in names] == ["ok"] * 6 and "speed" in found
    assert "640x480, 25 frames" in found["camera"]["message"] and not broker.messages("status")
    assert status == (found["speed"]["result"] == "FAIL")


def test_each_failure_has_its_remedy(clip, broker, tmp_path):
    port, config = free_port(), tmp_path / "gate.toml"
    config.write_text('state_dir = "/dev/null/x"\n[access]\ndeny = "absent.csv"\n')
    source = f"rtsp://admin:not{PASSWORD}@127.0.0.1:{port}/gate"
    with rtsp_camera(clip, port):
        status, found = findings(source, "--config", config, "--mqtt", broker.url)
    failed = {name for name, each in found.items() if each["result"] == "FAIL" and each["remedy"]}
    assert (status, failed) == (1, {"lists", "disk", "broker", "camera"})
    assert "wrong user or password" in found["camera"]["message"]


def test_plates_25_px_wide_are_said_to_be_too_small(tmp_path):
    route = [(0, 320, 100, 23), (3, 320, 400, 25), (3.5, 320, 560, 25)]
    save(tmp_path / "far.mp4", scene([car(plain_plate("AB12 CDE"), route)], 5))
    aim = findings(tmp_path / "far.mp4", "--only", "camera")[1]["aim"]
    assert aim["result"] == "FAIL" and "px wide, and need 64" in aim["remedy"]
    assert "plates are only 2" in platewatch("run", tmp_path / "far.mp4").stderr


@pytest.mark.parametrize(
    ("spoil", "faults"),
    [
        (lambda image: image, []),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 1), []),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 3.5), ["blurred"]),
        (lambda image: cv2.blur(image, (1, 13)), ["blurred"]),
        (lambda image: cv2.add(image, np.full_like(image, 170)), ["overexposed"]),
        (lambda image: image // 8, ["too dark"]),
    ],
)
def test_what_spoils_a_plate_is_named(spoil, faults):
    assert Look.of(spoil(still("AB12 CDE")), quad_of((255, 306, 130, 28))).faults == faults
