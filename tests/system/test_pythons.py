"""The quick tests again, on the oldest and the newest Python of the supported boxes."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tools.data import BUILD, ROOT


@pytest.mark.parametrize(
    ("version", "pins"),
    [("3.10", ["numpy==1.24.*", "opencv-python-headless==4.11.*"]), ("3.13", [])],
)
def test_the_suite_passes(version, pins):
    pyenv = Path.home().glob(f".pyenv/versions/{version}.*/bin")
    python = shutil.which(f"python{version}", path=":".join([*map(str, pyenv), os.environ["PATH"]]))
    if not python:
        pytest.skip(f"python{version} is not installed")
    venv = BUILD / f"python{version}"
    subprocess.run([python, "-m", "venv", venv], check=True)
    subprocess.run(
        [venv / "bin/pip", "install", "-q", "--no-compile", "-e", f"{ROOT}[dev,systemd]", *pins],
        check=True,
    )
    subprocess.run(
        [venv / "bin/pytest", "-q", "-n", "3", "-p", "no:cacheprovider"], cwd=ROOT, check=True
    )
