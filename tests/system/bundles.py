"""Bundles of the working tree, or of $PLATEWATCH_SOURCE, made as a user makes them."""

import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from tests.system.roots import CACHE
from tools.data import ROOT

SOURCE = Path(os.environ.get("PLATEWATCH_SOURCE", ROOT))
TOOLS = ("mmdebstrap", "apt-ftparchive", "cloud-init")


def bundle(target, arch, *options):
    digest = hashlib.sha256(repr(options).encode() + (SOURCE / "pyproject.toml").read_bytes())
    for part in ("deploy", "edge", "models", "systemd"):
        for path in sorted((SOURCE / part).rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                digest.update(path.read_bytes())
    kept = CACHE / f"bundle-{target}-{arch}"
    folder = kept / digest.hexdigest()[:8]
    archive = folder / f"platewatch-{target}-{arch}.tar"
    if not archive.exists():
        shutil.rmtree(kept, ignore_errors=True)
        command = [SOURCE / "deploy/bundle.sh", "--arch", arch, "--out", folder, *options, target]
        subprocess.run(command, check=True)
    return archive


def recipe(name):
    """A YAML file of deploy/, read by the system's Python, which cloud-init gives a parser."""
    script = "import json, sys, yaml; json.dump(yaml.safe_load(open(sys.argv[1])), sys.stdout)"
    command = ["/usr/bin/python3", "-c", script, SOURCE / "deploy" / name]
    return json.loads(subprocess.check_output(command))
