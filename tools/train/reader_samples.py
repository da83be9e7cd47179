"""Training samples for the sequence reader."""

import math
from dataclasses import dataclass, field, replace
from random import Random

import cv2
import numpy as np

from platewatch.formats import ALPHABET
from platewatch.geometry import UNIT_QUAD, box_of, grow, part_of, quad_of, size_of, transform
from platewatch.read.sequence import COLUMNS, ILLEGIBLE, LEGIBLE, NO_PLATE, WINDOW, prepare
from tools import data
from tools.synth import camera
from tools.synth.clutter import add_clutter, backdrop
from tools.synth.plate import Plate, random_plate
from tools.train.splice import splice
from tools.train.survey import characters_of, corners_of, mistakes

BATCH = 96


@dataclass(frozen=True)
class Shot:
    image: np.ndarray
    quad: np.ndarray
    status: int = LEGIBLE
    rows: tuple[str, ...] = ()
    centres: np.ndarray = field(default_factory=lambda: np.zeros((0, 2)))
    """Of the characters, where they are known."""
    text_quad: np.ndarray | None = None


def _pitch_px(rng: Random) -> float:
    """Pixels to a character: mostly the few that make reading hard."""
    return math.exp(rng.triangular(math.log(3.6), math.log(20), math.log(6.8)))


def synthetic_shot(rng: Random, plate: Plate, pitch_px: float) -> Shot:
    width, height = size_of(plate.quad)
    (x0, *_), (x1, *_), *_ = plate.characters[len(plate.text) - len(plate.rows[-1]) :] * 2
    pitch = np.clip(x1 - x0, plate.characters[0][3] * 0.45, plate.characters[0][3] * 0.7)
    quad = camera.viewed_quad(rng, min(150, width * pitch_px / pitch), width / height, 12)
    _, _, w, h = box_of(quad)
    size = round(w * 1.25) + 4, round(h * 1.4) + 4
    quad += [n / 2 + rng.random() for n in size]
    image = backdrop(rng, size)
    if rng.random() < 0.5:  # plain bodywork
        image = cv2.addWeighted(image, 0.25, image, 0, rng.uniform(0, 190))
    camera.paste(image, plate.image, plate.quad, quad)
    centres = np.array([(x + w / 2, y + h / 2) for x, y, w, h in plate.characters])
    text_quad = quad_of(box_of(np.concatenate([quad_of(box) for box in plate.characters])))
    placed = cv2.getPerspectiveTransform(plate.quad, quad)
    image = camera.expose(rng, image, 0.15 * pitch_px)
    return Shot(
        image, quad, LEGIBLE, plate.rows, transform(centres, placed), transform(text_quad, placed)
    )


def real_shot(rng: Random, photo: data.Photo) -> Shot:
    image, quad, rows = photo.grey, corners_of(photo), photo.rows
    if len(rows) == 1 and any(cells := characters_of(photo)) and rng.random() < 0.75:
        image, quad, text = splice(rng, image, quad, rows[0], cells)
        rows = (text,)
    native_px = 0.85 * size_of(quad)[0] / max(map(len, rows))
    pitch_px = min(native_px, 1.2 * _pitch_px(rng))
    size = np.maximum(np.round(np.multiply(image.shape[::-1], pitch_px / native_px)), 8).astype(int)
    quad = quad * size / image.shape[::-1]
    coarse = pitch_px > 0.45 * native_px and rng.random() < 0.3  # as a cheap substream is scaled
    image = cv2.resize(image, size, interpolation=cv2.INTER_LINEAR if coarse else cv2.INTER_AREA)
    if rng.random() < 0.12:
        image = 255 - image
    return Shot(
        camera.expose(rng, image, 0.11 * pitch_px),
        np.asarray(quad, np.float32),
        LEGIBLE,
        rows,
    )


def _illegible_shot(rng: Random, plate: Plate) -> Shot:
    luck = rng.random()
    pitch_px = rng.uniform(1.3, 2.2) if luck < 0.25 else _pitch_px(rng)
    shot = synthetic_shot(rng, plate, pitch_px)
    image, quad = shot.image, shot.quad
    if 0.25 <= luck < 0.5:
        image = cv2.GaussianBlur(image, (0, 0), pitch_px * rng.uniform(0.65, 1.2))
    elif 0.5 <= luck < 0.8:  # burnt white by infrared
        white = rng.choice([255, rng.randint(215, 255)])
        image = cv2.fillConvexPoly(image.copy(), quad.round().astype(np.int32), white)
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 2))
        image = camera.grain(rng, image, rng.uniform(0, 5))  # all that is then left to see
    elif luck >= 0.8:  # only part of it
        quad = part_of(quad, (rng.choice([-1, 1]) * rng.uniform(0.35, 0.6), 0, 1, 1))
    return Shot(image, quad, ILLEGIBLE)


