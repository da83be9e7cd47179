"""A family of stroke-drawn typefaces like the dies that stamp plates, which no open font copies.

A glyph is strokes, split by `|`, on a 10 by 10 grid; `r` rounds a corner. Each character lists
the forms that dies give it.
"""

from random import Random

import cv2
import numpy as np

_RING = "5,0 10,0r 10,10r 0,10r 0,0r 5,0"
_BOWL = "0,10 0,0 10,0r 10,5.4r 0,5.4"
_ARC = "10,2.4 10,0r 0,0r 0,10r 10,10r"
_SIX = ["9.6,1.8 9.6,0r 0,0r 0,10r 10,10r 10,4.4r 0,4.4", "7,0 0,2.5r 0,10r 10,10r 10,4.3r 0.4,4.3",
        "6.5,0 0,6r 0,10r 10,10r 10,4.2r 2.2,4.2", "8,0 0,0r 0,10r 10,10r 10,4.4r 0,4.4",
        "9.4,1.4 9,0r 0,0r 0,10r 10,10r 10,4.2r 0,4.2r 0,7"]  # fmt: skip
FORMS = {
    "A": ["0,10 5,0 10,10|1.6,7.2 8.4,7.2", "0,10 4,0 6,0 10,10|1.2,7.4 8.8,7.4",
          "0,10 0,4.5 5,0 10,4.5 10,10|0,6.8 10,6.8", "0,10 4.4,0 5.6,0 10,10|1.6,6.6 8.4,6.6"],
    "B": ["0,5 0,0 9.5,0r 9.5,5r 0,5|0,5 10,5r 10,10r 0,10 0,5",
          "0,5 0,0 9,0r 9,4.8r 0,4.8|0,4.8 10,4.8r 10,10r 0,10 0,5",
          "0,5 0,0 10,0r 10,4r 7,5 0,5|7,5 10,6r 10,10r 0,10 0,5",
          "1.8,0 1.8,10|0,0 10,0r 10,5r 2,5|2,5 10,5r 10,10r 0,10"],
    "C": [_ARC + " 10,7.6", "9.5,0 0,0r 0,10r 9.5,10", "10,1.6 10,0r 0,0r 0,10r 10,10r 10,8.4"],
    "D": ["0,5 0,0 10,0r 10,10r 0,10 0,5"] * 2 + ["1.8,0 1.8,10|0,0 10,0r 10,10r 0,10"],
    "E": ["10,0 0,0 0,10 10,10|0,5 7,5", "10,0 0,0 0,10 10,10|0,5 9,5"],
    "F": ["10,0 0,0 0,10|0,5 7,5", "10,0 0,0 0,10|0,5 9,5"],
    "G": [_ARC + " 10,5.4 5.5,5.4", _ARC + " 10,6 6,6", "9,0 0,0r 0,10r 10,10 10,5 6,5"],
    "H": ["0,0 0,10|10,0 10,10|0,5 10,5"],
    "I": ["5,0 5,10", "5,0 5,10|2,0 8,0|2,10 8,10", "5,0 5,10|3,0 7,0|3,10 7,10"],
    "J": ["10,0 10,10r 0,10r 0,7.2", "9,0 9,10r 0,10", "4,0 10,0 10,10r 0,10r 0,7.8"],
    "K": ["0,0 0,10|9.5,0 0,6.4|3.4,4.2 10,10", "0,0 0,10|10,0 2.5,5 10,10|0,5 2.5,5"],
    "L": ["0,0 0,10 10,10"],
    "M": ["0,10 0,0 5,6 10,0 10,10", "0,10 0,0 5,4.4 10,0 10,10", "0,10 0,0 5,8.5 10,0 10,10",
          "0,10 0,0 1.4,0 5,7 8.6,0 10,0 10,10"],
    "N": ["0,10 0,0 10,10 10,0", "0,10 0,0|0,1 10,9|10,10 10,0"],
    "O": [_RING],
    "P": [_BOWL],
    "Q": [_RING + "|5.5,7 10,10.3", _RING + "|5,7.6 8,11", _RING + "|5,6.4 9,9.6"],
    "R": [_BOWL + "|5,5.4 10,10", _BOWL + "|3.4,5.4 9.6,10", _BOWL + "|3,5.4 10,5.4r 10,10"],
    "S": ["10,2.2 10,0r 0,0r 0,4.4r 10,5.6r 10,10r 0,10r 0,7.8",
          "10,1.8 10,0r 0,0r 0,5r 10,5r 10,10r 0,10r 0,8.2",
          "9.6,1.6 9,0r 0,0r 0,3.8r 10,6r 10,10r 1,10r 0,8.4"],
    "T": ["0,0 10,0|5,0 5,10"],
    "U": ["0,0 0,10r 10,10r 10,0"],
    "V": ["0,0 5,10 10,0", "0,0 4.2,10 5.8,10 10,0", "0,0 0,4 5,10 10,4 10,0"],
    "W": ["0,0 2.2,10 5,2.5 7.8,10 10,0", "0,0 0,10 5,5 10,10 10,0", "0,0 2,10 5,0.5 8,10 10,0",
          "0,0 0.4,5 2,10 5,4 8,10 9.6,5 10,0", "0,0 0,10 1.4,10 5,3.4 8.6,10 10,10 10,0"],
    "X": ["0,0 10,10|10,0 0,10"],
    "Y": ["0,0 5,5.4 10,0|5,5.4 5,10", "0,0 5,4.4 10,0|5,4.4 5,10"],
    "Z": ["0,0 10,0 0,10 10,10", "0,0 10,0 10,1 0,9 0,10 10,10"],
    "0": [_RING] * 5 + [_RING + "|8.6,1.4 1.4,8.6"],
    "1": ["5,0 5,10", "2.4,1.6 5.6,0 5.6,10", "2,1.4 5,0 5,10|1.6,10 8.4,10", "2.6,0 5.6,0 5.6,10",
          "1,3 6.5,0 6.5,10", "2.4,0.2 5,0 5,10|2,10 8,10", "2.6,1 5,0 5,10|2.4,10 7.6,10"],
    "2": ["0,2.4 0,0r 10,0r 10,4r 0,10 10,10", "0,2.2 0,0r 10,0r 10,4.4r 0,6.6r 0,10 10,10",
          "0,2 0,0r 10,0r 10,5r 0,5r 0,10 10,10", "0,1.8 1,0r 10,0r 10,3.6r 0,9 0,10 10,10"],
    "3": ["0,2 0,0r 9.6,0r 9.6,4.8r 4,4.8|4,4.8 10,4.8r 10,10r 0,10r 0,8",
          "0,0 9.6,0 4,4.2 10,4.2r 10,10r 0,10r 0,8",
          "0.5,0 10,0r 10,5r 3,5|3,5 10,5r 10,10r 0,10"],
    "4": ["7.6,10 7.6,0 0,7.2 10,7.2", "5,0 0,7.4 10,7.4|7.4,4.4 7.4,10",
          "7.6,10 7.6,0 6.4,0 0,6.4 0,7.2 10,7.2", "1,0 0,6.6 10,6.6|7.6,1.5 7.6,10"],
    "5": ["9.4,0 0.4,0 0.4,4.2 10,4.2r 10,10r 0,10r 0,8", "9.4,0 0.5,0 0.5,4.2 10,4.2r 10,10r 0,10",
          "9,0 1.2,0 0.4,4.8|0.4,4.8 2.5,3.7r 10,3.7r 10,10r 1,10r 0,8.4"],
    "6": _SIX,
    "7": ["0,0 10,0 3.4,10", "0,1.8 0,0 10,0 3.6,10", "0,0 10,0 10,1 4,5.5r 4,10"],
    "8": ["5,0 9.5,0r 9.5,4.8r 0.5,4.8r 0.5,0r 5,0|5,4.8 10,4.8r 10,10r 0,10r 0,4.8r 5,4.8",
          "5,0 10,0r 10,5r 0,5r 0,0r 5,0|5,5 10,5r 10,10r 0,10r 0,5r 5,5",
          "5,0 9.4,0r 9.4,3.6r 0,5.8r 0,10r 10,10r 10,5.8r 0.6,3.6r 0.6,0r 5,0"],
    "9": _SIX,  # drawn upside down
}  # fmt: skip
_SUPERSAMPLE = 3


