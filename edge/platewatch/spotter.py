"""Locating, verifying and reading within one picture: what stills and video have in common."""

import itertools
from dataclasses import dataclass, replace

import cv2
import numpy as np

from platewatch.config import Config
from platewatch.formats import SHAPES, Formats
from platewatch.geometry import Box, Found, box_of, cut, distinct, iou, overlap, quad_of, size_of
from platewatch.locate.cascade import Cascades
from platewatch.locate.contours import find_contours
from platewatch.locate.finder import Finder
from platewatch.read.characters import CharacterReader
from platewatch.read.decide import Judge
from platewatch.read.reading import Reading
from platewatch.read.sequence import SequenceReader
from platewatch.verify.borders import find_borders, has_plate_aspect
from platewatch.verify.peaks import find_peaks

_SWEEP_SCORE, _CLOSE_UP_SCORE = 0.35, 0.4  # lower finds more plates, at a reading for each mistake
_SURE_SCORE = 0.65  # the finder's word then stands without verification: the text may be burnt out
_MOST_FOUND = 32
_MIN_VIEW_PX = 8
_CASCADE_WIDTH = 1.6  # times the finder's least width: the papers' reader needs larger plates


@dataclass(frozen=True)
class Sighting(Found):
    reading: Reading | None = None

    @property
    def box(self) -> Box:
        return box_of(self.quad)


class Spotter:
    """Holds the models. Not for two threads."""

    def __init__(self, config: Config, medium: str) -> None:
        """`medium` is "still" or "video"."""
        cv2.setNumThreads(config.threads)
        self._stages = stages = config.active
        self._min_width_px = config.thresholds.min_width_px
        self._most_proposals = 12 if medium == "still" else 2
        formats = Formats(config.regions, config.formats)
        self._shapes = SHAPES if stages.finder else formats.shapes
        self._finder = Finder(config.threads) if stages.finder else None
        self._cascades = Cascades(self._shapes) if stages.cascade else None
        sequence = SequenceReader() if stages.sequence_reader else None
        self.characters = CharacterReader(formats, stages.svms) if stages.hybrid_cnn else None
        reader = sequence or self.characters
        assert reader, "the config leaves a reader on"
        self.read = reader.read
        self.judge = Judge(stages, formats, sequence, self.characters, medium)

    def sweep(
        self, image: np.ndarray, area: Box, known: tuple[Box, ...] = (), coarseness: float = 1
    ) -> list[Sighting]:
        """Every plate in the area but the `known` ones, read; best first.

        `coarseness` multiplies the least width that the finder looks for.
        """
        if not self._finder:
            widths = max(_CASCADE_WIDTH * self._min_width_px, image.shape[1] / 30), area[2]
            boxes = [b for b in self.propose(image, area, *widths) if _is_new(b, known)]
            return self._vote(image, boxes, self._most_proposals)
        sightings = []
        for quad in self._find(image, area, coarseness * self._min_width_px):
            if _is_new(box_of(quad), known) and (near := self._close_up(image, quad)):
                reading = self.read(image, near.quad)
                if reading.plate > 0.5 and _is_new(near.box, known):
                    sightings.append(Sighting(near.quad, near.score * reading.plate, reading))
        return distinct(sightings)

    def follow(
        self,
        image: np.ndarray,
        expected: np.ndarray,
        area: Box,
        thorough: bool = True,
        proven: bool = False,
    ) -> Sighting | None:
        """The plate that a track expects, sought in its region of interest (Ajanthan III-C).

        If not `thorough`, the finder's first look is the only one. A plate that is `proven`
        to be one needs no verifying again.
        """
        width, height = size_of(expected)
        if self._finder:
            if (near := self._close_up(image, expected, proven)) or not thorough:
                return near
            for quad in self._find(image, area, 0.5 * width)[:1]:
                if near := self._close_up(image, quad):
                    return near
        boxes = self.propose(image, area, 0.8 * width, 1.3 * width, width / height)
        boxes.sort(key=lambda box: -iou(box, box_of(expected)))
        tried = (self._vote(image, [box], 1) for box in boxes[: 1 + thorough])
        found = next(itertools.chain.from_iterable(tried), None)
        # What the finder does not see is followed, but is no proof of a plate.
        return replace(found, score=_CLOSE_UP_SCORE) if found and self._finder else found

    def propose(
        self,
        image: np.ndarray,
        area: Box,
        narrowest: float,
        widest: float,
        aspect: float | None = None,
    ) -> list[Box]:
        """The cascades' boxes and the contours', taking turns."""
        view, (left, top) = cut(image, area)
        if min(view.shape) < _MIN_VIEW_PX:
            return []
        cascade = self._cascades.find(view, narrowest, widest, aspect) if self._cascades else []
        contours = find_contours(view, narrowest, widest) if self._stages.contours else []
        turns = itertools.chain.from_iterable(itertools.zip_longest(cascade, contours))
        return [(x + left, y + top, w, h) for x, y, w, h in filter(None, turns)]

    def _find(self, image: np.ndarray, area: Box, narrowest: float) -> list[np.ndarray]:
        assert self._finder
        view, origin = cut(image, area)
        if min(view.shape) < _MIN_VIEW_PX:
            return []
        found = self._finder.sweep(view, narrowest, _SWEEP_SCORE)[:_MOST_FOUND]
        return [each.quad + np.asarray(origin, np.float32) for each in found]

    def outline(self, image: np.ndarray, box: Box) -> np.ndarray:
        return find_borders(image, box).quad if self._stages.borders else quad_of(box)

    def verify(self, image: np.ndarray, quad: np.ndarray) -> bool:
        """The aspect test and the statistical filter, for any shape that the quad may be."""
        shapes = [
            shape
            for shape in self._shapes.values()
            if not self._stages.borders or has_plate_aspect(quad, shape)
        ]
        if not (shapes and self._stages.peaks):
            return bool(shapes)
        return len(find_peaks(image, quad)) >= min(s.min_peaks for s in shapes)

    def _close_up(
        self, image: np.ndarray, quad: np.ndarray, proven: bool = False
    ) -> Sighting | None:
        assert self._finder
        found = self._finder.close_up(image, quad, _CLOSE_UP_SCORE)
        if found and iou(box_of(found.quad), box_of(quad)) < 0.6:  # it was off the window's centre
            found = self._finder.close_up(image, found.quad, _CLOSE_UP_SCORE)
        if found and (proven or found.score >= _SURE_SCORE or self.verify(image, found.quad)):
            return Sighting(found.quad, found.score)
        return None

    def _vote(self, image: np.ndarray, boxes: list[Box], most: int) -> list[Sighting]:
        """Reads the first `most` verified boxes and lets their characters choose (Yang 4.3)."""
        sightings: list[Sighting] = []
        for box in boxes:
            settled = tuple(s.box for s in sightings if s.reading and _is_settled(s.reading))
            if not _is_new(box, settled) or not self.verify(
                image, quad := self.outline(image, box)
            ):
                continue
            reading = self.read(image, quad)
            if reading.legible > 0.5:
                outline = quad if reading.outline is None else reading.outline
                sightings.append(Sighting(outline, reading.legible, reading))
            if not (most := most - 1):
                break
        return distinct(sightings)


def _is_settled(reading: Reading) -> bool:
    return len(reading.text) >= 7 and reading.sureness.min() > 0.9


def _is_new(box: Box, known: tuple[Box, ...]) -> bool:
    return all(overlap(box, other) < 0.5 for other in known)