def _half_hidden(rng: Random, shot: Shot) -> Shot:
    """What is left would read as another plate, so it must count as illegible."""
    image = shot.image.copy()
    cover = cv2.addWeighted(backdrop(rng, image.shape[::-1]), 0.3, image, 0, rng.uniform(0, 130))
    quad = camera.hide_part(rng, image, shot.quad, cover)
    return Shot(image, quad, ILLEGIBLE)


def _false_shot(rng: Random) -> Shot:
    if mistakes() and rng.random() < 0.55:
        photo, quad = rng.choice(mistakes())
        x, y, w, h = box_of(quad)
        size = min(round(w * 1.3), 400), min(round(h * 1.5), 400)
        image = cv2.getRectSubPix(photo.grey, size, (x + w / 2, y + h / 2))
        quad = np.asarray(quad + np.divide(size, 2) - (x + w / 2, y + h / 2), np.float32)
        return Shot(camera.expose(rng, image, 0.8), quad, NO_PLATE)
    w = rng.uniform(28, 110)
    h = w / rng.uniform(1.5, 5)
    image = backdrop(rng, (round(w * 1.3), round(h * 1.5)))
    if rng.random() < 0.9:
        add_clutter(rng, image, (w * 0.18, h * 0.4, w * 0.94, h * 0.7))
    return Shot(camera.expose(rng, image, 0.8), quad_of((w * 0.15, h * 0.25, w, h)), NO_PLATE)


def _misplace(rng: Random, shot: Shot) -> np.ndarray:
    """The quad as a finder might give it, or as a tight or loose crop would."""
    spread = rng.choice([0.5, 1, 1, 1.8])
    left, right = (max(-0.035, rng.gauss(0.005, 0.025 * spread)) for _ in range(2))
    top, bottom = (max(-0.12, rng.gauss(0, 0.055 * spread)) for _ in range(2))
    quad = part_of(shot.quad, (-left, -top, 1 + left + right, 1 + top + bottom))
    if shot.text_quad is not None and rng.random() < 0.12:
        quad = part_of(
            shot.text_quad, grow((0, 0, 1, 1), rng.uniform(0, 0.06), rng.uniform(0.02, 0.2))
        )
    if rng.random() < 0.12:
        quad = (quad + quad_of(box_of(quad))) / 2
    height = size_of(quad)[1]
    shake = [[rng.gauss(0, 0.025), rng.gauss(0, 0.035)] for _ in range(4)]
    return (quad + np.array(shake) * height * spread).astype(np.float32)


def batch(rng: Random) -> list[np.ndarray]:
    """Pictures; status; the characters, padded with -1; the known character at a column."""
    plates = [
        random_plate(rng) for _ in range(BATCH * 5 // 16)
    ]  # drawing one costs as much as a shot
    shots = [synthetic_shot(rng, plate, _pitch_px(rng)) for plate in plates * 2]
    shots += [_illegible_shot(rng, plate) for plate in plates[:4]]
    shots += [_false_shot(rng) for _ in range(7)]
    shots += [real_shot(rng, photo) for photo in rng.sample(data.plates("train"), 23)]
    filled = [shot for shot in shots if len(shot.rows) == 1 and len(shot.rows[0]) > 5]
    shots += [_half_hidden(rng, shot) for shot in rng.sample(filled, BATCH - len(shots))]
    coded = camera.compress(rng, [shot.image for shot in shots])
    images = []
    labels = np.full((BATCH, 12), -1, np.int32)
    anchors = np.full((BATCH, 2, COLUMNS), -1, np.int32)
    for i, (shot, image) in enumerate(zip(shots, coded, strict=True)):
        shot = replace(shot, quad=_misplace(rng, shot))
        images.append(prepare(image, shot.quad))
        text = "".join(shot.rows) or "0"  # CTC refuses an empty label; this one's loss is masked
        labels[i, : len(text)] = [ALPHABET.index(c) for c in text]
        if len(shot.centres):
            matrix = cv2.getPerspectiveTransform(part_of(shot.quad, WINDOW), UNIT_QUAD)
            columns = (transform(shot.centres, matrix)[:, 0] * COLUMNS).clip(0, COLUMNS - 1)
            lanes = [lane for lane, row in enumerate(shot.rows) for _ in row]
            anchors[i, lanes, columns.astype(int)] = labels[i][labels[i] >= 0]
    return [np.stack(images), np.array([shot.status for shot in shots], np.int32), labels, anchors]