def stroke_face(rng: Random, height: int) -> dict[str, np.ndarray]:
    """One random member of the family: each character as an ink mask `height` pixels tall."""
    tall = height * _SUPERSAMPLE
    wide = tall * rng.uniform(0.4, 0.58)
    pen = round(tall * rng.uniform(0.085, 0.16))
    radius = wide * rng.uniform(0.2, 0.55)
    waist = rng.uniform(4.6, 5.2)
    steps = 7
    if rng.random() < 0.1:  # corners cut off straight
        steps, radius = 2, wide * rng.uniform(0.1, 0.2)
    face = {}
    for character, forms in FORMS.items():
        width = wide * (rng.uniform(1, 1.2) if character in "MW" else rng.uniform(0.96, 1.04))
        canvas = np.zeros((tall, round(width) + 2), np.uint8)
        rounding = radius * (rng.uniform(1, 1.6) if character in "OQ" else 1)
        middle = rng.gauss(5, 0.2), waist + rng.gauss(0, 0.15)  # no two dies are cut alike
        for stroke in rng.choice(forms).split("|"):
            items = stroke.split()
            points = np.array([item.rstrip("r").split(",") for item in items], float)
            for axis, at in enumerate(middle):
                points[:, axis] = np.interp(points[:, axis], (0, 5, 10), (0, at, 10))
            points = points / 10 * (width - pen, tall - pen) + pen / 2
            path = _round_corners(points, [item[-1] == "r" for item in items], rounding, steps)
            cv2.polylines(canvas, [path.round().astype(np.int32)], False, 255, pen)
        left, _, inked, _ = cv2.boundingRect(canvas)
        canvas = canvas[:, left : left + inked]
        glyph = cv2.resize(canvas, (inked // _SUPERSAMPLE, height), interpolation=cv2.INTER_AREA)
        face[character] = glyph[::-1, ::-1] if character == "9" else glyph
    return face


def _round_corners(
    points: np.ndarray, round_at: list[bool], radius: float, steps: int
) -> np.ndarray:
    path = []
    t = np.linspace(0, 1, steps)[:, None]
    for i, point in enumerate(points):
        if not round_at[i]:
            path.append(point[None])
            continue
        ends = []
        for j in (i - 1, i + 1):
            length = float(np.linalg.norm(points[j] - point))
            reach = min(radius, length / 2 if round_at[j] else length)
            ends.append(point + (points[j] - point) * reach / length)
        path.append((1 - t) ** 2 * ends[0] + 2 * t * (1 - t) * point + t**2 * ends[1])
    return np.concatenate(path)
