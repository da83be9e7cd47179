import os
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from platewatch.config_file import load_config
from tools.data import ROOT

SECRET = "w0rd-of-the-camera"
GOOD = f'[[cameras]]\nname = "new"\nsource = "rtsp://u:{SECRET}@127.0.0.1/a"\n'
IN_FORCE = 'device = "north"\n[[cameras]]\nname = "old"\nsource = "/dev/video0"\n'


@pytest.fixture
def box(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    provision = runpy.run_path(ROOT / "deploy/box/provision.py")["provision"]
    boot, config, serial = tmp_path / "boot", tmp_path / "etc/platewatch.toml", tmp_path / "serial"
    monkeypatch.setitem(provision.__globals__, "IDENTITY", (serial, tmp_path / "absent"))
    (boot / "platewatch-files").mkdir(parents=True)
    config.parent.mkdir()
    config.write_text(IN_FORCE)
    return SimpleNamespace(
        boot=boot,
        config=config,
        serial=serial,
        start=lambda: provision(config, [tmp_path / "absent", boot]),
        left=lambda: {path.name: path.read_text() for path in boot.rglob("*") if path.is_file()},
    )


def test_each_box_gets_its_own_lasting_device_id(box):
    def device(serial):
        box.serial.write_text(serial)
        box.start()
        return load_config(box.config).device

    box.config.unlink()
    first = device("1000aa")
    assert device("1000bb") == first  # the card, moved to a spare board
    box.config.write_text(GOOD)
    assert device("1000aa") == first
    box.config.write_text(GOOD)
    assert device("1000bb") != first


def test_a_config_from_notepad_is_taken_in_with_its_files_and_erased(box, tmp_path):
    offered = box.boot / "platewatch.toml.txt"
    settings = GOOD + '[web]\npassword_file = "web.txt"\n'
    offered.write_text(settings, encoding="utf-8-sig", newline="\r\n")
    (box.boot / "platewatch-files/web.txt").write_text(SECRET)
    os.link(offered, tmp_path / "blocks")
    box.start()
    config = load_config(box.config)
    assert (config.device, config.cameras[0].name) == ("north", "new")
    assert config.web.password_file.read_text() == SECRET
    assert list(box.left()) == ["platewatch-result.txt"]
    assert box.left()["platewatch-result.txt"].startswith("Applied. This box is north.")
    assert set((tmp_path / "blocks").read_bytes()) == {0}


def test_the_card_can_rename_the_box(box):
    (box.boot / "platewatch.toml").write_text('device = "south"\n' + GOOD)
    box.start()
    assert load_config(box.config).device == "south"


def test_files_alone_keep_the_config(box):
    (box.boot / "platewatch-files/allow.csv").write_text("plate\nAB12CDE\n")
    box.start()
    assert box.config.read_text() == IN_FORCE and box.config.with_name("allow.csv").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD.replace("source", "sorce").encode(), "did you mean 'source'"),
        (GOOD.rstrip('"\n').encode() + b"\n", "line 3"),
        (GOOD.encode("utf-16"), "save it as UTF-8"),
        (b"", "source"),
        (GOOD.encode() + b'password_file = "absent"\n', "absent"),
        (GOOD.encode() + b'[mqtt]\nurl = "mqtts://127.0.0.1"\nca_file = "ca.pem"\n', "ca.pem"),
    ],
    ids=["misspelt", "unclosed", "utf-16", "empty", "password-missing", "authority-missing"],
)
def test_a_faulty_config_leaves_the_good_one_and_a_message(box, content, cause, capsys):
    (box.boot / "platewatch.toml").write_bytes(content)
    (box.boot / "platewatch-files/key.pem").write_text(SECRET)
    box.start()
    assert box.config.read_text() == IN_FORCE
    assert {path.name for path in box.config.parent.iterdir()} == {box.config.name, "rejected.toml"}
    (message,) = box.left().values()
    assert message.startswith("NOT APPLIED") and cause in message
    assert SECRET not in message + capsys.readouterr().out


def test_two_configs_are_not_chosen_between(box):
    for name in ("platewatch.toml", "platewatch.toml.txt"):
        (box.boot / name).write_text(GOOD)
    box.start()
    assert box.config.read_text() == IN_FORCE
    assert "leave only one" in box.left()["platewatch-result.txt"]
