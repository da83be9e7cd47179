"""Accuracy and the reliability plot: `python -m tools.figures.accuracy`."""

from collections import Counter

import numpy as np
import typer
from matplotlib.figure import Figure

from platewatch.config import Config
from platewatch.evaluate.labels import read_index, same
from platewatch.geometry import iou
from platewatch.stills import Reader
from tools.data import ROOT
from tools.figures.sets import SETS, tally


def cell(counts: Counter[str]) -> str:
    if counts["plates"]:
        return f"{counts['exact'] / counts['plates']:.1%}"
    return f"{counts['read']} ({counts['wrong']})"


def reliability() -> None:
    """Stated confidence against the share right, over every labelled dev plate that is read."""
    reader, pairs = Reader(), []
    for folder in (f for name in ("scenes", "cctv", "vn+in", "crops") for f in SETS[name]):
        for labels in read_index(folder):
            label = (labels.plates or [])[0]
            pairs += [
                (plate.confidence, same(plate.text, label.text))
                for plate in reader.read(folder / labels.file, crop=label.box is None)
                if label.box is None or iou(plate.box, label.box) > 0.1
            ]
    stated, right = np.array(pairs).T
    bins = np.digitize(stated, [0.25, 0.5, 0.75, 0.9, 0.97])
    figure = Figure(figsize=(4.6, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.7")
    for i in np.unique(bins):
        x, y, count = stated[bins == i].mean(), right[bins == i].mean(), (bins == i).sum()
        axes.plot(x, y, "o", color="C0")
        axes.annotate(f"{count}", (x, y), (4, -12), textcoords="offset points")
        print(f"stated {x:.3f}, right {y:.3f}, {count} plates")
    axes.set(xlabel="stated confidence", ylabel="share right", title="Dev stills (plates a bin)")
    figure.savefig(ROOT / "docs/reliability.png", dpi=90)


def main(plot: bool = False) -> None:
    if plot:
        reliability()
    else:
        for name, folders in SETS.items():
            counts = tally(Config(), folders)
            print(f"| {name} | {cell(counts)} | {dict(counts)}", flush=True)


if __name__ == "__main__":
    typer.run(main)
