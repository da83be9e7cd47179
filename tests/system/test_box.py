"""The life of one box, in order: a Debian guest with real systemd, from first boot to uninstall."""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.broker import Broker
from tests.system import bundles, guest
from tests.system.roots import require

CONFIG = "/etc/platewatch/platewatch.toml"
INSTALL = "/var/tmp/platewatch-bundle/deploy/install.sh"
BROKER_SECRET, CAMERA_SECRET = "broker-w0rd-71", "camera-w0rd-43"
PLATES = ["AB12CDE", "7KLM482", "SFT8515C"]

MQTT = f'[mqtt]\nurl = "mqtt://gate@{guest.BROKER}"\npassword_file = "broker.txt"\n'
# A camera that is switched off keeps the daemon running, and costs the emulator little.
IDLE = f'{MQTT}[[cameras]]\nname = "off"\nsource = "rtsp://u:{CAMERA_SECRET}@127.0.0.1:8554/a"\n'
BUSY = f'{IDLE}[[cameras]]\nname = "clip"\nsource = "/boot/firmware/demo.mp4"\n'


def start(broker):
    return broker.start(f"password_file {broker.folder}/passwords")


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broker")
    require("mosquitto_passwd")
    command = ["mosquitto_passwd", "-c", "-b", folder / "passwords", "gate", BROKER_SECRET]
    subprocess.run(command, check=True)
    with closing(Broker(folder)) as broker:
        yield start(broker)


@pytest.fixture(scope="module")
def fresh(broker, tmp_path_factory):
    """Installed with no network, by the script in the cloud-init user-data."""
    require(*guest.TOOLS, *bundles.TOOLS)
    archive = bundles.bundle("bookworm", "amd64")
    with closing(guest.Guest(tmp_path_factory.mktemp("guest"), broker.port)) as box:
        for path in (archive, bundles.SOURCE / "edge/platewatch/demo.mp4", next_wheel(box.folder)):
            box.put_on_card(path)
        box.boot()
        box.wait_for_login()
        (script,) = bundles.recipe("cloud-init/user-data")["runcmd"]
        box.run(f"{script.strip()} || {{ cat /boot/firmware/platewatch-install.txt; false; }}")
        yield box


@pytest.fixture(scope="module")
def box(fresh):
    """Booted again, with settings that Notepad saved on its card."""
    fresh.shut_down()
    (fresh.folder / "platewatch-files").mkdir()
    (fresh.folder / "platewatch-files/broker.txt").write_text(BROKER_SECRET + "\r\n")
    fresh.put_on_card(fresh.folder / "platewatch-files")
    leave_on_card(fresh, BUSY)
    fresh.boot()
    fresh.wait_for_login()
    return fresh


def next_wheel(folder):
    source = folder / "source"
    shutil.copytree(bundles.SOURCE / "edge", source / "edge")
    shutil.copy(bundles.SOURCE / "README.md", source)
    project = (bundles.SOURCE / "pyproject.toml").read_text()
    (source / "pyproject.toml").write_text(re.sub(r"(?m)^version = .*", 'version = "99"', project))
    subprocess.run([sys.executable, "-m", "build", "-w", source], check=True, capture_output=True)
    return next(source.glob("dist/*.whl"))


def leave_on_card(box, settings):
    path = box.folder / "platewatch.toml.txt"
    path.write_text(settings, encoding="utf-8-sig", newline="\r\n")
    box.put_on_card(path)


def configure(box, settings, verb="restart"):
    box.run(f"cat >/boot/firmware/platewatch.toml && systemctl {verb} platewatch", settings)


def unpack(box, change=":"):
    box.run(
        "cd /var/tmp && rm -rf platewatch-bundle && tar -xf /boot/firmware/platewatch-*.tar"
        f" && cd platewatch-bundle && {change}"
        " && rm SHA256SUMS && find . -type f -exec sha256sum {} + >../sums && mv ../sums SHA256SUMS"
    )


def stored(box):
    return [json.loads(line) for line in box.run("platewatch events --json").splitlines()]


def health(broker):
    return (broker.events("health") or [{"cameras": {}}])[-1]


def assert_waits_for_a_config(box):
    time.sleep(10)  # three times RestartSec
    state = [box.service(name) for name in ("ActiveState", "ExecMainStatus", "NRestarts")]
    assert state == ["failed", "2", "0"]


def test_a_fresh_box_waits_for_its_config(fresh):
    assert_waits_for_a_config(fresh)
    assert "name a camera" in fresh.run("cat /boot/firmware/platewatch-install.txt")
    assert re.match(r'device = "gate-\w{10}"\n', fresh.run(f"cat {CONFIG}"))
    assert fresh.run("systemd-analyze verify platewatch.service 2>&1") == ""


def test_the_card_configures_it_and_it_publishes_at_boot(box, broker):
    box.wait(lambda: len(broker.events("passage")) >= len(PLATES))
    assert [event["plate"] for event in broker.events("passage")] == PLATES
    device = broker.events("passage")[0]["device"]
    assert f"This box is {device}." in box.run("cat /boot/firmware/platewatch-result.txt")
    assert [event["plate"] for event in stored(box)] == PLATES
    assert box.run(f"stat -c %U /proc/{box.service('MainPID')}") == "platewatch"
    assert box.run("find /var/lib/platewatch ! -user platewatch") == ""


def test_no_secret_is_left_readable(box):
    box.run("sync")
    card, journal = (
        box.card.read_bytes(),
        box.run("journalctl --output export | tr -cd '[:print:]'"),
    )
    for secret in (BROKER_SECRET, CAMERA_SECRET):
        assert secret.encode() not in card and secret not in journal
    assert "Permission denied" in box.attempt(f"setpriv --reuid nobody cat {CONFIG}").stderr


