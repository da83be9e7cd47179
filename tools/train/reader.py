"""Trains the sequence reader: `python -m tools.train.reader --steps N`."""

import itertools
from functools import cache, partial
from pathlib import Path
from random import Random

import keras
import numpy as np
import tensorflow as tf
import typer

from platewatch.formats import ALPHABET, plate_key
from platewatch.nets import MODELS, to_float
from platewatch.read.sequence import COLUMNS, INPUT_SIZE, LEGIBLE, prepare
from tools import data
from tools.synth.plate import random_plate
from tools.train import loop
from tools.train.layers import Tensor, conv, fold, head, residual
from tools.train.reader_samples import batch, synthetic_shot
from tools.train.survey import corners_of

_CLASSES = len(ALPHABET) + 1  # the last is CTC's blank
_UNDER_BLANK = 14  # nats: a character less likely than this may as well be this likely


def build() -> keras.Model:
    """Gives `characters`, (1, column, 2 rows x classes), and `status`."""
    image = keras.Input((*INPUT_SIZE[::-1], 1))
    x = conv(fold(image, 2), 32)
    x = residual(residual(conv(x, 64, stride=2)))
    x = residual(residual(conv(x, 96, stride=(2, 1))))
    x = residual(conv(x, 192, (5, 1), padding="valid"), (1, 3))
    x = x + conv(keras.layers.GlobalAveragePooling2D(keepdims=True)(x), 192, 1)
    x = residual(residual(residual(x, (1, 5)), (1, 5)), (1, 3))
    status = head(keras.layers.GlobalAveragePooling2D(keepdims=True)(x), 3)
    characters = head(x, 2 * _CLASSES, name="characters")
    return keras.Model(image, {"characters": characters, "status": status})


def _lanes(characters: Tensor) -> Tensor:
    return tf.transpose(tf.reshape(characters, (-1, COLUMNS, 2, _CLASSES)), (0, 2, 1, 3))


def _loss(
    model: keras.Model, images: Tensor, status: Tensor, labels: Tensor, anchors: Tensor
) -> Tensor:
    outputs = model((tf.cast(images, tf.float32)[..., None] - 128) / 64, training=True)
    logits = _lanes(outputs["characters"])
    used = tf.where(labels >= 0)
    sparse = tf.SparseTensor(used, tf.gather_nd(labels, used), labels.shape)
    rows = tf.reshape(logits, (-1, 2 * COLUMNS, _CLASSES))
    lengths = tf.fill(labels.shape[:1], 2 * COLUMNS)
    ctc = tf.nn.ctc_loss(sparse, rows, None, lengths, logits_time_major=False, blank_index=-1)
    ctc *= tf.cast(status == LEGIBLE, tf.float32)
    entropy = tf.nn.sparse_softmax_cross_entropy_with_logits
    # Pinning each character to its own column skips CTC's slow start, and tells where it stands.
    placed = entropy(tf.maximum(anchors, 0), logits) * tf.cast(anchors >= 0, tf.float32)
    kind = entropy(status, outputs["status"][:, 0, 0])
    return tf.reduce_mean(ctc + 0.2 * tf.reduce_sum(placed, (1, 2)) + 1.5 * kind)


@cache
def _validation_sets() -> dict[str, list[tuple[np.ndarray, str]]]:
    rng = Random("validation")
    shots = [synthetic_shot(rng, random_plate(rng), 5) for _ in range(400)]
    return {
        "real": [(prepare(p.grey, corners_of(p)), p.texts[0]) for p in data.plates("validation")],
        "small synthetic": [(prepare(s.image, s.quad), "".join(s.rows)) for s in shots],
    }


def _validate(model: keras.Model) -> str:
    figures = []
    for name, samples in _validation_sets().items():
        images = to_float(np.stack([image for image, _ in samples]))[..., None]
        paths = _lanes(model(images)["characters"]).numpy().argmax(-1).reshape(len(images), -1)
        texts = [
            "".join(ALPHABET[i] for i, _ in itertools.groupby(path) if i < len(ALPHABET))
            for path in paths
        ]
        exact = [plate_key(a) == plate_key(b) for a, (_, b) in zip(texts, samples, strict=True)]
        figures.append(f"{name} {np.mean(exact):.1%}")
    return ", ".join(figures)


def _with_narrow_range(model: keras.Model) -> keras.Model:
    """The same probabilities from logits that a byte can hold finely.

    Left alone they span some 180 nats. Here each is counted from the blank's, and has a floor.
    """
    layer = model.get_layer("characters")
    kernel, bias = (w.reshape(-1, 2, _CLASSES) for w in layer.get_weights())
    kernel, bias = kernel - kernel[..., -1:], bias - bias[..., -1:] + _UNDER_BLANK
    layer.set_weights([kernel.reshape(layer.kernel.shape), bias.ravel()])
    floored = keras.layers.ReLU()(layer.output)
    return keras.Model(model.input, {**model.output, "characters": floored})


def main(
    steps: int = 0,
    decay: int = 4000,
    checkpoint: Path = data.ROOT / "tools/weights/reader.npz",
    out: Path = MODELS / "reader.tflite",
    bfloat16: bool = False,
) -> None:
    """Trains on from the checkpoint until it has had STEPS steps, then exports it."""
    model = loop.fresh(build, bfloat16)
    loop.train(
        model, partial(_loss, model), batch, checkpoint, steps, decay, lambda: _validate(model)
    )
    images = np.concatenate([batch(Random(f"quantise {i}"))[0] for i in range(3)])
    model = _with_narrow_range(loop.in_float32(build, model))
    loop.export(model, ({"image": image} for image in images), out)


if __name__ == "__main__":
    typer.run(main)
