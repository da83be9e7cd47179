"""Training samples for the finder: real scenes, some with synthetic plates and clutter added."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

import cv2
import numpy as np

from platewatch.geometry import (
    box_of,
    centre_of,
    grow,
    overlap,
    quad_of,
    size_of,
    straighten,
    transform,
)  # fmt: skip
from platewatch.locate.finder import CORNER_UNIT_PX, MAX_WIDTH_PX, MIN_WIDTH_PX, STRIDE, brighten
from tools import data
from tools.synth import camera
from tools.synth.clutter import add_clutter
from tools.synth.plate import Plate, random_plate
from tools.train.survey import mistakes

BATCH = 48
SIZE = 128, 96
_GRID = (np.dstack(np.meshgrid(*(np.arange(n // STRIDE) for n in SIZE))) + 0.5) * STRIDE


@dataclass
class Scene:
    image: np.ndarray
    boxes: list[np.ndarray]
    """Real plates: each one's labelled box, turned with the picture."""
    quads: list[np.ndarray]
    """Synthetic plates, whose corners are known."""
    roll: float


@cache
def _anchors() -> list[tuple[data.Photo, int]]:
    return [(p, i) for p in data.scenes("train") for i, box in enumerate(p.boxes) if box[2] >= 18]


def _plate_width(rng: Random) -> float:
    return MIN_WIDTH_PX * (MAX_WIDTH_PX / MIN_WIDTH_PX) ** rng.random()


def _real_scene(rng: Random, around_plate: bool) -> Scene:
    photo, index = rng.choice(_anchors())
    box = photo.boxes[index]
    mistaken = not around_plate and mistakes() and rng.random() < 0.75
    if mistaken:
        photo, quad = rng.choice(mistakes())
        box, index = box_of(quad), 0
    if around_plate or mistaken:
        zoom = min(_plate_width(rng) / box[2], 2.2, 70 / box[3])
        shift = np.array([rng.uniform(-0.36, 0.36) * n for n in SIZE])
        centre = centre_of(box) + shift / zoom
    else:
        zoom = math.exp(rng.uniform(-1.2, 0.6))
        centre = np.array([rng.uniform(0.15, 0.85) * n for n in photo.grey.shape[::-1]])
    roll = math.radians(rng.choice([rng.gauss(0, 3), rng.uniform(-18, 18)]))
    turn = np.array([[math.cos(roll), math.sin(roll)], [-math.sin(roll), math.cos(roll)]])
    frame = quad_of((0, 0, *SIZE))
    stretch = np.array([1, math.exp(rng.gauss(0, 0.1))]) / zoom
    window = np.asarray(((frame - frame.mean(0)) @ turn.T) * stretch + centre, np.float32)
    matrix = cv2.getPerspectiveTransform(window, frame)
    boxes = [transform(quad_of(each), matrix) for each in photo.boxes]
    boxes.insert(0, boxes.pop(index))
    return Scene(straighten(photo.grey, window, SIZE), boxes, [], roll)


def _add_plate(rng: Random, scene: Scene, plate: Plate, in_place: bool) -> None:
    """Pastes the plate over the first real one, so that a vehicle is around it, or anywhere."""
    aspect = np.divide(*size_of(plate.quad))
    if in_place:
        width, height = size_of(old := scene.boxes.pop(0))
        cover = np.zeros_like(scene.image)
        cv2.fillConvexPoly(cover, old.round().astype(np.int32), 255)
        scene.image[cover > 0] = cv2.blur(scene.image, (41, 41))[cover > 0] * rng.uniform(0.3, 1)
        width = max(MIN_WIDTH_PX, min(width, math.sqrt(width * height * aspect) * 1.3))
        quad = camera.viewed_quad(rng, width, aspect, 22) + old.mean(0)
    else:
        quad = camera.viewed_quad(rng, min(_plate_width(rng), 50 * aspect), aspect, 25)
        quad += [rng.uniform(0.15, 0.85) * n for n in SIZE]
        if any(overlap(grow(box_of(quad), 0.1, 0.3), box_of(q)) for q in scene.boxes + scene.quads):
            return
    dimmed = cv2.multiply(plate.image, (rng.uniform(0.45, 1.05), 1, 0, 0))
    if rng.random() < 0.06:  # too smeared or dirty to read, and still to be found
        dimmed[..., 0] = cv2.GaussianBlur(dimmed[..., 0], (0, 0), rng.uniform(4, 11))
    camera.paste(scene.image, dimmed, plate.quad, quad)
    if rng.random() < 0.04:  # burnt white by infrared
        cv2.fillConvexPoly(scene.image, quad.round().astype(np.int32), 255, cv2.LINE_AA)
    elif rng.random() < 0.07:
        cover = np.full_like(scene.image, rng.randint(5, 160))
        quad = camera.hide_part(rng, scene.image, quad, cover)
    scene.quads.append(quad)


