"""Fits the letter and digit SVMs: `python -m tools.train.svm`."""

import itertools
from dataclasses import asdict
from random import Random

import numpy as np
from rich.progress import track
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC

from platewatch.nets import MODELS
from platewatch.read.segment import is_light_on_dark
from platewatch.read.svm import Svm, pitch_of, svm_features
from tools.train.character_samples import Line, real_lines, synthetic_line

_GRID = {"C": [1, 3, 10], "gamma": [0.03, 0.06, 0.12]}
_SAMPLES = {"digits": 3000, "letters": 5000}  # the support vectors, and so the cost, grow with it


def _characters(lines: list[Line]) -> tuple[np.ndarray, np.ndarray]:
    features = [svm_features(line.strip, line.centres, pitch_of(line.centres)) for line in lines]
    return np.concatenate(features), np.array([c for line in lines for c in line.text])


def fit(features: np.ndarray, labels: np.ndarray) -> tuple[SVC, LogisticRegression]:
    """An SVM with C and gamma by cross-validation, and probabilities from held-out decisions."""
    x = features / 255
    search = GridSearchCV(SVC(), _GRID, cv=3, refit=False).fit(x[:1500], labels[:1500])
    machine = SVC(decision_function_shape="ovo", **search.best_params_)
    decisions = np.zeros((len(x), len(set(labels)) * (len(set(labels)) - 1) // 2))
    for fold in range(3):
        held = np.arange(len(x)) % 3 == fold
        decisions[held] = machine.fit(x[~held], labels[~held]).decision_function(x[held])
    return machine.fit(x, labels), LogisticRegression(C=0.3, max_iter=300).fit(decisions, labels)


def to_arrays(machine: SVC, calibration: LogisticRegression) -> Svm:
    ends = np.cumsum([0, *machine.n_support_])
    pairs = list(itertools.combinations(range(len(machine.classes_)), 2))
    duals = np.zeros((ends[-1], len(pairs)))
    for column, (a, b) in enumerate(pairs):
        for own, row in ((a, b - 1), (b, a)):
            vectors = slice(ends[own], ends[own + 1])
            duals[vectors, column] = machine.dual_coef_[row, vectors]
    return Svm(
        (machine.support_vectors_ * 255).round().astype(np.uint8),
        np.array(machine.gamma, np.float32),
        (duals @ calibration.coef_.T).astype(np.float32),
        (calibration.coef_ @ machine.intercept_ + calibration.intercept_).astype(np.float32),
    )


def main() -> None:
    rng = Random(0)
    synthetic = [synthetic_line(rng) for _ in range(900)]
    lines = real_lines("train") + [line for line in synthetic if not is_light_on_dark(line.strip)]
    features, labels = _characters(rng.sample(lines, len(lines)))
    held_features, held_labels = _characters(real_lines("validation"))
    for name in track(_SAMPLES, "SVMs"):
        chosen = np.flatnonzero(np.char.isdigit(labels) == (name == "digits"))[: _SAMPLES[name]]
        machine, calibration = fit(features[chosen], labels[chosen])
        svm = to_arrays(machine, calibration)
        np.savez_compressed(MODELS / f"svm-{name}.npz", **asdict(svm))
        held = np.isin(held_labels, machine.classes_)
        read = machine.classes_[svm.probabilities(held_features[held]).argmax(1)]
        print(
            f"{name}: C {machine.C}, gamma {machine.gamma}, {len(svm.vectors)} vectors, "
            f"{np.mean(read == held_labels[held]):.1%} of {held.sum()} real characters"
        )


if __name__ == "__main__":
    main()
