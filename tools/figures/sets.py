"""The test sets, and making the derived ones: `python -m tools.figures.sets`."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import cv2

from platewatch.config import Config
from platewatch.evaluate.folder import Evaluator
from platewatch.evaluate.labels import read_index
from tools.data import BUILD, DATA

DEV = DATA / "dev"
SCENES = [DEV / "scenes" / name for name in ("eu", "us", "br")]
SETS = {
    "scenes": SCENES,
    "cctv": [BUILD / "cctv" / folder.name for folder in SCENES],
    "vn+in": [DEV / "scenes/vn-two-row", DEV / "scenes/in"],
    "crops": [DEV / "crops" / name for name in ("us", "my", "cl")],
    **{f"gate{width}": [BUILD / f"gate{width}"] for width in (96, 64, 48)},
    "video": [DEV / "video"],
}
GATE96_EU = BUILD / "gate96-eu"


def tally(config: Config, folders: Iterable[Path], every: int = 1) -> Counter[str]:
    """What `platewatch evaluate` counts, over each `every`th file."""
    evaluator = Evaluator(config)
    counts: Counter[str] = Counter()
    for folder in folders:
        for labels in read_index(folder)[::every]:
            counts.update(evaluator.score(folder / labels.file, labels).counts)
    return counts


def make_cctv(source: Path, out: Path) -> None:
    """Shrinks each still to fit 704x576, and saves it as JPEG at quality 40."""
    out.mkdir(parents=True, exist_ok=True)
    lines = []
    for labels in read_index(source):
        image = cv2.imread(str(source / labels.file))
        zoom = min(1, 704 / image.shape[1], 576 / image.shape[0])
        image = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        cv2.imwrite(str(out / labels.file), image, [cv2.IMWRITE_JPEG_QUALITY, 40])
        plates = [
            {"text": p.text, "box": [n * zoom for n in p.box or ()]} for p in labels.plates or ()
        ]
        lines.append(json.dumps({"file": labels.file, "plates": plates}) + "\n")
    (out / "index.jsonl").write_text("".join(lines))


def main() -> None:
    for source, out in zip(SCENES, SETS["cctv"], strict=True):
        make_cctv(source, out)
    clips = [(width, BUILD / f"gate{width}", SCENES) for width in (96, 64, 48)]
    for width, out, folders in [*clips, (96, GATE96_EU, SCENES[:1])]:
        if not (out / "index.jsonl").exists():
            script = DATA.parent / "tools/make_passes.py"
            command = [sys.executable, script, "--width", width, "--out", out, *folders]
            subprocess.run(list(map(str, command)), check=True)


if __name__ == "__main__":
    main()
