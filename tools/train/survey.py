"""Runs the nets over the training pictures: `python -m tools.train.survey`.

It notes the corners of real plates, which are labelled with boxes only; where their characters
stand; and what the finder mistakes for plates. Both nets then train on what it noted.
"""

import json
from functools import cache

import numpy as np
from rich.progress import track

from platewatch.formats import plate_key
from platewatch.geometry import box_of, iou, overlap, quad_of
from platewatch.locate.finder import Finder
from platewatch.read.sequence import COLUMNS, SequenceReader
from tools import data
from tools.train.splice import Cell, cells_of

_PATH = data.BUILD / "survey.json"
_MISTAKES = 0.38, 0.78  # scores; a surer find is often a plate that nobody boxed


@cache
def _survey() -> dict[str, list]:
    return json.loads(_PATH.read_text()) if _PATH.exists() else {}


def _key(photo: data.Photo) -> str:
    return photo.path.relative_to(data.DATA).as_posix()


def corners_of(crop: data.Photo) -> np.ndarray:
    """The box's own, where the finder disagrees with it or no survey has been made."""
    return np.array(_survey().get(_key(crop), quad_of(crop.boxes[0])), np.float32)


def characters_of(crop: data.Photo) -> list[Cell | None]:
    """Empty unless the plate has one row, which the reader got right."""
    return _survey().get(f"{_key(crop)} characters", [])


@cache
def mistakes() -> list[tuple[data.Photo, np.ndarray]]:
    return [
        (photo, np.array(quad, np.float32))
        for photo in data.scenes("train")
        for quad in _survey().get(_key(photo), [])
    ]


def main() -> None:
    finder, reader = Finder(), SequenceReader()
    notes: dict[str, list] = {}
    for crop in track(data.plates("train") + data.plates("validation"), "corners"):
        found = finder.close_up(crop.grey, quad_of(crop.boxes[0]), 0.5)
        if found and iou(box_of(found.quad), crop.boxes[0]) > 0.6:
            notes[_key(crop)] = found.quad.tolist()
            reading = reader.read(crop.grey, found.quad)
            right = plate_key(reading.text) == plate_key(crop.texts[0])
            if right and len(reading.peaks) > 3 and reading.peaks[-1] < COLUMNS:
                notes[f"{_key(crop)} characters"] = cells_of(crop.grey, found.quad, reading)
    for scene in track(data.scenes("train"), "mistakes"):
        notes[_key(scene)] = [
            found.quad.tolist()
            for found in finder.sweep(scene.grey, 36, _MISTAKES[0])
            if found.score < _MISTAKES[1]
            and not any(overlap(box_of(found.quad), box) for box in scene.boxes)
        ]
    _PATH.parent.mkdir(exist_ok=True)
    _PATH.write_text(json.dumps(notes))


if __name__ == "__main__":
    main()