def test_doctor_finds_the_config_and_the_broker(box):
    report = box.run("platewatch doctor --only disk --only broker --only clock")
    assert "/var/lib/platewatch" in report and "accepts" in report


def test_installing_again_changes_nothing(box):
    unpack(box)
    look = f"sha256sum {CONFIG}; stat -Lc %Y%i /opt/platewatch/current; systemctl show -P MainPID"
    before = box.run(f"{look} platewatch")
    box.run(INSTALL)
    assert box.run(f"{look} platewatch") == before


def test_a_reload_adds_a_usb_camera_within_the_sandbox(box, broker):
    box.run("modprobe vivid n_devs=1 node_types=0x1 && udevadm settle")
    process = box.service("MainPID")
    usb = '[[cameras]]\nname = "usb"\nsource = "/dev/video0"\nsize = [320, 180]\n'
    configure(box, IDLE + usb, "reload")
    box.wait(lambda: health(broker)["cameras"].get("usb", {}).get("fps"))
    assert health(broker)["cameras"]["usb"]["state"] == "online"
    configure(box, IDLE, "reload")
    box.wait(lambda: list(health(broker)["cameras"]) == ["off"])
    assert box.service("MainPID") == process


def test_a_password_can_be_a_systemd_credential(box):
    box.run("cat >/root/broker.txt", BROKER_SECRET)
    box.run(
        "cd /etc/systemd/system && mkdir platewatch.service.d"
        " && cat >platewatch.service.d/override.conf && systemctl daemon-reload",
        "[Service]\nLoadCredential=broker:/root/broker.txt\n",
    )
    configure(box, IDLE.replace("broker.txt", "$CREDENTIALS_DIRECTORY/broker"))
    assert "CREDENTIALS_DIRECTORY" in box.run(f"cat {CONFIG}")
    assert "accepts" in box.run("platewatch doctor --only broker")
    configure(box, IDLE, "reload")
    box.run("rm -r /etc/systemd/system/platewatch.service.d && systemctl daemon-reload")


def test_a_faulty_config_on_the_card_leaves_the_good_one(box):
    before = box.run(f"cat {CONFIG}")
    configure(box, IDLE.replace("source", "sorce"))
    result = box.run("cat /boot/firmware/platewatch-result.txt")
    assert "NOT APPLIED" in result and "did you mean 'source'" in result
    assert box.run(f"cat {CONFIG}") == before and box.service("ActiveState") == "active"


def test_a_bad_config_fails_a_reload_and_does_not_loop(box):
    process = box.service("MainPID")
    box.run(f"echo nonsense >>{CONFIG}")
    assert box.attempt("systemctl reload platewatch").returncode != 0
    assert box.service("MainPID") == process
    assert box.attempt("systemctl restart platewatch").returncode != 0
    assert_waits_for_a_config(box)
    box.run(f"sed -i /nonsense/d {CONFIG} && systemctl start platewatch")


def test_the_watchdog_restarts_only_a_hung_daemon(box):
    process = box.service("MainPID")
    time.sleep(40)
    assert box.service("MainPID") == process
    box.run(f"kill -STOP {process}")
    box.wait(lambda: box.service("NRestarts") == "1" and box.service("ActiveState") == "active")
    assert "Failed with result 'watchdog'" in box.run("journalctl -u platewatch")


def test_a_power_cut_loses_no_stored_passage(box, broker):
    before = stored(box)
    broker.close()
    configure(box, BUSY)
    this_run = f"_SYSTEMD_INVOCATION_ID={box.service('InvocationID')} EVENT=passage"
    lines = box.run(f"head -n 2 <(timeout 300 journalctl -f -n all -o json {this_run})")
    box.cut_power()
    waiting = [json.loads(line)["PASSAGE_ID"] for line in lines.splitlines()]
    assert len(waiting) == 2
    leave_on_card(box, IDLE)
    start(broker)
    box.boot()
    box.wait(lambda: set(waiting) <= {event["passage_id"] for event in broker.events("passage")})
    after = stored(box)
    assert after[: len(before)] == before
    assert [event["passage_id"] for event in after[len(before) :][:2]] == waiting
    assert [event["seq"] for event in after] == list(range(1, len(after) + 1))
    assert len({event["device"] for event in after}) == 1


def test_a_failed_upgrade_leaves_the_old_release_running(box):
    release = box.run("readlink /opt/platewatch/current")
    unpack(box, "sed -i 's|^ExecStart=.*|ExecStart=/bin/false|' systemd/platewatch.service")
    result = box.attempt(f"PIP_COMPILE=false {INSTALL}")  # quicker
    assert result.returncode == 1 and "the old one runs again" in result.stderr
    assert box.run("ls -d /opt/platewatch/releases/*") == release
    assert box.service("ActiveState") == "active"


def test_an_upgrade_keeps_the_events(box, broker):
    before, config = stored(box), box.run(f"cat {CONFIG}")
    unpack(box, "rm wheels/platewatch-* && cp /boot/firmware/platewatch-99-*.whl wheels")
    box.run(INSTALL)
    box.wait(lambda: health(broker).get("software") == "99")
    assert before and stored(box) == before and box.run(f"cat {CONFIG}") == config
    assert len(box.run("ls /opt/platewatch/releases").split()) == 1


def test_uninstalling_keeps_the_data_and_the_config(box):
    box.run("systemctl stop platewatch")
    look = f"sha256sum {CONFIG} /etc/platewatch/broker.txt /var/lib/platewatch/events.db"
    before = box.run(look)
    box.run("/opt/platewatch/current/deploy/install.sh --uninstall")
    assert box.run(look) == before
    assert box.service("LoadState") == "not-found"
    assert box.run("find /opt /usr/local /etc/systemd -name '*platewatch*'") == ""
