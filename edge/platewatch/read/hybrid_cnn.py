"""The Hybrid-CNN (Yang 4.2): a CNN's features joined to a bag of SIFT words, in int8."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from platewatch.formats import ALPHABET
from platewatch.nets import MODELS, Int8Net, softmax, standardise

PATCH_SIZE = 24, 32
WORDS = 256
NOT_A_CHARACTER = len(ALPHABET)
"""The last class: a gap, a border, an emblem, or a character that is not in the middle."""
# A blurred character has too few extrema for SIFT's detector, so it is described on a fixed grid.
_KEYPOINTS = [(x, y) for y in (9, 16, 23) for x in (9, 15)]


def cut_patches(strip: np.ndarray, centres: Sequence[float]) -> np.ndarray:
    """A standardised patch about each centre in a row's strip."""
    middle = (len(strip) - 1) / 2
    return np.stack(
        [standardise(cv2.getRectSubPix(strip, PATCH_SIZE, (x - 0.5, middle))) for x in centres]
    )


@cache
def _grid(count: int) -> list[cv2.KeyPoint]:
    height = PATCH_SIZE[1]
    return [cv2.KeyPoint(x, y + i * height, 2.4, 0) for i in range(count) for x, y in _KEYPOINTS]


def describe(patches: np.ndarray) -> np.ndarray:
    """SIFT descriptors, (patches, keypoints, 128)."""
    sift = cv2.SIFT.create(nOctaveLayers=1, sigma=1.0)
    _, descriptors = sift.compute(np.vstack(list(patches)), _grid(len(patches)))
    return descriptors.reshape(len(patches), len(_KEYPOINTS), -1)


def bags_of_words(patches: np.ndarray, vocabulary: np.ndarray) -> np.ndarray:
    """Each patch's word counts as the net's bytes, (patches, 1, WORDS): 128, and 32 a word."""
    half_squares = np.einsum("ij,ij->i", vocabulary, vocabulary) / 2
    # One small product for each patch: a large one would wake BLAS's threads, which then spin.
    nearness = describe(patches) @ vocabulary.T - half_squares
    words = nearness.argmax(2) + WORDS * np.arange(len(patches))[:, None]
    counts = np.bincount(words.ravel(), minlength=WORDS * len(patches))
    return (128 + 32 * counts.clip(0, 3)).astype(np.uint8).reshape(-1, 1, WORDS)


class HybridCnn:
    def __init__(self, folder: Path = MODELS) -> None:
        self._net = Int8Net(folder / "hybrid-cnn.tflite")
        self._vocabulary = np.load(folder / "sift-words.npy").astype(np.float32)

    def classify(self, patches: np.ndarray) -> np.ndarray:
        """Probabilities, (patches, the alphabet and NOT_A_CHARACTER)."""
        pairs = zip(patches, bags_of_words(patches, self._vocabulary), strict=True)
        logits = [self._net(patch=patch, words=bag)["character"] for patch, bag in pairs]
        return softmax(np.reshape(logits, (len(patches), -1)))
