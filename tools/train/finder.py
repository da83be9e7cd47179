"""Trains the finder: `python -m tools.train.finder --steps N`."""

from functools import partial
from pathlib import Path
from random import Random

import keras
import numpy as np
import tensorflow as tf
import typer

from platewatch.geometry import box_of, iou
from platewatch.locate.finder import Finder
from platewatch.nets import MODELS
from tools import data
from tools.train import loop
from tools.train.finder_samples import batch
from tools.train.layers import Tensor, conv, fold, head, residual, unfold


def build() -> keras.Model:
    """Gives `heat` and `corners` for each cell of 8 by 8 pixels."""
    image = keras.Input((None, None, 1))
    fine = residual(conv(conv(fold(image, 4), 32, 2), 32, stride=2))
    coarse = residual(residual(conv(fine, 64, stride=2)))
    x = conv(fine + unfold(conv(coarse, 128, 1), 2), 32)
    corners = head(x, 8, [-1.3, -0.5, 1.3, -0.5, 1.3, 0.5, -1.3, 0.5])
    return keras.Model(image, {"heat": head(x, 1, -4.0), "corners": corners})


def _loss(model: keras.Model, images: Tensor, targets: Tensor, turns: Tensor) -> Tensor:
    outputs = model((tf.cast(images, tf.float32)[..., None] - 128) / 64, training=True)
    logits, heat = outputs["heat"][..., 0], targets[..., 0]
    focal = tf.nn.sigmoid_cross_entropy_with_logits(heat, logits) * (heat - tf.sigmoid(logits)) ** 2
    shape = len(images), -1, 4, 2
    given, wanted = tf.reshape(outputs["corners"], shape), tf.reshape(targets[..., 2:10], shape)
    as_quad = tf.reduce_mean(tf.abs(given - wanted), (2, 3))
    # Real plates have only a box: the corners, turned back upright, must span it.
    given, wanted = (tf.einsum("bnki,bij->bnkj", each, turns) for each in (given, wanted))
    as_box = sum(
        tf.reduce_mean(tf.abs(edge(given, 2) - edge(wanted, 2)), 2) / 2
        for edge in (tf.reduce_min, tf.reduce_max)
    )
    weights = tf.reshape(targets[..., 10:], (len(images), -1, 2))
    corners = tf.reduce_sum(20 * as_quad * weights[..., 0] + 5 * as_box * weights[..., 1])
    return (2 * tf.reduce_sum(focal * targets[..., 1]) + corners) / len(images)


def _export(model: keras.Model, out: Path) -> None:
    images = np.concatenate([batch(Random(f"quantise {i}"))[0] for i in range(4)])
    loop.export(loop.in_float32(build, model), ({"image": image} for image in images), out)


def _validate(model: keras.Model, out: Path) -> str:
    _export(model, out)
    finder = Finder(path=out)
    hits, extras = [], 0
    scenes = data.scenes("validation")
    for photo in scenes:
        boxes = [box_of(found.quad) for found in finder.sweep(photo.grey, 30, 0.35)]
        hits += [any(iou(a, b) > 0.5 for b in boxes) for a in photo.boxes if a[2] >= 30]
        extras += sum(all(iou(a, b) < 0.2 for a in photo.boxes) for b in boxes)
    return f"found {np.mean(hits):.1%}, {extras / len(scenes):.2f} others a scene"


def main(
    steps: int = 0,
    decay: int = 4000,
    checkpoint: Path = data.ROOT / "tools/weights/finder.npz",
    out: Path = MODELS / "finder.tflite",
    bfloat16: bool = False,
) -> None:
    """Trains on from the checkpoint until it has had STEPS steps, then exports it."""
    model = loop.fresh(build, bfloat16)
    validate = partial(_validate, model, out)
    loop.train(model, partial(_loss, model), batch, checkpoint, steps, decay, validate)
    _export(model, out)


if __name__ == "__main__":
    typer.run(main)
