"""The installer in chroots: offline from aarch64 bundles under qemu-user, and from a checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.system import bundles
from tests.system.roots import CACHE, EMULATED, arm_root, guest_root, require
from tools.data import DATA

_MOUNTS = """
mount -t proc proc "$1/proc" && mount -R /sys "$1/sys" && mount -R /dev "$1/dev"
[ ! -e "$1/cpuinfo" ] || mount --bind "$1/cpuinfo" "$1/proc/cpuinfo"
"""
_PI_4_CORE = (
    "processor : {}\nFeatures : fp asimd evtstrm crc32 cpuid\nCPU implementer : 0x41\n"
    "CPU architecture: 8\nCPU variant : 0x0\nCPU part : 0xd08\nCPU revision : 3\n\n"
)


class Chroot:
    """A copy of a root file system. Its mounts last as long as one script."""

    def __init__(self, original, root, online=False):
        subprocess.run(["cp", "-a", original, root], check=True)
        self.root, self._unshare = root, [] if online else ["unshare", "--net"]

    def hook(self, script, **variables):
        """Runs outside the chroot, with its folder as $1, as mmdebstrap's hooks do."""
        command = [*EMULATED, *self._unshare, "sh", "-ec", _MOUNTS + script, "-", self.root]
        variables |= {
            "PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
            "QEMU_CPU": "cortex-a72",
        }
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    def attempt(self, script, **variables):
        return self.hook('chroot "$1" sh -ec "$SCRIPT"', SCRIPT=script, **variables)

    def run(self, script, **variables):
        result = self.attempt(script, **variables)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout


@pytest.fixture
def root(tmp_path):
    require("qemu-aarch64-static", *bundles.TOOLS)
    yield tmp_path / "root"
    subprocess.run(["rm", "-rf", "--one-file-system", tmp_path / "root"], check=True)


def pi_4(suite, root):
    """qemu-user would show the host's /proc/cpuinfo, on which an aarch64 LiteRT crashes."""
    box = Chroot(arm_root(suite), root)
    (root / "cpuinfo").write_text("".join(map(_PI_4_CORE.format, range(os.cpu_count()))))
    return box


def stand_in_pi_archive():
    """Empty packages in place of the two that only Raspberry Pi's archive has."""
    folder = CACHE / "pi-archive"
    for name, needs in (("python3-picamera2", "python3-numpy"), ("python3-lgpio", "python3")):
        (folder / name / "DEBIAN").mkdir(parents=True, exist_ok=True)
        (folder / name / "DEBIAN/control").write_text(
            f"Package: {name}\nVersion: 0\nArchitecture: all\nDepends: {needs}\n"
            "Maintainer: platewatch\nDescription: stand-in\n"
        )
        subprocess.run(["dpkg-deb", "--build", folder / name], check=True)
    subprocess.run("apt-ftparchive packages . >Packages", shell=True, cwd=folder, check=True)
    (folder / "raspi.list").write_text(f"deb [trusted=yes] copy:{folder} ./\n")
    return folder / "raspi.list"


def here(*arguments):
    variables = {**os.environ, "PYTHONPATH": str(bundles.SOURCE / "edge")}
    command = [sys.executable, "-m", "platewatch", *arguments]
    return subprocess.check_output(command, env=variables, text=True)


def passages(output):
    events = [json.loads(line) for line in output.splitlines()]
    return [event["plate"] for event in events if event["type"] == "passage"]


def readings(output):
    return [[p["text"] for p in json.loads(line)["plates"][:1]] for line in output.splitlines()]


def assert_reads_as_here(box):
    assert passages(box.run("platewatch demo --json")) == passages(here("demo", "--json")) != []
    if photos := sorted(DATA.glob("dev/scenes/eu/*.jpg"))[:20]:
        for photo in photos:
            shutil.copy(photo, box.root / "srv")
        there = box.run("platewatch read --json " + " ".join(f"/srv/{p.name}" for p in photos))
        assert readings(there) == readings(here("read", "--json", *photos))


def test_the_bookworm_bundle_installs_offline_with_the_pi_packages(root):
    box = pi_4("bookworm", root)
    archive = bundles.bundle("bookworm", "arm64", "--pi-sources", stand_in_pi_archive())
    subprocess.run(["tar", "-xf", archive, "-C", root / "var/tmp"], check=True)
    (root / "etc/apt/sources.list.d/raspi.list").touch()
    box.run("/var/tmp/platewatch-bundle/deploy/install.sh")
    probe = " -c 'import gpiozero, numpy, platform; print(platform.machine(), numpy.__version__)'"
    ours, systems = (
        box.run("/opt/platewatch/current/bin/python" + probe),
        box.run("python3" + probe),
    )
    assert ours == systems == "aarch64 1.24.2\n"
    assert_reads_as_here(box)


def test_the_image_layer_installs_the_trixie_bundle_offline(root):
    box = pi_4("trixie", root)
    (root / "etc/udev/rules.d").mkdir(parents=True, exist_ok=True)
    layer = bundles.recipe("rpi-image-gen/layer/platewatch.yaml")
    archive = bundles.bundle("trixie", "arm64")
    for hook in layer["mmdebstrap"]["customize-hooks"]:
        result = box.hook(hook, IGconf_platewatch_bundle=str(archive))
        assert result.returncode == 0, result.stderr
    assert box.run("systemctl is-enabled platewatch") == "enabled\n"
    assert "gpio" in box.run("groups platewatch")
    assert box.run("find /etc/platewatch /var/lib/platewatch -mindepth 1") == ""  # no identity
    assert_reads_as_here(box)


def test_a_checkout_installs_and_a_broken_one_does_not_replace_it(root):
    box = Chroot(guest_root(), root, online=True)
    for name in ("/etc/hosts", "/etc/resolv.conf", "/etc/ssl/certs/ca-certificates.crt"):
        shutil.copy(name, root / name[1:])  # to reach the package indexes as this host does
    checkout = root / "srv/my checkout"
    for part in ("deploy", "edge", "models", "systemd"):
        shutil.copytree(bundles.SOURCE / part, checkout / part, symlinks=True)
    for part in ("pyproject.toml", "README.md"):
        shutil.copy(bundles.SOURCE / part, checkout)
    install = "'/srv/my checkout/deploy/install.sh'"
    box.run(install)
    (checkout / "models/reader.tflite").write_bytes(b"")
    result = box.attempt(install)
    assert result.returncode != 0 and "nothing was changed" in result.stderr
    assert "AB12CDE" in passages(box.run("platewatch demo --json"))
    assert len(list(root.glob("opt/platewatch/releases/*"))) == 1
