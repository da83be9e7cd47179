"""Fits the voters' weights and the confidence: `python -m tools.train.calibrate`.

It reads the folders that `tools.validation` writes.
"""

import json
from collections.abc import Iterator
from random import Random

import numpy as np
import typer
from rich.progress import track
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from platewatch.capture.still import load_image
from platewatch.config_file import load_config
from platewatch.evaluate.labels import read_index, same
from platewatch.geometry import box_of, iou
from platewatch.nets import MODELS
from platewatch.pipeline import Pipeline
from platewatch.read.decide import CUES, VOTERS, Ballot
from platewatch.stills import Reader
from tools.passes import vehicles_of
from tools.validation import FOLDER

Case = tuple[Ballot, str]
# A few hundred plates cannot settle every weight, so each is drawn towards a plain guess.
_PLAIN_VOTERS = np.array([0.7, 0.1, 0.3, 0, 0, 0, 0.3, 0.5])
_PLAIN_CUES = np.array([0, 1, 0, 0, 0, 0, 0, 0, -1])


def _still_cases(preset: str) -> Iterator[tuple[Ballot | None, str]]:
    """Whole scenes add things that are not plates, for which every text is wrong."""
    reader = Reader(load_config(preset=preset))
    hidden = ["hidden"] if preset == "default" else []  # only the sequence reader can tell
    for name in ("stills", "small", "scenes", *hidden):
        rows = read_index(FOLDER / name)[:: 1 if preset == "default" and name != "scenes" else 3]
        for labels in track(rows, name):
            for quad, readings in reader.look(load_image(FOLDER / name / labels.file), False):
                there = [p for p in labels.plates or () if p.box and iou(p.box, box_of(quad)) > 0.1]
                if not there or (there[0].text and name != "scenes"):
                    text = there[0].text if there else ""
                    yield reader.spotter.judge.ballot(readings, thorough=True), text or ""


def _video_cases(preset: str) -> Iterator[tuple[Ballot | None, str]]:
    """Each pass whole, and a few of its frames, as an arrival is judged on."""
    pipeline, rng = Pipeline(load_config(preset=preset)), Random(0)
    for labels in track(
        read_index(FOLDER / "clips")[: None if preset == "default" else 5], "clips"
    ):
        for text, vehicle in vehicles_of(pipeline, FOLDER / "clips", labels):
            start = rng.randint(0, len(vehicle.readings))
            for readings in (vehicle.readings, vehicle.readings[start : start + rng.randint(2, 6)]):
                yield pipeline.spotter.judge.ballot(readings, thorough=True), text


def fit_voters(cases: list[Case]) -> np.ndarray:
    """Makes the true text likeliest among each ballot's candidates. No voter counts against."""
    marked = [(b, np.array([same(t, truth) for t in b.texts])) for b, truth in cases]
    marked = [(ballot, right) for ballot, right in marked if right.any()]

    def loss(weights: np.ndarray) -> float:
        scores = [(ballot.scores(weights), right) for ballot, right in marked]
        shares = np.exp([logsumexp(s[right]) - logsumexp(s) for s, right in scores])
        return float(-np.log(shares + 0.01).sum() + 4 * ((weights - _PLAIN_VOTERS) ** 2).sum())

    return minimize(loss, _PLAIN_VOTERS, bounds=[(0, 4)] * len(VOTERS), tol=1e-4).x


def fit_cues(cases: list[Case], voters: np.ndarray) -> np.ndarray:
    """Logistic regression. About one label in a hundred is itself wrong, and is allowed for."""
    winners = [ballot.shares(voters)[0] for ballot, _ in cases]
    cues = np.array([b.cues(*winner) for (b, _), winner in zip(cases, winners, strict=True)])
    right = np.array([same(b.texts[i], t) for (b, t), (i, _) in zip(cases, winners, strict=True)])
    ceilings = np.array([ballot.ceiling for ballot, _ in cases])

    def loss(weights: np.ndarray) -> float:
        p = ceilings * expit(cues @ weights) * 0.99
        return float(
            -np.log(np.where(right, p, 1 - p) + 1e-9).sum() + ((weights - _PLAIN_CUES) ** 2).sum()
        )

    signs = [
        (None, None) if cue == "bias" else (None, 0) if cue == "short" else (0, None)
        for cue in CUES
    ]
    weights = minimize(loss, _PLAIN_CUES, bounds=signs).x
    for floor in (0, 0.5, 0.75, 0.9, 0.97, 0.99):
        over = ceilings * expit(cues @ weights) >= floor
        print(
            f"  confidence {floor} or more: {right[over].sum()} right, {(~right[over]).sum()} wrong"
        )
    return weights


def main(preset: str = "default") -> None:
    path = MODELS / "calibration.json"
    for medium, gather in (("still", _still_cases), ("video", _video_cases)):
        cases = [(ballot, text) for ballot, text in gather(preset) if ballot]
        voters = fit_voters(cases)
        table = json.loads(path.read_text())
        table[f"{preset} {medium}"] = fitted = {
            "voters": dict(zip(VOTERS, voters.round(3).tolist(), strict=True)),
            "cues": dict(zip(CUES, fit_cues(cases, voters).round(3).tolist(), strict=True)),
        }
        print(preset, medium, fitted)
        path.write_text(json.dumps(table, indent=2) + "\n")


if __name__ == "__main__":
    typer.run(main)
