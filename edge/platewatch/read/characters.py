"""The papers' reader: cut the plate into characters and classify each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import cv2
import numpy as np

from platewatch.formats import ALPHABET, Formats, places_of
from platewatch.geometry import grow, part_of, quad_of, size_of, straighten
from platewatch.read.hybrid_cnn import NOT_A_CHARACTER, HybridCnn, cut_patches
from platewatch.read.reading import Reading, spelt
from platewatch.read.segment import (
    MARGIN_PX,
    TEXT_PX,
    Row,
    binary_of,
    find_rows,
    places_by_format,
    places_by_projection,
    text_bands,
)
from platewatch.read.sequence import COLUMNS
from platewatch.read.svm import Svms, pitch_of, svm_features

_MIN_PITCH_PX, _PITCH_PX = 0.3 * TEXT_PX, 0.56 * TEXT_PX
_MIN_CHANCE = 0.15  # a doubtful place stays in the lattice, where the format may drop it
_MISPLACED_ODDS = 20
_SVM_SHARE = 0.25
_LAYOUTS_TRIED = 3
_STROKES = [ALPHABET.index(c) for c in "1I"]  # what railings and borders also look like


@dataclass(frozen=True)
class CutRow:
    row: Row
    centres: list[float]
    probabilities: np.ndarray
    """(centres, the alphabet and "not a character")."""

    @property
    def quad(self) -> np.ndarray:
        """Where the text lies in the picture."""
        height, width = self.row.strip.shape
        half = pitch_of(self.centres) / 2
        left, right = (self.centres[0] - half) / width, (self.centres[-1] + half) / width
        return part_of(self.row.quad, (left, MARGIN_PX / height, right - left, TEXT_PX / height))


def evidence(probabilities: np.ndarray) -> float:
    """Yang's product of character probabilities (4.3), as a logarithm.

    Each factor is divided by what clutter scores, or the shortest candidate would always win.
    """
    best = probabilities[:, :NOT_A_CHARACTER].argmax(1)
    gains = np.log(_sureness(probabilities) / 0.4)
    return float(np.where(np.isin(best, _STROKES), np.minimum(gains, 0.15), gains).sum())


def _sureness(probabilities: np.ndarray) -> np.ndarray:
    """The likeliest two characters together, since a look-alike is no sign of clutter."""
    return np.sort(probabilities[:, :NOT_A_CHARACTER], 1)[:, -2:].sum(1) + 1e-6


class CharacterReader:
    def __init__(self, formats: Formats, svms: bool) -> None:
        self._cnn = HybridCnn()
        self._with_svms = svms
        self._shapes = list(formats.shapes.values())
        self._layouts = sorted(formats.layouts, key=lambda layout: -formats.layouts[layout])

    @cached_property
    def _svms(self) -> Svms:
        return Svms()

    def read(self, image: np.ndarray, quad: np.ndarray) -> Reading:
        rows = self.cut(image, quad)
        characters = np.concatenate(
            [np.zeros((0, NOT_A_CHARACTER + 1)), *(r.probabilities for r in rows)]
        )
        plate = 1 / (1 + math.exp(min(50, 2 * (2.2 - evidence(characters)))))
        if self._with_svms and plate > 0.1:
            opinions = np.concatenate(
                [
                    self._svm_opinion(r.row.strip, r.centres, pitch_of(r.centres), r.probabilities)
                    for r in rows
                ]
            )
            letters = characters[:, :NOT_A_CHARACTER]
            blend = (letters + 1e-6) ** (1 - _SVM_SHARE) * (opinions + 1e-3) ** _SVM_SHARE
            letters[:] = blend * (letters.sum(1) / blend.sum(1))[:, None]
        outline = self._outline(rows) if rows else quad
        return Reading(spelt(characters), plate, plate, size_of(outline)[0], outline=outline)

    def _outline(self, rows: list[CutRow]) -> np.ndarray:
        """The plate about the text, as tall as the likeliest shape makes it."""
        quads = [row.quad for row in rows]
        widest = max(quads, key=lambda quad: size_of(quad)[0])
        width, height = size_of(widest)
        if len(rows) == 2:
            above = float((widest - quads[0])[:, 1].mean()) / height
            below = float((quads[1] - widest)[:, 1].mean()) / height
            return part_of(widest, grow((0, -above, 1, 1 + above + below), 0.06, 0.06))
        aspects = [shape.aspect for shape in self._shapes if shape.rows == 1] or [4.6]
        aspect = min(aspects, key=lambda aspect: abs(aspect - 1.3 * (width / height - 2.2)))
        tall = float(np.clip(1.14 * width / aspect / height, 1.25, 2.1))
        return part_of(widest, grow((0, 0, 1, 1), 0.07, (tall - 1) / 2))

    def cut(self, image: np.ndarray, quad: np.ndarray) -> list[CutRow]:
        """The plate's rows, in whichever polarity gives characters."""
        width, height = size_of(quad)
        most_rows = max(shape.rows for shape in self._shapes) if width < 3 * height else 1
        alternations = min(s.min_alternations for s in self._shapes if s.rows >= most_rows)
        best: list[CutRow] = []
        for flip in (False, True):
            rows = [self._cut_row(r) for r in find_rows(image, quad, alternations, most_rows, flip)]
            best = max(best, [row for row in rows if len(row.centres) > 1], key=_total_evidence)
            if not 0.8 < _total_evidence(best) < 3.5:
                break
        return best

    def _cut_row(self, row: Row) -> CutRow:
        classes: dict[int, np.ndarray] = {}

        def choose(places: Sequence[float]) -> CutRow:
            if new := sorted({2 * round(x / 2) for x in places} - set(classes)):
                classes.update(
                    zip(new, self._cnn.classify(cut_patches(row.strip, new)), strict=True)
                )
            centres = sorted(classes)
            table = np.reshape([classes[x] for x in centres], (-1, NOT_A_CHARACTER + 1))
            gains = np.log(_sureness(table) / _MIN_CHANCE).tolist()
            chosen = _best_spaced(centres, gains, _MIN_PITCH_PX)
            chosen = _best_spaced(centres, gains, 0.62 * pitch_of([centres[i] for i in chosen]))
            return CutRow(row, [centres[i] for i in chosen], table[chosen])

        cut = choose(places_by_projection(row.strip))
        if len(cut.centres) >= 3 and _has_doubt(cut):
            count = len(cut.centres)
            layouts = [each for each in self._layouts if 0 <= len(places_of(each)) - count <= 2]
            left, right = cut.centres[0], cut.centres[-1]
            cut = choose(places_by_format(left, right, layouts[:_LAYOUTS_TRIED]))
        return _doubt_the_misplaced(cut) if len(cut.centres) > 4 else cut

    def _svm_opinion(
        self, strip: np.ndarray, centres: Sequence[float], pitch_px: float, cnn: np.ndarray
    ) -> np.ndarray:
        """The CNN's mass on digits weighs the digit SVM against the letter SVM."""
        digits = cnn[:, :10].sum(1) / (cnn[:, :NOT_A_CHARACTER].sum(1) + 1e-9)
        return self._svms.classify(svm_features(strip, centres, pitch_px), digits)

    def second_opinion(self, reading: Reading, places: list[int]) -> np.ndarray | None:
        """On some of the characters that the sequence reader placed in a one-row crop.

        Gives log probabilities, (the CNN and the SVMs, places, alphabet); or None if the
        crop has two rows or its text band does not show.
        """
        if reading.crop is None or len(reading.peaks) < 2 or reading.peaks[-1] >= COLUMNS:
            return None
        view = cv2.resize(reading.crop, (160, 56))
        binary, inverted = binary_of(view)
        for top, bottom in text_bands(binary, 6, 1):
            margin = (bottom - top) * MARGIN_PX / TEXT_PX
            band = quad_of((0, top - margin, 160, bottom - top + 2 * margin))
            length = round(_PITCH_PX * COLUMNS / median(np.diff(reading.peaks).tolist()))
            strip = straighten(
                255 - view if inverted else view, band, (length, TEXT_PX + 2 * MARGIN_PX)
            )
            centres = [(reading.peaks[place] + 0.5) * length / COLUMNS for place in places]
            cnn = self._cnn.classify(cut_patches(strip, centres))
            svms = self._svm_opinion(strip, centres, _PITCH_PX, cnn) if self._with_svms else cnn * 0
            return np.log(np.stack([cnn[:, :NOT_A_CHARACTER], svms[:, :NOT_A_CHARACTER]]) + 0.01)
        return None