def _nightfall(rng: Random, scene: Scene) -> None:
    """Little shows but lamps, and the plates, which reflect."""
    plates, lamps = np.zeros_like(scene.image), np.zeros_like(scene.image)
    for quad in scene.boxes:
        cv2.fillConvexPoly(plates, quad.round().astype(np.int32), 255)
    for _ in range(rng.randint(0, 2)):
        cv2.circle(lamps, [rng.randrange(n) for n in SIZE], rng.randint(3, 14), 255, -1)
    lit = np.maximum(cv2.blur(plates, (3, 3)) / 255, rng.uniform(0, 0.3))
    scene.image = cv2.add(np.uint8(scene.image * lit), cv2.blur(lamps & ~plates, (7, 7)))


def _scene(rng: Random, plates: list[Plate]) -> Scene:
    luck = rng.random()
    scene = _real_scene(rng, around_plate=luck < 0.6)
    if rng.random() < 0.3:
        w = rng.uniform(20, 110)
        box = rng.uniform(-10, 128 - w), rng.uniform(0, 80), w, w / rng.uniform(2.5, 7)
        if not any(overlap(grow(box, 0.6, 3), box_of(quad)) for quad in scene.boxes):
            add_clutter(rng, scene.image, box)
    if rng.random() < 0.1:
        _nightfall(rng, scene)
    if luck < 0.26:
        _add_plate(rng, scene, rng.choice(plates), in_place=True)
    if luck > 0.9 or rng.random() < 0.14:
        _add_plate(rng, scene, rng.choice(plates), in_place=False)
    if rng.random() < 0.25:  # a close-up of a small plate is an enlargement
        shrink = rng.uniform(0.45, 0.9)
        if all(size_of(quad)[0] * shrink > 20 for quad in scene.quads + scene.boxes[:1]):
            small = cv2.resize(
                scene.image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA
            )
            scene.image = cv2.resize(small, SIZE)
    scene.image = camera.expose(rng, scene.image, 3.5 if rng.random() < 0.08 else 0.9)
    return scene


def _targets(scene: Scene) -> np.ndarray:
    """For each cell: heat, whether it counts, 8 corner offsets, weights as a quad and a box."""
    targets = np.zeros((*_GRID.shape[:2], 12), np.float32)
    targets[..., 1] = 1
    for channel, quads in ((10, scene.quads), (11, scene.boxes)):
        for quad in quads:
            width, height = size_of(quad)
            spread = np.maximum((width / 7, height / 5), STRIDE * 0.55)
            distance = (((_GRID - quad.mean(0)) / spread) ** 2).sum(-1)
            if distance.min() > 16:
                continue
            inside = overlap(box_of(quad), (0, 0, *SIZE)) > 0.8
            if not (inside and 0.85 * MIN_WIDTH_PX <= width <= 1.15 * MAX_WIDTH_PX):
                targets[distance < 9, 1] = 0
                continue
            heat = np.exp((distance.min() - distance) / 2)
            near = (heat > 0.2) & (heat > targets[..., 0])
            targets[..., 0] = np.maximum(targets[..., 0], heat)
            targets[near, 2:10] = (quad - _GRID[near][:, None]).reshape(-1, 8) / CORNER_UNIT_PX
            size = math.sqrt(width * height) / CORNER_UNIT_PX
            targets[near, 10:] = 0
            targets[near, channel] = heat[near] / heat[near].sum() / size
    return targets


def batch(rng: Random) -> list[np.ndarray]:
    """Pictures, their targets, and the matrix that turns each back upright."""
    plates = [random_plate(rng) for _ in range(BATCH // 6)]
    scenes = [_scene(rng, plates) for _ in range(BATCH)]
    images = camera.compress(rng, [scene.image for scene in scenes])
    turns = [cv2.getRotationMatrix2D((0, 0), math.degrees(s.roll), 1)[:, :2].T for s in scenes]
    return [
        np.stack([brighten(image) if rng.random() < 0.7 else image for image in images]),
        np.stack([_targets(scene) for scene in scenes]),
        np.array(turns, np.float32),
    ]
