"""Rows of characters for the Hybrid-CNN and the SVMs: real, from synthetic plates, and general."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

import cv2
import numpy as np
from rich.progress import track

from platewatch.formats import ALPHABET, Formats, plate_key
from platewatch.geometry import UNIT_QUAD, grow, part_of, quad_of, size_of, straighten, transform
from platewatch.nets import MODELS, standardise
from platewatch.read.characters import CharacterReader
from platewatch.read.hybrid_cnn import NOT_A_CHARACTER, PATCH_SIZE, cut_patches
from platewatch.read.segment import MARGIN_PX, TEXT_PX, find_rows, ink_spans, places_by_projection
from platewatch.verify.borders import find_borders
from tools import data
from tools.synth import camera
from tools.synth.clutter import add_clutter, backdrop
from tools.synth.faces import HEIGHT, plate_face
from tools.synth.paint import paint
from tools.synth.plate import random_plate
from tools.train.reader_samples import synthetic_shot

_MISCUT_REPEATS = 4
_STRIP_PX = TEXT_PX + 2 * MARGIN_PX


@dataclass(frozen=True)
class Line:
    strip: np.ndarray
    text: str
    centres: list[float]


@cache
def real_lines(split: data.Split) -> list[Line]:
    """Rows whose vertical projection alone gives as many regular pieces as the label has."""
    lines = []
    for photo in data.plates(split):
        quad = find_borders(photo.grey, photo.boxes[0]).quad
        rows = find_rows(photo.grey, quad, 4, len(photo.rows))
        for row, text in zip(
            rows, photo.rows if len(rows) == len(photo.rows) else (), strict=False
        ):
            for floor in (0.15, 0.22, 0.3, 0.38, 0.46):
                spans = np.reshape(ink_spans(row.strip, floor), (-1, 2))
                if len(spans) == len(text) > 2 and _regular(spans, text):
                    lines.append(Line(row.strip, text, spans.mean(1).tolist()))
                    break
    return lines


@cache
def recut_lines() -> list[Line]:
    """Training plates that the last Hybrid-CNN cuts into their label, or that and one mark more.

    Projection alone never agrees with the label of a plate that has a seal; these show seals.
    """
    if not (MODELS / "hybrid-cnn.tflite").exists():
        return []
    reader, lines = CharacterReader(Formats(), svms=False), []
    for photo in track(data.plates("train"), "recutting"):
        for cut in reader.cut(photo.grey, quad_of(photo.boxes[0])) if len(photo.rows) == 1 else ():
            text = plate_key("".join(ALPHABET[i] for i in cut.probabilities[:, :-1].argmax(1)))
            for extra in range(len(text), -1, -1):
                if text[:extra] + text[extra + 1 :] == plate_key(photo.texts[0]):
                    line = Line(
                        cut.row.strip,
                        photo.texts[0],
                        cut.centres[:extra] + cut.centres[extra + 1 :],
                    )
                    lines += [line] * (1 if extra == len(text) else _MISCUT_REPEATS)
                    break
    return lines


def through_camera(rng: Random, strip: np.ndarray) -> np.ndarray:
    shrink = rng.uniform(0.33, 1)
    small = cv2.resize(strip, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    return cv2.resize(camera.jpeg(rng, camera.expose(rng, small, 1.5 * shrink)), strip.shape[::-1])


def _regular(spans: np.ndarray, text: str) -> bool:
    widths = (spans[:, 1] - spans[:, 0]) / np.median(spans[:, 1] - spans[:, 0])
    narrow = np.array([character in "1IJLT" for character in text])
    return bool(widths.max() < 1.5 and (narrow | (widths > 0.68)).all())


def synthetic_line(rng: Random) -> Line:
    """One row of a synthetic plate, cut as the segmentation might cut it."""
    plate = random_plate(rng, rng.choice([None, None, "long"]))  # long plates have the seals
    shot = synthetic_shot(rng, plate, 5.5 * 3 ** rng.random())
    lane = rng.randrange(len(plate.rows))
    first = len(plate.rows[0]) * lane
    _, top, _, tall = plate.characters[first]
    upper, (width, height) = plate.quad[0, 1], size_of(plate.quad)
    top, tall = top + rng.gauss(0, 0.04) * tall, tall * rng.gauss(1.06, 0.07)
    band = grow((0, (top - upper) / height, 1, tall / height), 0.1, MARGIN_PX / TEXT_PX)
    quad = part_of(shot.quad, band)
    length = round(1.2 * width * TEXT_PX / tall * rng.uniform(0.75, 1.15))
    image = shot.image
    if rng.random() < 0.7:
        image = camera.jpeg(rng, image)
    centres = transform(shot.centres, cv2.getPerspectiveTransform(quad, UNIT_QUAD))[:, 0] * length
    text = plate.rows[lane]
    strip = straighten(image, quad, (length, _STRIP_PX))
    return Line(strip, text, centres[first : first + len(text)].tolist())


def general_line(rng: Random) -> Line:
    """Everyday lettering on a photograph: the lower layers learn on it, in place of ICDAR."""
    face = plate_face(rng.choice(["shop", "shop", ""]), rng.randrange(80))
    text = "".join(rng.choices(ALPHABET, k=10))
    glyphs = [np.pad(face[c], ((0, 0), (rng.randint(1, 5),) * 2)) for c in text]
    squeeze = rng.uniform(0.55, 1.05) * TEXT_PX / HEIGHT
    edges = 12 + squeeze * np.cumsum([0, *(glyph.shape[1] for glyph in glyphs)])
    size = round(edges[-1]) + 12, _STRIP_PX
    image = cv2.addWeighted(b := backdrop(rng, size), 0.3, b, 0, rng.uniform(90, 175))
    paint(image, np.hstack(glyphs), (12, MARGIN_PX, edges[-1] - 12, TEXT_PX), rng.randint(0, 70))
    return Line(through_camera(rng, image), text, ((edges[1:] + edges[:-1]) / 2).tolist())


def false_line(rng: Random) -> Line:
    image = backdrop(rng, (rng.randint(60, 160), rng.randint(14, 40)))
    if rng.random() < 0.3:  # railings, or small print that is no row of the plate
        add_clutter(
            rng, image, (0, len(image) * rng.choice([0, 0.6]), image.shape[1], len(image) * 0.4)
        )
    return Line(cv2.resize(image, (160, _STRIP_PX)), "", [])


def patches_of(rng: Random, line: Line, others: int) -> tuple[np.ndarray, list[int]]:
    """A patch and class for each character, and for up to `others` other places that the
    vertical projection would offer."""
    centres, labels = list(line.centres), [ALPHABET.index(c) for c in line.text]
    places = (
        [*places_by_projection(line.strip), rng.uniform(2, line.strip.shape[1] - 2)]
        if others
        else []
    )
    clearances = {x: min((abs(x - centre) for centre in line.centres), default=99) for x in places}
    between = [x for x, clearance in clearances.items() if 3.8 < clearance <= 9]
    marks = [x for x, clearance in clearances.items() if clearance > 9]  # seals, strips and bolts
    for kind in (between, marks):
        centres += rng.sample(kind, min(len(kind), others // 2))
    labels += [NOT_A_CHARACTER] * (len(centres) - len(labels))
    return cut_patches(line.strip, centres or [0]), labels or [NOT_A_CHARACTER]


def augment(rng: Random, patch: np.ndarray) -> np.ndarray:
    """Yang's Table 1, small changes likelier than large. The shift is less than the paper's five
    pixels, since a character that is not in the middle is a class of its own."""

    def draw(most: float) -> float:
        return rng.uniform(-most, most) * rng.random()

    middle = (PATCH_SIZE[0] - 1) / 2, (PATCH_SIZE[1] - 1) / 2
    matrix = cv2.getRotationMatrix2D(middle, draw(10), 1.3 ** draw(1))
    shear = math.tan(math.radians(draw(25)))
    matrix[0] += 0, shear, -shear * middle[1]
    matrix[:, 2] += draw(2.5), draw(3)
    patch = cv2.warpAffine(patch, matrix, PATCH_SIZE, borderMode=cv2.BORDER_REPLICATE)
    patch = cv2.convertScaleAbs(patch, alpha=1 + draw(0.2))
    patch = camera.grain(rng, patch, 25.5 * rng.random() ** 3)
    return standardise(255 - patch if rng.random() < 0.12 else patch)
