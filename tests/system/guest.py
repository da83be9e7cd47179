"""A Debian guest under qemu, with a FAT boot partition as on a Pi, and no network but a broker."""

import shutil
import subprocess
import time

from tests.broker import free_port
from tests.system.roots import guest_root

TOOLS = ("qemu-system-x86_64", "mke2fs", "debugfs", "mkfs.vfat", "mcopy", "ssh", "socat")
BROKER = "10.0.2.100"
PATIENCE_S = 300  # emulation is some twenty times slower than the host

_FILES = {
    # Nothing is written back by a timer, so only what was synced survives a power cut.
    "etc/fstab": "/dev/vda / ext4 commit=3600 0 0\n/dev/vdb /boot/firmware vfat defaults 0 0\n",
    "etc/sysctl.d/lazy.conf": "vm.dirty_writeback_centisecs=0\n",
    "etc/systemd/network/lan.network": "[Match]\nType=ether\n[Network]\nAddress=10.0.2.15/24\n",
}


def _run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


class Guest:
    def __init__(self, folder, broker_port):
        self.folder, self._broker_port = folder, broker_port
        self._root, self._port, self._qemu = guest_root(), free_port(), None
        self.card = folder / "boot.img"
        _run("mkfs.vfat", "-C", self.card, "400000")
        _run("mke2fs", "-t", "ext4", "-d", self._root, folder / "root.img", "4G")
        _run("ssh-keygen", "-t", "ed25519", "-N", "", "-f", folder / "key")
        files = {**_FILES, "root/.ssh/authorized_keys": (folder / "key.pub").read_text()}
        edits = ["mkdir boot/firmware", "mkdir root/.ssh"]
        for number, (path, text) in enumerate(files.items()):
            (folder / f"file{number}").write_text(text)
            parent, name = path.rsplit("/", 1)
            edits += [f"cd /{parent}", f"rm {name}", f"write {folder}/file{number} {name}"]
        _run("debugfs", "-w", "-f", "-", folder / "root.img", input="\n".join(edits))

    def put_on_card(self, path):
        """As from a laptop, while the box is off."""
        _run("mcopy", "-o", "-s", "-i", self.card, path, "::")

    def boot(self):
        broker = f"tcp:{BROKER}:1883-cmd:socat - TCP:127.0.0.1:{self._broker_port}"
        login = f"tcp:127.0.0.1:{self._port}-:22"
        options = {
            "-accel": "tcg",
            "-cpu": "Nehalem",  # AVX is slower to emulate than to do without
            "-m": "1536",
            "-display": "none",
            "-serial": f"file:{self.folder}/console.txt",
            "-kernel": next(self._root.glob("boot/vmlinuz-*")),
            "-initrd": next(self._root.glob("boot/initrd.img-*")),
            "-append": "root=/dev/vda console=ttyS0 quiet mitigations=off cryptomgr.notests"
            " systemd.wants=systemd-networkd.service",
            "-nic": f"user,model=virtio-net-pci,restrict=on,hostfwd={login},guestfwd={broker}",
        }
        command = ["qemu-system-x86_64", "-nodefaults", *(x for o in options.items() for x in o)]
        for disk in (self.folder / "root.img", self.card):
            command += ["-drive", f"file={disk},format=raw,if=virtio"]
        self._qemu = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def wait_for_login(self):
        self.wait(lambda: self.attempt("true").returncode == 0)

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not (value := condition()):
            assert self._qemu.poll() is None, "qemu has ended"
            assert time.monotonic() < deadline, self.attempt("journalctl -n 40").stdout
            time.sleep(2)
        return value

    def attempt(self, script, text=""):
        options = {
            "BatchMode": "yes",
            "ConnectTimeout": 20,
            "ControlMaster": "auto",
            "ControlPath": self.folder / "ssh",
            "ControlPersist": 600,
            "LogLevel": "ERROR",
            "StrictHostKeyChecking": "no",
            "UserKnownHostsFile": "/dev/null",
        }
        command = ["ssh", "-F", "none", "-i", self.folder / "key", "-p", str(self._port)]
        command += [f"-o{name}={value}" for name, value in options.items()]
        command += ["root@127.0.0.1", script]
        return subprocess.run(command, input=text, capture_output=True, text=True, timeout=1500)

    def run(self, script, text=""):
        result = self.attempt(script, text)
        assert result.returncode == 0, f"{script}\n{result.stdout}{result.stderr}"
        return result.stdout.strip()

    def service(self, name):
        return self.run(f"systemctl show --value --property {name} platewatch")

    def cut_power(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
        (self.folder / "ssh").unlink(missing_ok=True)

    def shut_down(self):
        self.attempt("systemctl poweroff")
        self._qemu.wait(PATIENCE_S)
        self.cut_power()

    def close(self):
        self.cut_power()
        shutil.rmtree(self.folder)
