"""What stands between and beside a plate's characters, and is not part of its text."""

from random import Random

import cv2
import numpy as np

from tools.synth.faces import HEIGHT, phrase, plate_face
from tools.synth.paint import cloud, paint


def separator(rng: Random, gap: np.ndarray, kind: str) -> None:
    width, luck = gap.shape[1], rng.random()
    if width < 5:
        return
    if width > 24 and rng.random() < 0.5:
        paint(gap, picture(rng), (1, 0, width - 2, HEIGHT), rng.randint(90, 255))
    elif luck < (0.6 if kind == "-" else 0.25):
        half = rng.randint(2, min(7, width // 2))
        y = rng.choice([18, 18, 18, 35])
        gap[y : y + rng.randint(3, 5), width // 2 - half : width // 2 + half] = 255
    elif luck > 0.88:  # inspection stickers, one above the other
        count, tone = rng.randint(2, 3), rng.randint(110, 255)
        for i in range(count):
            box = 0, 2 + i * 38 / count, width, 38 / count * rng.uniform(0.6, 0.9)
            paint(gap, rng.choice([blot, shield])(rng), box, tone)
    elif luck > 0.76:  # two seals
        radius, apart = rng.randint(width // 4, width // 2), rng.randint(8, 11)
        for y in (20 - apart, 20 + apart):
            pen = rng.choice([-1, -1, 2, 3])
            cv2.circle(gap, (width // 2, y), min(radius, apart - 1), rng.randint(50, 230), pen)
    elif luck > 0.6:  # a coat of arms or a state's outline
        tall, mark = rng.randint(10, 30), rng.choice([blot, shield])(rng)
        paint(gap, mark, (0, (HEIGHT - tall) // 2, width, tall), rng.randint(90, 255))


def shield(rng: Random) -> np.ndarray:
    mask = np.zeros((24, 20), np.uint8)
    corners = np.array([[1, 1], [18, 1], [18, 14], [14, 20], [10, 22], [5, 20], [1, 14]])
    cv2.fillConvexPoly(mask, corners, rng.randint(120, 255))
    paint(mask, blot(rng), (4, 4, 12, 14), 0, rng.random())
    return cv2.polylines(mask, [corners], True, 255, 2)


def blot(rng: Random) -> np.ndarray:
    mask = np.zeros((24, 24), np.uint8)
    corners = np.array([[rng.randrange(24), rng.randrange(24)] for _ in range(9)], np.int32)
    cv2.fillConvexPoly(mask, cv2.convexHull(corners), 255)
    return cv2.multiply(mask, cloud(rng, (24, 24), 5, 120, 400), scale=1 / 255)


def side_mark(rng: Random, narrow: bool) -> np.ndarray:
    """A picture, a line drawing, or small letters stacked up: none is part of the text."""
    if narrow and rng.random() < 0.6:
        glyphs = rng.choices(
            list(plate_face("stamped", rng.randrange(40)).values()), k=rng.randint(2, 3)
        )
        return np.vstack([np.pad(cv2.resize(glyph, (20, 32)), 3) for glyph in glyphs])
    if rng.random() < 0.75:
        return rng.choice([blot, picture, picture])(rng)
    mask = np.zeros((40, 30), np.uint8)
    for _ in range(rng.randint(3, 6)):
        centre, axes = (
            (rng.randint(8, 22), rng.randint(6, 34)),
            (rng.randint(2, 12), rng.randint(1, 8)),
        )
        cv2.ellipse(mask, centre, axes, rng.randrange(180), 0, 300, 255, rng.choice([2, -1]))
    return mask


def picture(rng: Random) -> np.ndarray:
    """A figure, tree, tower or badge: limbs of many thicknesses, shaded, perhaps with a motto."""
    mask = np.zeros((48, 40), np.uint8)
    joints = [(rng.randint(14, 26), rng.randint(12, 36))]
    for _ in range(rng.randint(3, 12)):
        end = rng.randint(3, 37), rng.randint(2, 46)
        cv2.line(mask, rng.choice(joints), end, 255, rng.choice([1, 2, 3, 5, 8, 12]))
        joints.append(end)
    if rng.random() < 0.3:
        cv2.ellipse(mask, (20, 24), (18, rng.randint(16, 22)), 0, 0, 360, 255, rng.choice([2, -1]))
    if rng.random() < 0.6:
        shading = cloud(rng, (40, 48), rng.choice([4, 8, 16]), -60, 400)
        mask = cv2.multiply(mask, shading, scale=1 / 255)
    if rng.random() < 0.3:
        mask[-9:] = 0
        paint(mask, phrase(rng.randrange(3000)), (0, 40, 40, 8), 255)
    return mask
