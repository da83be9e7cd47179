"""Things that are not plates but look like them: captions, lettering, signs and railings."""

from random import Random

import cv2
import numpy as np

from platewatch.geometry import Box, overlap, quad_of, straighten
from tools import data
from tools.synth.faces import phrase
from tools.synth.paint import paint
from tools.synth.texts import free_text


def backdrop(rng: Random, size: tuple[int, int]) -> np.ndarray:
    """A piece of a training scene that shows no plate."""
    while True:
        photo = rng.choice(data.scenes("train"))
        height, width = photo.grey.shape
        zoom = min(rng.uniform(0.5, 1.5), width / size[0], height / size[1])
        w, h = size[0] * zoom, size[1] * zoom
        box = rng.uniform(0, width - w), rng.uniform(0, height - h), w, h
        if not any(overlap(box, plate) > 0.05 for plate in photo.boxes):
            return straighten(photo.grey, quad_of(box), size)


def add_clutter(rng: Random, image: np.ndarray, box: Box) -> None:
    """Draws one look-alike over `box`, in place."""
    x, y, w, h = box
    tone = rng.choice([rng.randint(0, 50), rng.randint(200, 255), 255])
    luck = rng.random()
    if luck < 0.35:
        mask = _caption(rng)
        if rng.random() < 0.4:
            paint(image, cv2.dilate(mask, np.ones((5, 5))), box, 255 - tone)
        paint(image, mask, box, tone)
    elif luck < 0.72:
        if rng.random() < 0.35:  # a sign, far larger than its words
            sign = x - w * rng.uniform(0.1, 0.6), y - h * rng.uniform(1, 3), w * 2, h * 6
            paint(image, np.full((2, 2), 255, np.uint8), sign, 255 - tone, rng.uniform(0.6, 1))
        for line in range(rng.choice([1, 1, 2, 3])):
            paint(image, phrase(rng.randrange(3000)), (x, y + line * h * 1.3, w, h), tone)
    else:
        pitch = rng.randint(6, 20)
        bars = np.zeros((48, 192), np.uint8)
        bars[:, np.arange(192) % pitch < pitch * rng.uniform(0.2, 0.6)] = 255
        if rng.random() < 0.5:
            bars[np.arange(48) % rng.randint(10, 47) < 3] = 255
        paint(image, bars, (x - w * rng.random() / 2, y, w * rng.uniform(1, 2), h * 1.3), tone)


def _caption(rng: Random) -> np.ndarray:
    """A camera's name or clock, or a plate number that another reader burnt in."""
    a, b, c = (rng.randrange(60) for _ in range(3))
    text = rng.choice([
        f"{a % 24:02}:{b:02}:{c:02}", f"20{a:02}-{b % 12 + 1:02}-{c % 28 + 1:02}", free_text(rng),
        f"{rng.choice(['CH', 'Camera', 'GATE', 'IPC', 'Lane', 'CAM'])} {a * b:02}",
    ])  # fmt: skip
    font, pen = rng.choice([0, 2, 3]), rng.randint(1, 3)
    (w, h), _ = cv2.getTextSize(text, font, 1, pen)
    mask = np.zeros((h + 8, w + 6), np.uint8)
    return cv2.putText(mask, text, (3, h + 3), font, 1, 255, pen)
