"""The manual's examples are run as they are written."""

import json
import re
import shutil

from PIL import Image

from platewatch import Event
from platewatch.config import Stages
from platewatch.config_file import load_config
from tools.data import ROOT


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[1]


def test_the_config(tmp_path):
    (tmp_path / "gate.toml").write_text(example("configure.md", "toml"))
    assert load_config(tmp_path / "gate.toml").regions == ("uk", "site")


def test_the_event():
    text = example("events.md", "json")
    assert json.loads(Event.model_validate_json(text).to_json()) == json.loads(text)


def test_the_python_api(photo, clip, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Image.open(photo).save("car.jpg")
    shutil.copy(clip, "gate.mp4")
    exec(example("commands.md", "python"))
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 3 and all("AB12CDE" in line for line in lines)


def test_every_stage_is_described():
    page = (ROOT / "docs/pipeline.md").read_text()
    assert re.findall(r"^\| `(\w+)` \|", page, re.M) == list(Stages.model_fields)
