"""Vehicles driving past a fixed camera: for the demo, the tests and calibration."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np

from platewatch.formats import SHAPES, ShapeName
from platewatch.geometry import quad_of, size_of
from platewatch.show.annotate import VideoWriter
from tools.synth import camera
from tools.synth.faces import HEIGHT
from tools.synth.paint import cloud, paint
from tools.synth.plate import set_row
from tools.synth.strokes import stroke_face
from tools.synth.texts import split_rows

Waypoint = tuple[float, float, float, float]
"""Time in seconds; the plate's centre, x and y; its width."""


@dataclass(frozen=True)
class Drive:
    layer: np.ndarray
    """The vehicle: grey and alpha."""
    quad: np.ndarray
    """The plate in the layer."""
    route: Sequence[Waypoint]

    def quad_at(self, time_s: float) -> np.ndarray | None:
        """The plate in the picture; None before and after the route."""
        if not self.route[0][0] <= time_s <= self.route[-1][0]:
            return None
        times, *columns = zip(*self.route, strict=True)
        x, y, width = (np.interp(time_s, times, column) for column in columns)
        return (self.quad - self.quad.mean(0)) * width / size_of(self.quad)[0] + (x, y)

    def draw(self, scene: np.ndarray, time_s: float) -> None:
        if (target := self.quad_at(time_s)) is not None:
            camera.paste(scene, self.layer, self.quad, target)


def plain_plate(text: str, shape: ShapeName = "long", typeface: int = 5) -> np.ndarray:
    """A clean plate in one of our own typefaces, so it needs no font file."""
    face = stroke_face(Random(typeface), HEIGHT)
    width = 208 if shape == "long" else 150
    height = round(width / SHAPES[shape].aspect)
    image = np.full((height, width), 232, np.uint8)
    cv2.rectangle(image, (0, 0), (width - 1, height - 1), 40, 2)
    rows = split_rows(text) if shape == "two-row" else [text]
    tall = min(height * 0.7 / len(rows), 40)
    for i, row in enumerate(rows):
        mask, _ = set_row(Random(0), row, face)
        wide = min(mask.shape[1] * tall / HEIGHT * 1.25, width * 0.88)
        middle = height * (0.5 + 0.44 * (i - (len(rows) - 1) / 2))
        paint(image, mask, ((width - wide) / 2, middle - tall / 2, wide, tall), 25)
    return image


def car(plate: np.ndarray, route: Sequence[Waypoint], tone: int = 90) -> Drive:
    """A drawn car's front that carries the plate."""
    layer = np.zeros((470, 640, 2), np.uint8)

    def shape(points: Sequence[tuple[int, int]], grey: int) -> None:
        both = [*points, *((640 - x, y) for x, y in reversed(points))]
        cv2.fillPoly(layer, [np.array(both)], (grey, 255), cv2.LINE_AA)

    for x in (30, 520):
        cv2.rectangle(layer, (x, 380), (x + 90, 468), (18, 255), -1)
    shape([(150, 4), (75, 160), (10, 220), (6, 400), (40, 432)], tone)
    shape([(165, 22), (105, 152)], 42)
    shape([(190, 232), (215, 296)], 28)
    for x in (100, 540):
        cv2.ellipse(layer, (x, 258), (60, 26), 0, 0, 360, (235, 255), -1, cv2.LINE_AA)
    height, width = plate.shape
    left, top = 320 - width // 2, 366 - height // 2
    layer[top : top + height, left : left + width, 0] = plate
    return Drive(layer, quad_of((left, top, width, height)), route)


def road(size: tuple[int, int]) -> np.ndarray:
    width, height = size
    image = cloud(Random(0), size, 9, 95, 135)
    for top, bottom in ((0.33, 0.02), (0.67, 0.98)):
        ends = (round(top * width), 0), (round(bottom * width), height)
        cv2.line(image, *ends, 210, 4, cv2.LINE_AA)
    return image


def film(
    background: np.ndarray, drives: Sequence[Drive], duration_s: float, fps: float = 25
) -> Iterator[tuple[float, np.ndarray]]:
    """Each frame's time and picture, with a sensor's noise. Later drives are drawn in front."""
    rng = Random(0)
    for number in range(round(duration_s * fps)):
        scene = background.copy()
        for drive in drives:
            drive.draw(scene, number / fps)
        yield number / fps, camera.grain(rng, scene, 2.5)


def save(path: Path, frames: Iterator[tuple[float, np.ndarray]], crf: int = 26) -> None:
    with closing(VideoWriter(path, crf)) as writer:
        for time_s, image in frames:
            writer.write(image, time_s)
