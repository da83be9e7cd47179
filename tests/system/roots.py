"""Debian root file systems for the trials, built once and kept under build/."""

import hashlib
import os
import shutil
import subprocess

import pytest

from tools.data import ROOT

CACHE = ROOT / "build/system"
_ON_EVERY_BOX = ["ca-certificates", "python3"]

# Runs aarch64 programs through qemu-user, also on a host where no init system has arranged that.
_EMULATED = """
cd /proc/sys/fs
[ -e binfmt_misc/register ] || mount -t binfmt_misc none binfmt_misc
[ -e binfmt_misc/qemu-aarch64 ] || cat /usr/lib/binfmt.d/qemu-aarch64.conf >binfmt_misc/register
cd /
exec "$@"
"""
EMULATED = ["unshare", "--mount", "sh", "-ec", _EMULATED, "-"]


def require(*programs):
    if os.geteuid() != 0:
        pytest.skip("building a root file system needs root")
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"not installed: {', '.join(missing)}")


def debian_root(suite, arch, packages, *hooks):
    recipe = [f"--arch={arch}", f"--include={','.join(packages)}", *hooks, suite]
    root = CACHE / f"{suite}-{arch}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]}"
    if not root.exists():
        partial = root.with_suffix(".partial")
        subprocess.run(["rm", "-rf", "--one-file-system", partial], check=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        command = [
            *(EMULATED if arch == "arm64" else ()),
            "mmdebstrap",
            "--variant=apt",
            "--skip=check/qemu",
            '--aptopt=Acquire::Check-Valid-Until "false"',  # a caching mirror may lag
            "--dpkgopt=path-exclude=/usr/share/doc/*",
            "--dpkgopt=path-exclude=/usr/share/locale/*",
        ]
        subprocess.run([*command, *recipe, partial], check=True)
        partial.rename(root)
    return root


def guest_root():
    """Debian 12 with a kernel and systemd, and none of the packages that the installer adds."""
    packages = [*_ON_EVERY_BOX, "systemd-sysv", "udev", "linux-image-amd64", "openssh-server"]
    small_initrd = (
        '--essential-hook=cd "$1/etc" && mkdir -p initramfs-tools/conf.d && cd initramfs-tools'
        " && echo MODULES=list >conf.d/small && printf 'virtio_pci\\nvirtio_blk\\next4\\n' >modules"
    )
    keep_ours = "--dpkgopt=force-confold"
    return debian_root("bookworm", "amd64", packages, small_initrd, keep_ours)


def arm_root(suite):
    return debian_root(suite, "arm64", [*_ON_EVERY_BOX, "systemd", "passwd"])
