"""The real training pictures, and the validation split that no model learns from."""

import json
import os
import zlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np

from platewatch.geometry import Box

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("PLATEWATCH_DATA", ROOT.parent / "shared" / "data"))
BUILD = ROOT / "build"
Split = Literal["train", "validation"]


@dataclass(frozen=True)
class Photo:
    path: Path
    boxes: tuple[Box, ...]
    texts: tuple[str, ...]
    """One a box; empty where the plate was not transcribed."""
    rows: tuple[str, ...] = ()
    """For a crop, its one plate's text row by row."""

    @cached_property
    def grey(self) -> np.ndarray:
        return cv2.imread(str(self.path), cv2.IMREAD_GRAYSCALE)


def _held_out(key: str) -> bool:
    return zlib.crc32(key.encode()) % 8 == 0


def _index(folder: str) -> list[dict[str, Any]]:
    index = DATA / "train" / folder / "index.jsonl"
    if not index.exists():
        raise SystemExit(f"{index} is missing: set PLATEWATCH_DATA to the training data's folder")
    return [json.loads(line) for line in index.read_text().splitlines()]


def _photo(folder: str, row: dict[str, Any]) -> Photo:
    plates = row["plates"]
    return Photo(
        DATA / "train" / folder / row["file"],
        tuple(tuple(plate["box"]) for plate in plates),
        tuple(plate.get("text", "") for plate in plates),
        tuple(plates[0].get("rows", ())),
    )


@cache
def plates(split: Split) -> list[Photo]:
    """Plate crops. One text in eight is held out, with every picture of it."""
    photos = [_photo("plates", row) for row in _index("plates")]
    return [photo for photo in photos if _held_out(photo.texts[0]) == (split == "validation")]


@cache
def scenes(split: Split) -> list[Photo]:
    """Whole scenes. One that shows a held-out text is held out too."""
    photos = [_photo("scenes", row) for row in _index("scenes")]
    return [
        photo
        for photo in photos
        if any(_held_out(text) for text in photo.texts if text) == (split == "validation")
    ]
