"""Finding the characters on a plate (Yang 4.1, Ajanthan III-D).

Zero-one alternations give the rows of text, and the vertical projection, or the format's
character placement, gives the places in a row where a character may stand.
"""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from platewatch.formats import GAPS, Layout
from platewatch.geometry import grow, part_of, size_of, straighten
from platewatch.verify.peaks import turning_points

TEXT_PX, MARGIN_PX = 24, 4
"""A strip's text height, and the margin above and below it."""
_PLATE_PX = 176
_VIEW = grow((0, 0, 1, 1), 0.18, 0.2)  # a proposal may clip the text
_MIN_ROW_PX = 10  # beta (8 in the paper), at _PLATE_PX
_GAP_PITCHES = 0.45


@dataclass(frozen=True)
class Row:
    strip: np.ndarray
    """The row upright, dark on light, TEXT_PX tall between its margins."""
    quad: np.ndarray
    """Where the strip lies in the picture."""


def ink_of(image: np.ndarray, stroke_px: int) -> np.ndarray:
    """How much darker than the paper around it each pixel is."""
    return cv2.morphologyEx(image, cv2.MORPH_BLACKHAT, np.ones((stroke_px, stroke_px), np.uint8))


def binary_of(view: np.ndarray, flip: bool = False) -> tuple[np.ndarray, bool]:
    """1 for ink, and whether ink was taken to be light. `flip` takes the less likely polarity."""
    height, width = view.shape
    inverted = is_light_on_dark(view[height // 8 : -height // 8]) != flip
    ink = ink_of(255 - view if inverted else view, 15)
    middle = ink[height // 4 : -height // 4, width // 6 : -width // 6]
    return np.asarray(ink > cv2.threshold(middle, 0, 1, cv2.THRESH_OTSU)[0], np.uint8), inverted


def is_light_on_dark(plate: np.ndarray) -> bool:
    """Ink covers less of a plate than paper does, so it is the tail of the histogram."""
    height, width = plate.shape
    middle = plate[height // 6 : -height // 6, width // 8 : -width // 8].astype(np.float32)
    middle -= middle.mean(1, keepdims=True)
    return bool((middle * middle * middle).mean() > 0.15 * middle.std() ** 3)


def _shear(image: np.ndarray, slope: float, vertical: bool) -> np.ndarray:
    height, width = image.shape
    matrix = [[1, 0, 0], [slope, 1, -slope * width / 2]]
    if not vertical:
        matrix = [[1, slope, -slope * height / 2], [0, 1, 0]]
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, np.array(matrix, np.float32), (width, height), flags=flags)


def _sharpest_shear(energy: np.ndarray, most: float, vertical: bool) -> float:
    """The shear under which the rows (or columns) of `energy` differ most."""

    def sharpness(slope: float) -> float:
        sums = cv2.reduce(_shear(energy, slope, vertical), int(vertical), 0, dtype=cv2.CV_32F)
        return float(cv2.norm(sums)) * (1 - 0.01 * abs(slope) / most)

    coarse = max(np.linspace(-most, most, 7), key=sharpness)
    return float(max(coarse + most * np.array([-0.16, -0.08, 0, 0.08, 0.16]), key=sharpness))


def level_view(image: np.ndarray, quad: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The plate with a margin, turned so that its text is level; and that view's quad."""
    quad = part_of(quad, _VIEW)
    width, height = size_of(quad)
    size = _PLATE_PX, int(np.clip(_PLATE_PX * height / width, 36, 200))
    view = straighten(image, quad, size)
    strokes = cv2.convertScaleAbs(cv2.Sobel(view, cv2.CV_16S, 1, 0), alpha=0.25)
    strokes = cv2.subtract(strokes, float(strokes.mean()))[:, _PLATE_PX // 8 : -_PLATE_PX // 8]
    rise = _sharpest_shear(strokes, 0.27, vertical=True) * size[0] / size[1] / 2
    quad = np.asarray(
        quad + (quad[[3, 2, 2, 3]] - quad[[0, 1, 1, 0]]) * [[-rise], [rise], [rise], [-rise]],
        np.float32,
    )
    return straighten(image, quad, size), quad


def alternations(binary: np.ndarray) -> np.ndarray:
    """Zero-one alternations along each line of pixels."""
    return (binary[:, 1:] != binary[:, :-1]).sum(1)


def text_bands(binary: np.ndarray, min_alternations: int, most_rows: int) -> list[tuple[int, int]]:
    """Top and bottom of each row of text: a run of lines with a like number of alternations."""
    counts = alternations(binary[:, _PLATE_PX // 10 : -_PLATE_PX // 10])
    middle = counts[len(counts) // 5 : -len(counts) // 5]
    busy = counts >= max(min_alternations, 0.45 * np.sort(middle)[len(middle) * 7 // 10])
    runs = [piece for run in _runs_between(~busy) for piece in _without_small_print(binary, *run)]
    runs = sorted((r for r in runs if r[1] - r[0] >= _MIN_ROW_PX), key=lambda r: r[0] - r[1])
    return sorted(r for r in runs[:most_rows] if r[1] - r[0] >= 0.68 * (runs[0][1] - runs[0][0]))


def _without_small_print(binary: np.ndarray, top: int, bottom: int) -> list[tuple[int, int]]:
    """Splits a run where one line of pixels stops resembling the next: there, a text ends."""
    lines = binary[top:bottom, _PLATE_PX // 8 : -_PLATE_PX // 8]
    if len(lines) < 2 * _MIN_ROW_PX:
        return [(top, bottom)]
    ink = lines.sum(1)
    kept = np.r_[1, (lines[2:] & lines[:-2]).sum(1) / max(np.median(ink), 1), 1]
    return [(top + a, top + b) for a, b in _runs_between(kept < 0.22)]


def _runs_between(breaks: np.ndarray) -> list[list[int]]:
    return np.flatnonzero(np.diff(np.concatenate(([True], breaks, [True])))).reshape(-1, 2).tolist()


def find_rows(
    image: np.ndarray, quad: np.ndarray, min_alternations: int, most_rows: int, flip: bool = False
) -> list[Row]:
    """The plate's rows of text, top first. `flip` tries the less likely polarity."""
    view, quad = level_view(image, quad)
    binary, inverted = binary_of(view, flip)
    rows = []
    for top, bottom in text_bands(binary, min_alternations, most_rows):
        slant = _sharpest_shear(binary[top:bottom] * 255, 0.4, vertical=False)
        band = part_of(quad, grow((0, top / len(view), 1, (bottom - top) / len(view)), 0, 1 / 6))
        lean = (band[1] - band[0]) * slant * (bottom - top) * 2 / 3 / _PLATE_PX
        band = np.asarray(band + lean * [[-1], [-1], [1], [1]], np.float32)
        size = round(_PLATE_PX * TEXT_PX / (bottom - top)), TEXT_PX + 2 * MARGIN_PX
        strip = straighten(image, band, size)
        rows.append(Row(255 - strip if inverted else strip, band))
    return rows


def projection(strip: np.ndarray) -> np.ndarray:
    """The ink in each column, as a share of a typical stroke's."""
    ink = ink_of(strip, TEXT_PX * 2 // 3)[MARGIN_PX:-MARGIN_PX].mean(0)
    return ink / (np.sort(ink)[len(ink) * 9 // 10] + 1)


def ink_spans(strip: np.ndarray, floor: float = 0.2) -> list[list[int]]:
    """Left and right of each run of inked columns, less the plate's side borders."""
    ink = ink_of(strip, TEXT_PX * 2 // 3).astype(np.float32)
    spans = []
    for left, right in _runs_between(projection(strip) < floor):
        lines = ink[:, left:right].max(1)
        level = 0.5 * np.median(lines[MARGIN_PX:-MARGIN_PX])
        border = min(lines[:MARGIN_PX].min(), lines[-MARGIN_PX:].min()) > level
        tall = (lines[MARGIN_PX:-MARGIN_PX] > 0.4 * lines.max()).mean() > 0.7
        if tall and not border and 0.145 < (left + right) / 2 / ink.shape[1] < 0.855:
            spans.append([left, right])
    return spans


def places_by_projection(strip: np.ndarray) -> list[float]:
    """Midway between any two valleys a character's width apart, and each run of ink's middle."""
    ink = projection(strip)
    _, valleys = turning_points(ink, 0.1)
    pairs = [(a, b + 1) for a, b in itertools.combinations(valleys, 2) if b - a >= 0.3 * TEXT_PX]
    runs = _runs_between(ink < 0.25) + _runs_between(ink < 0.5)
    return [(a + b) / 2 for a, b in [*runs, *pairs] if b - a <= 1.05 * TEXT_PX]


def places_by_format(left: float, right: float, layouts: Iterable[Layout]) -> list[float]:
    """Where each layout puts its characters, if the first is at `left` and the last at `right`."""
    places = []
    for layout in layouts:
        steps = np.array([_GAP_PITCHES if place in GAPS else 1 for place in layout])
        middles = (np.cumsum(steps) - steps / 2)[steps == 1]
        places += np.interp(middles, middles[[0, -1]], (left, right)).tolist()
    return places
