"""What a cheap camera does to a scene: perspective, light, blur, noise and compression."""

import math
from collections.abc import Sequence
from fractions import Fraction
from random import Random

import av
import cv2
import numpy as np

from platewatch.geometry import (
    UNIT_QUAD,
    Box,
    bounds,
    box_of,
    cut,
    part_of,
    quad_of,
    resize,
    size_of,
    transform,
)
from tools.synth.paint import cloud, paint

_GRAIN = np.random.default_rng(1).standard_normal((1024, 1024), np.float32)


def viewed_quad(rng: Random, width_px: float, aspect: float, roll_deg: float = 20) -> np.ndarray:
    """A plate's corners about the origin, seen from up to 50 degrees aside and 35 above."""
    yaw, pitch, roll = (math.radians(rng.triangular(-most, most)) for most in (55, 38, roll_deg))
    turn = cv2.Rodrigues(np.array([pitch, 0, 0]))[0] @ cv2.Rodrigues(np.array([0, yaw, 0]))[0]
    turn = cv2.Rodrigues(np.array([0, 0, roll]))[0] @ turn
    corners = np.c_[(UNIT_QUAD - 0.5) * (1, 1 / aspect), np.zeros(4)] @ turn.T
    quad = corners[:, :2] / (1 + corners[:, 2:] / rng.uniform(3, 12))
    return (quad * width_px / size_of(quad)[0]).astype(np.float32)


def paste(scene: np.ndarray, layer: np.ndarray, source: np.ndarray, target: np.ndarray) -> None:
    """Draws a grey-and-alpha `layer` on `scene` in place, with its quad `source` on `target`."""
    placed = cv2.getPerspectiveTransform(np.float32(source), np.float32(target))
    view, origin = cut(scene, box_of(transform(quad_of(bounds(layer)), placed)))
    if not view.size:
        return
    fine = (
        2 if size_of(target)[0] < 110 else 1
    )  # small plates are drawn large and averaged, as a sensor does
    shrink = min(1.0, 1.2 * fine * size_of(target)[0] / size_of(source)[0])
    size = max(2, round(layer.shape[1] * shrink)), max(2, round(layer.shape[0] * shrink))
    source = source * size / layer.shape[1::-1]
    matrix = cv2.getPerspectiveTransform(
        np.float32(source - 0.5), np.float32((target - origin) * fine - 0.5)
    )
    height, width = view.shape
    warped = cv2.warpPerspective(resize(layer, size), matrix, (width * fine, height * fine))
    grey, alpha = cv2.split(cv2.resize(warped, (width, height)))
    opacity = alpha * np.float32(1 / 255)
    view[:] = cv2.blendLinear(grey, np.ascontiguousarray(view), opacity, 1 - opacity)


def hide_part(rng: Random, image: np.ndarray, quad: np.ndarray, cover: np.ndarray) -> np.ndarray:
    """Puts a tow ball, a post or a wall before some of the plate's characters, in place.

    `cover` is what that looks like: a picture of the same size. Gives the quad that a finder sees.
    """
    part: Box
    luck = rng.random()
    if luck < 0.5:
        reach = rng.uniform(0.17, 0.36)
        part, seen = rng.choice([
            ((reach - 1, -1, 1, 3), (reach - 0.02, 0, 1.02 - reach, 1)),
            ((1 - reach, -1, 1, 3), (0, 0, 1.02 - reach, 1)),
        ])  # fmt: skip
    else:
        top = -1 if luck < 0.75 else rng.uniform(0.05, 0.3)
        part = rng.uniform(0.1, 0.68), top, rng.uniform(0.17, 0.3), 3
        seen = 0, 0, 1, 1
    mask = np.zeros_like(image)
    cv2.fillConvexPoly(mask, part_of(quad, part).round().astype(np.int32), 255, cv2.LINE_AA)
    opacity = cv2.GaussianBlur(mask, (0, 0), rng.uniform(0.3, 1.2)) * np.float32(1 / 255)
    image[:] = cv2.blendLinear(cover, image, opacity, 1 - opacity)
    return part_of(quad, seen)


