import json
import shutil

import cv2
import pytest
from PIL import Image

from platewatch.capture.video import VideoFile
from tests.scenes import json_lines, platewatch


def test_demo_with_annotation(tmp_path):
    result = platewatch("demo", "--json", "--annotate", tmp_path / "out.mp4")
    passages = [e["plate"] for e in json_lines(result.stdout) if e["type"] == "passage"]
    assert passages == ["AB12CDE", "7KLM482", "SFT8515C"]
    frames = list(VideoFile(tmp_path / "out.mp4"))
    picture = frames[45].colour().astype(int)
    assert len(frames) == 280 and (picture[..., 1] - picture[..., 2] > 80).sum() > 500


def test_bad_pictures_get_a_line_each_and_the_rest_are_read(photo, tmp_path):
    Image.open(photo).save(tmp_path / "cut.jpg")
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "cut.jpg").read_bytes()[:5000])
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "words.png").write_text("hello")
    Image.new("1", (30000, 30000)).save(tmp_path / "huge.png")
    causes = {
        "missing.jpg": "No such file", "empty.jpg": "empty file", "cut.jpg": "truncated",
        "words.png": "not a picture", "huge.png": "megapixels", ".": "Is a directory",
    }  # fmt: skip
    result = platewatch("read", "--json", *causes, photo, cwd=tmp_path)
    assert result.returncode == 1
    for line, (name, cause) in zip(result.stderr.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"platewatch: {name}: ") and cause in line
    ((file, (plate,)),) = (line.values() for line in json_lines(result.stdout))
    assert (file, list(plate), plate["text"]) == (
        str(photo),
        ["text", "confidence", "box"],
        "AB12CDE",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.mp4"], "No such file"),
        (["empty.mp4"], "empty file"),
        (["words.mp4"], "not a video"),
        ([], "no source"),
        (["rtsp:/me:secret@127.0.0.1/"], "no file, nor an address"),
        (["empty.mp4", "--config", "none.toml"], "No such file"),
        (["empty.mp4", "--region", "brr"], "did you mean 'br'"),
        (["empty.mp4", "--annotate", "empty.mp4"], "overwrite"),
    ],
)
def test_run_refuses_in_one_line(tmp_path, arguments, cause):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "words.mp4").write_text("hello")
    result = platewatch("run", *arguments, cwd=tmp_path)
    (line,) = result.stderr.splitlines()
    assert result.returncode and cause in line and "secret" not in line


@pytest.mark.parametrize("preset", ["default", "classic"])
def test_annotate_and_explain_never_overwrite_an_input(photo, tmp_path, preset):
    shutil.copy(photo, tmp_path)
    result = platewatch(
        "read", "car.png", "--annotate", ".", "--explain", "--preset", preset, cwd=tmp_path
    )
    assert "AB12CDE" in result.stdout
    assert (tmp_path / "car.png").read_bytes() == photo.read_bytes()
    assert cv2.imread(str(tmp_path / "car-2.png")).std(2).max() > 50
    assert len(cv2.imread(str(tmp_path / "car-explained.png"))) >= 1000


def test_evaluate(photo, clip, tmp_path):
    box = [255, 306, 130, 28]
    rows = [{"file": str(photo), "plates": [{"text": t, "box": box}]} for t in ("AB12CDE", "ZZ99")]
    rows.append({"file": str(clip), "passes": [{"text": "AB12CDE", "first_s": 0, "last_s": 3}]})
    (tmp_path / "index.jsonl").write_text("\n\n".join(map(json.dumps, rows)))
    result = platewatch("evaluate", tmp_path, "--json", "--misses", tmp_path / "misses.png")
    (counts,) = json_lines(result.stdout)
    assert [counts[key] for key in ("plates", "exact", "located", "passes", "read")] == [
        2,
        1,
        2,
        1,
        1,
    ]
    assert cv2.imread(str(tmp_path / "misses.png")).std() > 5
    stills, clips = platewatch("evaluate", tmp_path).stdout.splitlines()
    assert "strict 50.0%" in stills and "1 wrong but sure" in stills
    assert "(1 strict), 0 wrong" in clips