def _total_evidence(rows: list[CutRow]) -> float:
    return sum(evidence(row.probabilities) for row in rows)


def _has_doubt(cut: CutRow) -> bool:
    """An unsure character, or a gap that could hold one."""
    return _sureness(cut.probabilities).min() < 0.7 or np.diff(cut.centres).max() > 1.75 * pitch_of(
        cut.centres
    )


def _doubt_the_misplaced(cut: CutRow) -> CutRow:
    """Characters keep one pitch. A mark squeezed between two, or far from all, is seldom one."""
    steps = np.diff(cut.centres) / pitch_of(cut.centres)
    before, after = np.r_[np.inf, steps], np.r_[steps, np.inf]
    narrow = np.isin(cut.probabilities.argmax(1), _STROKES)
    squeezed = (before + after < 1.8) & ~narrow & ~np.roll(narrow, 1) & ~np.roll(narrow, -1)
    table = cut.probabilities.copy()
    table[squeezed | (np.minimum(before, after) > 1.9), NOT_A_CHARACTER] *= _MISPLACED_ODDS
    return CutRow(cut.row, cut.centres, table / table.sum(1, keepdims=True))


def _best_spaced(places: Sequence[float], gains: Sequence[float], apart: float) -> list[int]:
    """Indices of the sorted places, at least `apart` from each other, with the most gain."""
    best: list[tuple[float, list[int]]] = [(0.0, [])]
    free = 0
    for i, place in enumerate(places):
        while place - places[free] >= apart:
            free += 1
        gain, chosen = best[free]
        best.append(max(best[-1], (gain + gains[i], [*chosen, i])))
    return best[-1][1]
