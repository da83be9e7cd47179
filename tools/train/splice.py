"""New texts from real plates: their characters change places.

There are only some 2,700 real texts to train on, few enough for a net to learn by heart.
"""

from random import Random

import cv2
import numpy as np

from platewatch.geometry import grow, part_of, quad_of, size_of, straighten
from platewatch.read.reading import Reading
from platewatch.read.sequence import COLUMNS, WINDOW

Cell = tuple[float, float]
"""A character's left and right edge, as shares of the plate's width."""
_AROUND = grow((0, 0, 1, 1), 0.125, 0.25)
_FINE = 280  # columns in which the gaps between characters are sought
_MAX_GAP_INK = 0.55  # of a character's: any more, and the two lean over each other
_MAX_STRETCH = 1.25


def cells_of(image: np.ndarray, quad: np.ndarray, reading: Reading) -> list[Cell | None]:
    """For each character of a one-row reading; None where it has no clear gap on both sides."""
    strip = straighten(image, part_of(quad, (WINDOW[0], 0.27, WINDOW[2], 0.5)), (_FINE, 24))
    paper = np.percentile(
        strip, 85 if np.median(strip) > np.percentile(strip, (5, 95)).mean() else 15
    )
    ink = cv2.blur(np.abs(strip - paper).mean(0)[None], (3, 1))[0]
    centres = (np.array(reading.peaks) + 0.5) * _FINE / COLUMNS
    pitch = float(np.median(np.diff(centres)))
    reach = np.arange(round(0.25 * pitch), round(0.75 * pitch) + 1)
    cells: list[Cell | None] = []
    for centre in centres.round().astype(int):
        sides = [(centre + sign * reach).clip(0, _FINE - 1) for sign in (-1, 1)]
        left, right = (
            side[(ink[side] / ink.mean() + np.abs(reach / pitch - 0.5)).argmin()] for side in sides
        )
        clear = max(ink[left], ink[right]) < _MAX_GAP_INK * ink[left : right + 1].mean()
        shares = WINDOW[0] + WINDOW[2] * (np.array([left, right]) + 0.5) / _FINE
        cells.append(
            (shares[0], shares[1]) if clear and 0.8 < (right - left) / pitch < 1.25 else None
        )
    return cells


def splice(
    rng: Random, image: np.ndarray, quad: np.ndarray, text: str, cells: list[Cell | None]
) -> tuple[np.ndarray, np.ndarray, str]:
    """The straightened plate, its quad and its new text. Letters mostly stay letters."""
    width, height = size_of(quad)
    size = round(width * _AROUND[2]), round(height * _AROUND[3])
    flat = straighten(image, part_of(quad, _AROUND), size)
    spans = {
        i: slice(*(round((x - _AROUND[0]) / _AROUND[2] * size[0]) for x in cell))
        for i, cell in enumerate(cells)
        if cell
    }
    spliced, characters, mixed = flat.copy(), list(text), rng.random() < 0.15
    rows = slice(round(size[1] * 0.2), round(size[1] * 0.8))
    unused = list(spans)
    for i, target in spans.items():
        unused.remove(
            j := rng.choice([j for j in unused if mixed or text[j].isdigit() == text[i].isdigit()])
        )
        patch, hole = flat[rows, spans[j]], spliced[rows, target]
        if hole.size and 1 / _MAX_STRETCH <= patch.size / hole.size <= _MAX_STRETCH:
            shift = float(hole[:, [0, -1]].mean() - patch[:, [0, -1]].mean())
            hole[:] = (cv2.resize(patch, hole.shape[::-1]) + shift).clip(0, 255)
            characters[i] = text[j]
    plate = np.divide((-_AROUND[0], -_AROUND[1], 1, 1), _AROUND[2:] * 2) * (size * 2)
    return spliced, quad_of(tuple(plate)), "".join(characters)
