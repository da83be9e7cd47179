"""Reading single pictures."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from platewatch.capture.frame import to_grey
from platewatch.capture.still import load_image
from platewatch.config import Config
from platewatch.geometry import bounds, iou, part_of, pixel_box, quad_of
from platewatch.read.reading import SURE, Reading
from platewatch.spotter import Sighting, Spotter

_MIN_CONFIDENCE = 0.05  # under this, a text is noise and not a guess
_MIN_CROP_PX = 6
# A second and third look, framed a little differently, outvote a slip of the first.
_FRAMINGS = (-0.025, -0.06, 1.05, 1.12), (0.0, 0.05, 1.0, 0.9)


@dataclass(frozen=True)
class Plate:
    text: str
    confidence: float
    """The probability that the whole text is right."""
    box: tuple[int, int, int, int]
    """x, y, width and height in pixels."""
    corners: np.ndarray = field(repr=False, compare=False)
    """(4, 2), clockwise from the plate's top left."""


class Reader:
    """Finds and reads the plates in a picture. Give each thread its own."""

    def __init__(self, config: Config | None = None) -> None:
        self.spotter = Spotter(config or Config(), "still")

    def read(self, image: np.ndarray | str | os.PathLike[str], crop: bool = False) -> list[Plate]:
        """The plates in a file or array (grey, BGR or BGRA), surest first.

        With `crop`, the picture is taken to be one plate, with or without a margin.
        Raises PlatewatchError if it is no picture.
        """
        grey = to_grey(load_image(Path(image)) if isinstance(image, str | os.PathLike) else image)
        plates = []
        for quad, readings in self.look(grey, crop):
            verdict = self.spotter.judge.decide(readings)
            if verdict.confidence >= _MIN_CONFIDENCE:
                box = pixel_box(quad, grey.shape)
                plates.append(Plate(verdict.text, round(verdict.confidence, 4), box, quad))
        return sorted(plates, key=lambda plate: -plate.confidence)

    def look(self, grey: np.ndarray, crop: bool) -> list[tuple[np.ndarray, list[Reading]]]:
        """Each plate's corners, with the readings that its text is decided from."""
        if crop:
            height, width = grey.shape
            may_be_plate = height >= _MIN_CROP_PX and 0.3 < width / height < 12
            return [self._look_at_crop(grey)] if may_be_plate else []
        sightings = self.spotter.sweep(grey, bounds(grey))
        return [(each.quad, self._readings(grey, each)) for each in sightings]

    def _readings(self, grey: np.ndarray, sighting: Sighting) -> list[Reading]:
        first = sighting.reading or self.spotter.read(grey, sighting.quad)
        if first.legible < 0.2 or not first.peaks or first.sureness.min() > SURE:
            return [first]
        return [first, *(self.spotter.read(grey, part_of(sighting.quad, f)) for f in _FRAMINGS)]

    def _look_at_crop(self, grey: np.ndarray) -> tuple[np.ndarray, list[Reading]]:
        height, width = grey.shape
        whole = quad_of((0, 0, width, height))
        readings = self._readings(grey, Sighting(whole, 1))
        inside = self.spotter.follow(
            grey, part_of(whole, (0.1, 0.15, 0.8, 0.7)), (0, 0, width, height)
        )
        if inside and iou(inside.box, (0, 0, width, height)) > 0.15:
            return inside.quad, readings + self._readings(grey, inside)
        return whole, readings
