"""Labelled stills and gate clips made from the validation split: `python -m tools.validation`.

The plates are real; their size, motion and coding are simulated. The folders that it writes
under build/validation can be given to `platewatch evaluate`.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from rich.progress import track

from platewatch.geometry import quad_of
from tools import data
from tools.synth import camera
from tools.synth.clip import Drive, film, road, save
from tools.train.survey import corners_of

FOLDER = data.BUILD / "validation"
_SIZE = 288, 224
_PASS_S, _GAP_S = 1.4, 0.6
_CLIPS, _VEHICLES = 28, 55
_HIDDEN_CLIP = _CLIPS - 1  # its plates are half hidden, as behind a post or a tow ball


def _write_index(folder: Path, rows: Iterable[dict[str, Any]]) -> None:
    (folder / "index.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def _crops() -> list[data.Photo]:
    """One picture of each text."""
    return list({photo.texts[0]: photo for photo in data.plates("validation")}.values())


def _width_px(rng: Random, photo: data.Photo, pitch_px: tuple[float, float]) -> float:
    width = rng.uniform(*pitch_px) * max(5, *map(len, photo.rows)) / 0.85
    return min(photo.boxes[0][2], width)


def _half_hidden(rng: Random, photo: data.Photo) -> np.ndarray:
    grey = photo.grey.copy()
    camera.hide_part(rng, grey, corners_of(photo), np.full_like(grey, rng.randint(10, 160)))
    return grey


def _still(rng: Random, photo: data.Photo, path: Path, kind: str) -> dict[str, Any]:
    """The crop on a road: as it is, as a small and coarsely coded plate, or half hidden."""
    small = kind == "small"
    grey = _half_hidden(rng, photo) if kind == "hidden" else photo.grey
    zoom = _width_px(rng, photo, (4, 8)) / photo.boxes[0][2] if small else 1
    crop = cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    image = cv2.copyMakeBorder(crop, 24, 24, 32, 32, cv2.BORDER_REPLICATE)
    cv2.imwrite(str(path), camera.jpeg(rng, image) if small else image)
    box = np.multiply(photo.boxes[0], zoom) + np.array([32, 24, 0, 0])
    return {"file": path.name, "plates": [{"text": photo.texts[0], "box": box.tolist()}]}


def drives_of(number: int) -> list[tuple[str, Drive]]:
    """The plates of one clip, each with its text."""
    rng, drives = Random(number), []
    order = Random(0).sample(_crops(), len(_crops())) * 4
    for i, photo in enumerate(order[number * _VEHICLES :][:_VEHICLES]):
        start_s, width = i * (_PASS_S + _GAP_S), _width_px(rng, photo, (4.5, 12))
        x, end_x = rng.uniform(110, 180), rng.uniform(100, 190)
        route = [
            (start_s, x, 25, width * rng.uniform(0.5, 0.8)),
            (start_s + _PASS_S - 0.2, end_x, 175, width),
            (start_s + _PASS_S, end_x, 290, width),
        ]
        grey = _half_hidden(rng, photo) if number == _HIDDEN_CLIP else photo.grey
        layer = cv2.merge([grey, np.full_like(grey, 255)])
        drives.append((photo.texts[0], Drive(layer, quad_of(photo.boxes[0]), route)))
    return drives


def _clip(number: int, path: Path) -> dict[str, Any]:
    drives = drives_of(number)
    frames = film(road(_SIZE), [drive for _, drive in drives], len(drives) * (_PASS_S + _GAP_S))
    save(path, frames, crf=22 + number * 7 % 10)
    passes = [{"text": t, "first_s": d.route[0][0], "last_s": d.route[-1][0]} for t, d in drives]
    return {"file": path.name, "passes": passes}


def main() -> None:
    rng = Random(0)
    for name in ("stills", "small", "hidden", "clips", "scenes"):
        (FOLDER / name).mkdir(parents=True, exist_ok=True)
    for name, every in (("stills", 1), ("small", 1), ("hidden", 10)):
        rows = [
            _still(rng, photo, FOLDER / name / f"{i}.png", name)
            for i, photo in enumerate(_crops()[::every])
        ]
        _write_index(FOLDER / name, rows)
    scenes = [
        {
            "file": str(p.path),
            "plates": [
                {"text": t or None, "box": b} for t, b in zip(p.texts, p.boxes, strict=True)
            ],
        }
        for p in data.scenes("validation")
    ]
    _write_index(FOLDER / "scenes", scenes)
    clips = [_clip(i, FOLDER / "clips" / f"{i}.mp4") for i in track(range(_CLIPS), "clips")]
    _write_index(FOLDER / "clips", clips)


if __name__ == "__main__":
    main()
