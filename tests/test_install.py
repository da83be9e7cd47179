import subprocess
import sys
import zipfile

from platewatch.nets import MODELS
from tools.data import ROOT


def test_the_wheel_runs_by_itself_with_its_models_inside(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "-o", tmp_path, ROOT], check=True, capture_output=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)
    packed = tmp_path / "platewatch/models"
    assert {p.name for p in packed.iterdir()} == {p.name for p in MODELS.iterdir()}
    script = "import platewatch.cli.app as a; print(a.__file__); a.app(['demo'])"
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.stdout.startswith(str(tmp_path)) and "passage  AB12CDE" in result.stdout
