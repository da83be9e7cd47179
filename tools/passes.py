"""What the pipeline gathered on each labelled pass of a clip."""

import math
from collections.abc import Iterator
from pathlib import Path

from platewatch.capture.video import VideoFile
from platewatch.evaluate.labels import Labels
from platewatch.pipeline import Pipeline
from platewatch.track.vehicle import Vehicle


def vehicles_of(pipeline: Pipeline, folder: Path, labels: Labels) -> Iterator[tuple[str, Vehicle]]:
    """Each vehicle that moved during a pass, with that pass's text."""
    seen: dict[Vehicle, None] = {}
    for frame in VideoFile(folder / labels.file):
        pipeline.process(frame)
        seen.update(dict.fromkeys(pipeline.tracker.vehicles))
    pipeline.expire(math.inf)
    for each in labels.passes or ():
        during = [v for v in seen if v.moved and each.first_s <= v.best.time_s <= each.last_s]
        if during:
            yield each.text, max(during, key=lambda vehicle: vehicle.frames)
