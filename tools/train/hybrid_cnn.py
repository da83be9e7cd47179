"""Trains the Hybrid-CNN: `python -m tools.train.hybrid_cnn`; `--table` repeats Yang's Table 4."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

import keras
import numpy as np
import tensorflow as tf
import typer
from sklearn.cluster import MiniBatchKMeans

from platewatch.formats import ALPHABET
from platewatch.nets import MODELS, to_float
from platewatch.read.hybrid_cnn import PATCH_SIZE, WORDS, HybridCnn, bags_of_words, describe
from tools import data
from tools.train import loop
from tools.train.character_samples import (
    Line,
    augment,
    false_line,
    general_line,
    patches_of,
    real_lines,
    recut_lines,
    synthetic_line,
    through_camera,
)  # fmt: skip
from tools.train.layers import Tensor, conv, head

_BATCH = 192
_WEIGHTS = data.ROOT / "tools/weights"
Source = Callable[[Random], Line]


def build() -> keras.Model:
    """Eight layers: four that are transferred, then CA, CB, FCA and FCB."""
    patch = keras.Input((*PATCH_SIZE[::-1], 1))
    words = keras.Input((1, WORDS, 1))
    general = conv(conv(conv(conv(patch, 16, stride=2), 32), 48, stride=2), 48)
    x = keras.Model(patch, general, name="transferred")(patch)
    x = conv(conv(conv(x, 64), 96, stride=2), 256, (4, 3), padding="valid")
    x = keras.layers.Concatenate()([x, keras.layers.Reshape((1, 1, WORDS))(words)])
    return keras.Model([patch, words], {"character": head(x, len(ALPHABET) + 1)})


def _real_line(rng: Random) -> Line:
    return rng.choice(real_lines("train"))


def _recut_line(rng: Random) -> Line:
    line = rng.choice(recut_lines() or real_lines("train"))
    return replace(line, strip=through_camera(rng, line.strip)) if rng.random() < 0.7 else line


_PLATE_SOURCES = [synthetic_line] * 9 + [_real_line] * 2 + [_recut_line] * 8 + [false_line]


def _patches(rng: Random, sources: Sequence[Source], augmented: bool) -> list[np.ndarray]:
    patches: list[np.ndarray] = []
    labels: list[int] = []
    while len(labels) < _BATCH:
        cut, classes = patches_of(rng, rng.choice(sources)(rng), 8)
        patches += [augment(rng, patch) if augmented else patch for patch in cut]
        labels += classes
    return [np.stack(patches[:_BATCH]), np.array(labels[:_BATCH], np.int32)]


@cache
def _vocabulary() -> np.ndarray:
    path = MODELS / "sift-words.npy"
    if not path.exists():
        patches = [_patches(Random(i), _PLATE_SOURCES, True)[0] for i in range(30)]
        descriptors = np.concatenate([describe(each).reshape(-1, 128) for each in patches])
        centres = MiniBatchKMeans(WORDS, random_state=0).fit(descriptors).cluster_centers_
        np.save(path, centres.round().astype(np.uint8))
    return np.load(path).astype(np.float32)


def _bags(patches: np.ndarray, sift: bool) -> np.ndarray:
    empty = np.full((len(patches), 1, WORDS), 128, np.uint8)
    return bags_of_words(patches, _vocabulary()) if sift else empty


def _loss(model: keras.Model, patches: Tensor, bags: Tensor, labels: Tensor) -> Tensor:
    inputs = [(tf.cast(x, tf.float32)[..., None] - 128) / 64 for x in (patches, bags)]
    logits = model(inputs, training=True)["character"][:, 0, 0]
    return tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits))


def _accuracy(classify: Callable[[np.ndarray], np.ndarray]) -> str:
    """On the real characters of the validation split."""
    lines = real_lines("validation")
    patches = np.concatenate([patches_of(Random(0), line, 0)[0] for line in lines])
    read = "".join(ALPHABET[i] for i in classify(patches)[:, : len(ALPHABET)].argmax(1))
    truth = "".join(line.text for line in lines)
    strict = np.mean([a == b for a, b in zip(read, truth, strict=True)])
    folded = np.mean(
        [a == b for a, b in zip(*(t.replace("O", "0") for t in (read, truth)), strict=True)]
    )
    return f"{folded:.1%} of {len(truth)} real characters ({strict:.1%} with O and 0 apart)"


def _float_accuracy(model: keras.Model, sift: bool) -> str:
    def classify(patches: np.ndarray) -> np.ndarray:
        inputs = [to_float(x)[..., None] for x in (patches, _bags(patches, sift))]
        return model(inputs)["character"].numpy()[:, 0, 0]

    return _accuracy(classify)


def fit(
    checkpoint: Path,
    steps: int,
    sources: Sequence[Source],
    augmented: bool = True,
    sift: bool = True,
    transfer: keras.Model | None = None,
) -> keras.Model:
    def batch(rng: Random) -> list[np.ndarray]:
        patches, labels = _patches(rng, sources, augmented)
        return [patches, _bags(patches, sift), labels]

    keras.utils.set_random_seed(0)
    model = build()
    if transfer:
        model.set_weights(transfer.get_weights())
        model.get_layer("transferred").trainable = False
    validate = partial(_float_accuracy, model, sift)
    loop.train(
        model, partial(_loss, model), batch, checkpoint, steps, min(steps * 2 // 3, 1000), validate
    )
    return model


def main(steps: int = 5500, table: bool = False) -> None:
    """Pre-trains on general text, then tunes the last four layers on plates for STEPS steps."""
    general = fit(_WEIGHTS / "general-text.npz", 1000, [general_line] * 12 + [false_line])
    if table:
        for name, augmented, sift, transfer in (
            ("CNN", False, False, None),
            ("+ augmentation", True, False, None),
            ("+ SIFT", True, True, None),
            ("+ transfer", True, True, general),
        ):
            checkpoint = data.BUILD / f"table4-{name.strip('+ ')}.npz"
            model = fit(checkpoint, 400, [_real_line], augmented, sift, transfer)
            print(f"| {name} | {_float_accuracy(model, sift)} |")
        return
    model = fit(_WEIGHTS / "hybrid-cnn.npz", steps, _PLATE_SOURCES, transfer=general)
    patches = np.concatenate([_patches(Random(-i), _PLATE_SOURCES, True)[0] for i in (1, 2, 3)])
    samples = zip(patches, _bags(patches, True), strict=True)
    loop.export(model, ({"patch": p, "words": w} for p, w in samples), MODELS / "hybrid-cnn.tflite")
    print(f"float: {_float_accuracy(model, True)}\nint8: {_accuracy(HybridCnn().classify)}")


if __name__ == "__main__":
    typer.run(main)
