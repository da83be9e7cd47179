"""The unit, scripts and user-data, under their own tools. tests/system runs them."""

import shutil
import subprocess

import pytest

from tools.data import ROOT

UNIT = ROOT / "systemd/platewatch.service"


def run(tool, *arguments):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    result = subprocess.run([tool, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def test_the_unit_is_valid(tmp_path):
    for program in ("python", "platewatch"):
        (tmp_path / program).symlink_to("/bin/true")
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/platewatch/current/bin", str(tmp_path)))
    assert UNIT.name not in run("systemd-analyze", "verify", unit)


def test_the_unit_s_exposure_is_3_or_lower():
    run("systemd-analyze", "security", "--offline=true", "--threshold=30", UNIT)


def test_the_scripts_pass_shellcheck():
    run("shellcheck", "--external-sources", *ROOT.glob("deploy/*.sh"), "deploy/box/platewatch")


def test_the_user_data_is_valid():
    run("cloud-init", "schema", "--config-file", "deploy/cloud-init/user-data")
