"""The `classic` preset against its papers: `python -m tools.figures.papers`."""

from collections import Counter, defaultdict

import numpy as np
from matplotlib.figure import Figure

from platewatch.capture.video import VideoFile
from platewatch.config_file import load_config
from platewatch.evaluate.labels import read_index, same
from platewatch.geometry import Box, bounds, box_of, iou
from platewatch.pipeline import Pipeline
from platewatch.read.majority import majority
from platewatch.read.reading import Reading
from platewatch.spotter import Spotter
from tools.data import ROOT
from tools.figures.sets import GATE96_EU, SCENES, tally
from tools.passes import vehicles_of
from tools.validation import FOLDER, drives_of

_VOTED = 1, 2, 3, 5, 8, 12, 16


def headline() -> None:
    total: Counter[str] = Counter()
    for folder in SCENES:
        counts = tally(load_config(preset="classic", regions=[folder.name]), [folder])
        print(folder.name, dict(counts), flush=True)
        total += counts
    print("scenes", dict(total))
    print("gate96 eu", dict(tally(load_config(preset="classic", regions=["eu"]), [GATE96_EU])))


def precision_by_stage() -> None:
    """Ajanthan's Table I, on the frames of two validation clips whose plate is 50 px or wider."""
    config = load_config(preset="classic")
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    spotter = Spotter(config, "still")
    for number, labels in enumerate(read_index(FOLDER / "clips")[:2]):
        pipeline, drives = Pipeline(config), drives_of(number)
        for frame in VideoFile(FOLDER / "clips" / labels.file):
            pipeline.process(frame)
            if round(frame.time_s * 25) % 5:
                continue
            image, places = frame.image, (drive.quad_at(frame.time_s) for _, drive in drives)
            plate = next((box_of(quad) for quad in places if quad is not None), None)
            if not plate or plate[2] < 50 or plate[1] + plate[3] > len(image):
                continue
            proposed = spotter.propose(image, bounds(image), 48, image.shape[1])
            quads = [spotter.outline(image, box) for box in proposed]
            tracks = [t for t in pipeline.tracker.tracks if not t.lost]
            stages: dict[str, list[Box]] = {
                "localisation": proposed,
                "+ verification": [box_of(q) for q in quads if spotter.verify(image, q)],
                "+ product voting": [s.box for s in spotter.sweep(image, bounds(image))],
                "+ tracking": [box_of(t.filter.predict(frame.time_s)[0]) for t in tracks],
            }
            for name, boxes in stages.items():
                hits = sum(iou(box, plate) > 0.5 for box in boxes)
                counts[name].update(frames=1, found=int(hits > 0), boxes=len(boxes), hits=hits)
    for name, n in counts.items():
        print(
            f"| {name} | {n['found'] / n['frames']:.0%} | {n['hits'] / n['boxes']:.0%} |", dict(n)
        )


def accuracy_by_frames() -> None:
    """Ajanthan's Figure 8: the majority of N readings drawn at random from each track."""
    pipeline, rng = (
        Pipeline(load_config(preset="classic", regions=["eu"])),
        np.random.default_rng(0),
    )
    (labels,) = read_index(GATE96_EU)
    tracks = list(vehicles_of(pipeline, GATE96_EU, labels))

    def right(text: str, readings: list[Reading], count: int) -> bool:
        drawn = [readings[i] for i in rng.permutation(len(readings))[:count]]
        return bool(drawn) and same(majority(drawn), text)

    shares = [
        100 * sum(right(t, v.readings, n) for t, v in tracks * 20) / 20 / len(labels.passes or ())
        for n in _VOTED
    ]
    print(dict(zip(_VOTED, np.round(shares, 1).tolist(), strict=True)))
    figure = Figure(figsize=(5, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot(_VOTED, shares, "o-")
    axes.set(xlabel="readings voted (at most)", ylabel="plates exact, %")
    figure.savefig(ROOT / "docs/frames-voted.png", dpi=90)


if __name__ == "__main__":
    headline()
    precision_by_stage()
    accuracy_by_frames()
