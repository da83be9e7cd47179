"""The manual's examples are run as they are written."""

import json
import re
import shutil
import subprocess
import sys

from PIL import Image

from platewatch import Event
from platewatch.access.lists import Lists
from platewatch.config import Stages
from platewatch.config_file import load_config
from platewatch.events import json_schema
from tests.scenes import passage, platewatch, running
from tools.data import ROOT


def example(page, language, number=0):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[number]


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


def test_the_schema_is_the_codes():
    assert json.loads((ROOT / "docs/events.schema.json").read_text()) == json.loads(json_schema())


def test_the_consumers(broker, clip):
    def local(code):
        return code.replace("BROKER", "127.0.0.1").replace("1883", str(broker.port))

    broker.start()
    piped = {"stdout": subprocess.PIPE, "text": True}
    with (
        running(["sh", "-c", "exec " + local(example("events.md", "sh", 1))], **piped) as shell,
        running([sys.executable, "-c", local(example("events.md", "python"))], **piped) as python,
    ):
        platewatch("run", clip, "--mqtt", broker.url, "--preset", "classic")
        assert json.loads(shell.communicate(timeout=20)[0])["plate"] == "AB12CDE"
        python.terminate()
        assert python.stdout.read() == "AB12CDE from a file\n"


def test_the_lists(tmp_path):
    (tmp_path / "gate.toml").write_text(example("access.md", "toml"))
    (tmp_path / "allow.csv").write_text(example("access.md", "csv"))
    match = Lists(load_config(tmp_path / "gate.toml").access).matched(passage()).match
    assert match.model_dump() == json.loads(example("access.md", "json"))


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                assert anchor in [each.replace(" ", "-") for each in headings], (page.name, anchor)
