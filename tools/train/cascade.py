"""Trains the Viola-Jones cascades: `python -m tools.train.cascade`."""

from pathlib import Path
from random import Random

import cv2
import numpy as np
import typer
from rich.progress import track

from platewatch.geometry import (
    box_of,
    centre_of,
    iou,
    overlap,
    quad_of,
    size_of,
    straighten,
)
from platewatch.locate.cascade import CASCADE_OF_SHAPE, WINDOWS, Window
from platewatch.nets import MODELS
from tools import data
from tools.synth import camera
from tools.synth.clutter import add_clutter, backdrop
from tools.synth.plate import random_plate
from tools.train.boosting import Stage, accepts, read_xml, train_stage, write_xml

_REAL, _SYNTHETIC, _NEGATIVES = 2600, 1400, 3500
_MOST_SCENES = 450  # searched for one stage's hard negatives
_ASPECTS = {"wide": (2.7, 6.0), "short": (1.6, 2.6), "two-row": (1.0, 1.7)}


def _window_about(rng: Random, image: np.ndarray, quad: np.ndarray, window: Window) -> np.ndarray:
    """As far off as the search's steps in place and scale may leave it."""
    box = box_of(quad)
    pixel = box[2] / window.plate[0] * rng.uniform(0.93, 1.07)
    size = np.multiply(window.size, pixel)
    centre = centre_of(box) + np.array([rng.uniform(-0.8, 0.8), rng.uniform(-0.7, 0.7)]) * pixel
    return straighten(image, quad_of((*(centre - size / 2), *size)), window.size)


def _positives(rng: Random, name: str) -> np.ndarray:
    window, (low, high) = WINDOWS[name], _ASPECTS[name]
    real = [
        photo
        for photo in data.plates("train")
        if (len(photo.rows) == 2) == (name == "two-row")
        and low <= photo.boxes[0][2] / photo.boxes[0][3] <= high
    ]
    windows = [
        _window_about(rng, photo.grey, quad_of(photo.boxes[0]), window)
        for photo in rng.choices(real, k=min(_REAL, 5 * len(real)))
    ]
    shapes = [shape for shape, cascade in CASCADE_OF_SHAPE.items() if cascade == name]
    while len(windows) < _REAL + _SYNTHETIC:
        plate = random_plate(rng, rng.choice(shapes))
        quad = camera.viewed_quad(rng, 60, np.divide(*size_of(plate.quad)), 6) + 48
        if low <= np.divide(*box_of(quad)[2:]) <= high:
            image = backdrop(rng, (96, 96))
            camera.paste(image, plate.image, plate.quad, quad)
            windows.append(_window_about(rng, camera.expose(rng, image, 1.0), quad, window))
    return np.stack(windows)


def _mine(rng: Random, window: Window, stages: list[Stage], path: Path, wanted: int) -> np.ndarray:
    """Windows without a plate that the stages so far accept."""
    cascade = cv2.CascadeClassifier(str(path)) if len(stages) >= 3 else None
    found: list[np.ndarray] = []
    for photo in rng.sample(data.scenes("train"), _MOST_SCENES):
        image = photo.grey.copy()
        w = rng.uniform(40, 140)
        clutter = rng.uniform(0, 400), rng.uniform(0, 300), w, w / rng.uniform(3, 7)
        add_clutter(rng, image, clutter)
        if cascade is None:
            sizes = [np.multiply(window.size, rng.uniform(1, 4)) for _ in range(60)]
            boxes = [(*((image.shape[::-1] - s) * (rng.random(), rng.random())), *s) for s in sizes]
        else:
            boxes = np.reshape(cascade.detectMultiScale(image, 1.25, 0), (-1, 4)).tolist()
        for box in rng.sample(boxes, min(60, len(boxes))):
            plate = window.plate_in(box)
            if all(iou(plate, b) < 0.2 and overlap(plate, b) < 0.7 for b in photo.boxes):
                x, y, w, h = (max(0, round(n)) for n in box)
                if (view := image[y : y + h, x : x + w]).size:
                    found.append(
                        cv2.resize(view, window.size, interpolation=cv2.INTER_LINEAR_EXACT)
                    )
        if len(found) >= wanted * (1.2 if cascade else 3):
            break
    windows = np.array(found, np.uint8).reshape(-1, *window.size[::-1])
    return windows[accepts(stages, windows)][:wanted]


def train(name: str, count: int, path: Path) -> None:
    window = WINDOWS[name]
    stages = read_xml(path) if path.exists() else []
    positives = _positives(Random(name), name)
    negatives = positives[:0]
    for number in track(range(len(stages), count), name):
        positives, negatives = (each[accepts(stages, each)] for each in (positives, negatives))
        mined = _mine(Random(number), window, stages, path, _NEGATIVES - len(negatives))
        negatives = np.concatenate([negatives, mined])
        if len(negatives) < 400:
            break
        stages.append(
            train_stage(np.random.default_rng(number), positives, negatives, 8 + 7 * number)
        )
        write_xml(stages, window.size, path)
        print(f"{name} {number + 1}: {len(stages[-1].stumps)} stumps, {len(negatives)} negatives")


def main(stages: int = 14, out: Path = MODELS) -> None:
    """Adds stages to the cascades in OUT until each has STAGES, or hard negatives run out."""
    for name in WINDOWS:
        train(name, stages, out / f"cascade-{name}.xml")


if __name__ == "__main__":
    typer.run(main)