def light(rng: Random, image: np.ndarray) -> np.ndarray:
    """Shadow, glare, and the exposures of day, night and infrared."""
    height, width = image.shape
    image = image.copy()
    if rng.random() < 0.2:  # the hard shadow of a boot lid
        shadow = np.zeros_like(image)
        edge = [[width, height * rng.uniform(0.2, 0.7)], [0, height * rng.uniform(0.2, 0.7)]]
        cv2.fillConvexPoly(shadow, np.array([[0, 0], [width, 0], *edge], np.int32), 255)
        paint(image, shadow, (0, 0, width, height), 0, rng.uniform(0.25, 0.65))
    if rng.random() < 0.35:
        haze = cloud(rng, (width, height), rng.randint(2, 5), -120, 255)
        paint(image, haze, (0, 0, width, height), rng.choice([0, 255]), rng.uniform(0.2, 0.7))
    gain = rng.choice([1, rng.uniform(0.6, 1.1), rng.uniform(0.2, 0.8), rng.uniform(0.9, 1.45)])
    black = rng.choice([0, rng.uniform(-20, 60) * min(gain, 1)])
    curve = np.linspace(0, 1, 256) ** math.exp(rng.gauss(0, 0.25)) * (255 - black) * gain + black
    return cv2.LUT(image, curve.clip(0, 255).astype(np.uint8))


def blur(rng: Random, image: np.ndarray, most_px: float) -> np.ndarray:
    """Defocus with a deviation of up to `most_px`, or a like smear; then perhaps sharpening."""
    luck = rng.random()
    if luck < 0.5:
        image = cv2.GaussianBlur(image, (0, 0), max(0.3, most_px * rng.random()))
    elif luck < 0.72:
        angle, reach = rng.uniform(0, math.pi), 2 * most_px * rng.random()
        half = math.ceil(reach) + 1
        kernel = np.zeros((2 * half + 1, 2 * half + 1), np.float32)
        for t in np.linspace(-reach, reach, 9):
            kernel[round(half + t * math.sin(angle)), round(half + t * math.cos(angle))] += 1 / 9
        image = cv2.filter2D(image, -1, kernel)
    if rng.random() < 0.2:
        amount, soft = rng.uniform(0.3, 1.5), cv2.GaussianBlur(image, (0, 0), rng.uniform(0.8, 1.6))
        image = cv2.addWeighted(image, 1 + amount, soft, -amount, 0)
    return image


def grain(rng: Random, image: np.ndarray, deviation: float) -> np.ndarray:
    height, width = image.shape
    x, y = rng.randint(0, 1024 - width), rng.randint(0, 1024 - height)
    noise = _GRAIN[y : y + height, x : x + width]
    return cv2.addWeighted(image, 1, noise, deviation, 0, dtype=cv2.CV_8U)


def expose(rng: Random, image: np.ndarray, blur_px: float) -> np.ndarray:
    """Light, optics and sensor together."""
    image = blur(rng, light(rng, image), blur_px)
    return grain(rng, image, rng.random() ** 2 * min(8, 1 + cv2.meanStdDev(image)[1].item() / 7))


def jpeg(rng: Random, image: np.ndarray) -> np.ndarray:
    _, coded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(22, 90)])
    return cv2.imdecode(coded, cv2.IMREAD_GRAYSCALE)


def compress(rng: Random, images: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Codes a third of the pictures as JPEG and half as H.264."""
    result = list(images)
    order = rng.sample(range(len(images)), len(images))
    third, half = len(images) // 3, len(images) // 2
    for i in order[:third]:
        result[i] = jpeg(rng, images[i])
    chosen = order[third : third + half]
    for i, image in zip(
        chosen, _h264([images[i] for i in chosen], rng.randint(22, 38)), strict=True
    ):
        result[i] = image
    return result


def _h264(images: list[np.ndarray], quantiser: int) -> list[np.ndarray]:
    """Packs the pictures into one frame, since opening the encoder costs more than coding one."""
    width = 1024
    x = y = bottom = 0
    places = {}
    for i, image in sorted(enumerate(images), key=lambda item: item[1].shape[0]):
        if x + image.shape[1] > width:
            x, y = 0, bottom
        places[i] = np.s_[y : y + image.shape[0], x : x + image.shape[1]]
        x, bottom = x + image.shape[1], max(bottom, y + image.shape[0])
    height = (bottom // 16 + 1) * 16
    planes = np.full((height * 3 // 2, width), 128, np.uint8)
    for i, place in places.items():
        planes[place] = images[i]
    encoder = av.CodecContext.create("libx264", "w")
    encoder.width, encoder.height, encoder.pix_fmt = width, height, "yuv420p"
    encoder.time_base, encoder.thread_count = Fraction(1, 25), 1
    encoder.options = {"preset": "superfast", "tune": "zerolatency", "qp": str(quantiser + 3)}
    decoder = av.CodecContext.create("h264", "r")
    packets = encoder.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")) + encoder.encode(None)
    (frame,) = [frame for packet in [*packets, None] for frame in decoder.decode(packet)]
    decoded = frame.to_ndarray()
    return [decoded[places[i]] for i in range(len(images))]
