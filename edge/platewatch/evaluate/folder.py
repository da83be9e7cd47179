"""Running the reader or the pipeline over labelled files."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

import numpy as np

from platewatch.capture.frame import to_grey
from platewatch.capture.still import load_image
from platewatch.capture.video import VideoFile
from platewatch.config import Config
from platewatch.evaluate.labels import Labels
from platewatch.evaluate.score import Miss, Score, score_clip, score_still
from platewatch.events import Event
from platewatch.geometry import cut, grow
from platewatch.pipeline import Pipeline
from platewatch.stills import Reader


class Evaluator:
    def __init__(self, config: Config) -> None:
        self._config = config

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self._config)

    def score(
        self, path: Path, labels: Labels, advance: Callable[[float], None] = lambda _: None
    ) -> Score:
        """A still whose one plate has no box is read as a crop. `advance` gets the share done."""
        if labels.plates is not None:
            crop = len(labels.plates) == 1 and labels.plates[0].box is None
            plates = self._reader.read(path, crop)
            return score_still(labels.plates, plates, self._config.thresholds.passage)
        pipeline, video = Pipeline(self._config), VideoFile(path, self._config.threads)
        events: list[tuple[float, Event]] = []
        for frame in video:
            events += [(frame.time_s, event) for event in pipeline.process(frame)]
            advance(min(1.0, frame.time_s / (video.duration_s or np.inf)))
        return score_clip(labels, events + [(np.inf, event) for event in pipeline.flush()])


def pictures_of(path: Path, misses: list[Miss]) -> Iterator[tuple[str, np.ndarray]]:
    """Each of a file's misses, with its caption."""
    waiting = sorted(misses, key=lambda miss: miss.position_s or 0)
    if waiting and waiting[0].position_s is None:
        image = to_grey(load_image(path))
        yield from (_picture(image, miss) for miss in waiting)
    elif waiting:
        for frame in VideoFile(path):
            while waiting and frame.time_s >= (waiting[0].position_s or 0) - 0.001:
                yield _picture(frame.image, waiting.pop(0))


def _picture(image: np.ndarray, miss: Miss) -> tuple[str, np.ndarray]:
    view = cut(image, grow(miss.box, 0.15, 0.3))[0] if miss.box else image
    return miss.caption, (view if view.size else image).copy()
