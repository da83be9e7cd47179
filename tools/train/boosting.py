"""Haar features, Gentle AdaBoost over stumps, and OpenCV's cascade XML."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

Feature = tuple[tuple[int, int, int, int, int], ...]
"""Weighted rectangles: x, y, width, height, weight."""
_POOL, _DRAW, _BINS = 2400, 400, 32
_MIN_DEVIATION = 10  # OpenCV rejects flatter windows before the first stage


@dataclass(frozen=True)
class Stump:
    feature: Feature
    threshold: float
    below: float
    above: float


@dataclass(frozen=True)
class Stage:
    stumps: tuple[Stump, ...]
    threshold: float

    def scores(self, windows: np.ndarray) -> np.ndarray:
        values = responses(windows, [stump.feature for stump in self.stumps])
        votes = [
            np.where(row < stump.threshold, stump.below, stump.above)
            for row, stump in zip(values, self.stumps, strict=True)
        ]
        return np.sum(votes, 0)


def accepts(stages: Sequence[Stage], windows: np.ndarray) -> np.ndarray:
    """Which of the (count, height, width) windows pass every stage."""
    passed = windows[:, 1:-1, 1:-1].std((1, 2)) > _MIN_DEVIATION
    for stage in stages:
        passed[passed] = stage.scores(windows[passed]) >= stage.threshold
    return passed


def random_feature(rng: np.random.Generator, width: int, height: int) -> Feature:
    """An edge, line or centre-surround feature."""
    across, down = [(2, 1), (1, 2), (3, 1), (1, 3), (3, 3)][rng.integers(5)]
    w, h = (1 + int(rng.random() ** 2 * (n // k)) for n, k in ((width, across), (height, down)))
    x, y = int(rng.integers(width - w * across + 1)), int(rng.integers(height - h * down + 1))
    inner = x + w * (across > 1), y + h * (down > 1), w, h, across * down
    return (x, y, w * across, h * down, -1), inner


def responses(windows: np.ndarray, features: Sequence[Feature]) -> np.ndarray:
    """(features, windows), normalised as OpenCV does: by the window less its outermost pixels."""
    count, height, width = windows.shape
    sums = np.zeros((height + 1, width + 1, count), np.float32)
    sums[1:, 1:] = windows.transpose(1, 2, 0).cumsum(0, np.float32).cumsum(1)
    scale = np.float32(1 / ((width - 2) * (height - 2) * windows[:, 1:-1, 1:-1].std((1, 2))))
    values = np.zeros((len(features), count), np.float32)
    for row, feature in zip(values, features, strict=True):
        for x, y, w, h, weight in feature:
            row += weight * (sums[y + h, x + w] - sums[y, x + w] - sums[y + h, x] + sums[y, x])
    return values * scale


def train_stage(
    rng: np.random.Generator, positives: np.ndarray, negatives: np.ndarray, most_stumps: int
) -> Stage:
    """Adds stumps until 99.5% of the positives pass and under 40% of the negatives do."""
    windows = np.concatenate([positives, negatives])
    labels = np.r_[np.ones(len(positives)), -np.ones(len(negatives))]
    features = [random_feature(rng, windows.shape[2], windows.shape[1]) for _ in range(_POOL)]
    values = responses(windows, features)
    low, high = np.percentile(values[:, ::8], (1, 99), axis=1).astype(np.float32)
    step = (high - low) / _BINS + 1e-9
    bins = ((values - low[:, None]) / step[:, None]).clip(0, _BINS - 1).astype(np.uint8)
    keys = bins + np.uint8(_BINS * (labels > 0))
    start = np.where(labels > 0, 1 / len(positives), 1 / len(negatives))
    scores = np.zeros(len(labels))
    stumps: list[Stump] = []
    while True:
        weights = start * np.exp(-labels * scores)
        drawn = rng.choice(_POOL, _DRAW, replace=False)
        mass = np.array([np.bincount(keys[i], weights, 2 * _BINS) for i in drawn])
        below = mass.reshape(_DRAW, 2, _BINS).cumsum(2)
        sides = np.stack([below, below[..., -1:] - below])[..., :-1]
        margin, total = sides[:, :, 1] - sides[:, :, 0], sides.sum(2) + 1e-9
        best, cut = divmod(int((margin**2 / total).sum(0).argmax()), _BINS - 1)
        i, votes = drawn[best], (margin / total)[:, best, cut].round(4)
        stump = Stump(features[i], float(low[i] + (cut + 1) * step[i]), *votes.tolist())
        stumps.append(stump)
        scores += np.where(values[i] < stump.threshold, stump.below, stump.above)
        threshold = float(np.quantile(scores[labels > 0], 0.005, method="lower")) - 5e-5
        if (scores[labels < 0] >= threshold).mean() < 0.4 or len(stumps) == most_stumps:
            return Stage(tuple(stumps), threshold)


def write_xml(stages: Sequence[Stage], size: tuple[int, int], path: Path) -> None:
    stage_nodes = []
    feature_nodes: list[str] = []
    for stage in stages:
        weak = []
        for stump in stage.stumps:
            weak.append(
                f"<_><internalNodes>0 -1 {len(feature_nodes)} {stump.threshold:.8e}</internalNodes>"
                f"<leafValues>{stump.below:.4f} {stump.above:.4f}</leafValues></_>\n"
            )
            rectangles = "".join(f"<_>{' '.join(map(str, r))}.</_>" for r in stump.feature)
            feature_nodes.append(f"<_><rects>{rectangles}</rects></_>\n")
        stage_nodes.append(
            f"<_><maxWeakCount>{len(weak)}</maxWeakCount>"
            f"<stageThreshold>{stage.threshold:.6f}</stageThreshold>"
            f"<weakClassifiers>\n{''.join(weak)}</weakClassifiers></_>\n"
        )
    path.write_text(
        '<?xml version="1.0"?>\n<opencv_storage><cascade type_id="opencv-cascade-classifier">\n'
        "<stageType>BOOST</stageType><featureType>HAAR</featureType>"
        f"<height>{size[1]}</height><width>{size[0]}</width>\n"
        "<featureParams><maxCatCount>0</maxCatCount></featureParams>"
        f"<stageNum>{len(stages)}</stageNum>\n<stages>\n{''.join(stage_nodes)}</stages>\n"
        f"<features>\n{''.join(feature_nodes)}</features></cascade></opencv_storage>\n"
    )


def read_xml(path: Path) -> list[Stage]:
    storage = cv2.FileStorage(str(path), cv2.FILE_STORAGE_READ)

    def items(node: cv2.FileNode, name: str) -> list[cv2.FileNode]:
        return [node.getNode(name).at(i) for i in range(node.getNode(name).size())]

    root = storage.getNode("cascade")
    features: list = [
        tuple(tuple(int(r.at(i).real()) for i in range(5)) for r in items(node, "rects"))
        for node in items(root, "features")
    ]

    def stump(node: cv2.FileNode) -> Stump:
        *_, index, threshold = (n.real() for n in items(node, "internalNodes"))
        return Stump(
            features[int(index)], threshold, *(n.real() for n in items(node, "leafValues"))
        )

    return [
        Stage(tuple(map(stump, items(s, "weakClassifiers"))), s.getNode("stageThreshold").real())
        for s in items(root, "stages")
    ]
