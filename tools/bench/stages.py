"""Where a frame's time goes on gate64 (as Ajanthan's Table II), and how long the slowest take."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

import numpy as np

from platewatch.capture.video import VideoFile
from platewatch.locate.finder import Finder
from platewatch.locate.motion import MotionGate
from platewatch.pipeline import Pipeline
from platewatch.read.characters import CharacterReader
from platewatch.read.decide import Judge
from platewatch.read.sequence import SequenceReader
from platewatch.spotter import Spotter
from tools.bench import clips
from tools.bench.measure import decoding, row

_STAGES = {
    "motion gate": (MotionGate, "update"),
    "finder, sweep": (Finder, "sweep"),
    "finder, in a track's region": (Finder, "close_up"),
    "cascade and contours": (Spotter, "propose"),
    "verification": (Spotter, "verify"),
    "sequence reader": (SequenceReader, "read"),
    "Hybrid-CNN and SVMs": (CharacterReader, "second_opinion"),
    "voting and fusion": (Judge, "ballot"),
    "tracking and the rest": (Pipeline, "process"),
}


def table() -> None:
    spent: Counter[str] = Counter()
    running: list[str] = []

    def timed(stage: str, method: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*arguments: Any, **options: Any) -> Any:
            running.append(stage)
            started = time.thread_time_ns()
            result = method(*arguments, **options)
            elapsed = time.thread_time_ns() - started
            spent[running.pop()] += elapsed
            if running:
                spent[running[-1]] -= elapsed
            return result

        return wrapper

    totals = []
    with ExitStack() as stack:
        for stage, (owner, name) in _STAGES.items():
            stack.enter_context(patch.object(owner, name, timed(stage, getattr(owner, name))))
        pipeline = Pipeline()
        for frame in VideoFile(clips.GATE64):
            pipeline.process(frame)
            totals.append(spent.total() / 1e6)
    frames_ms, bare_ms = np.diff([0, *totals]), 1000 * decoding(clips.GATE64).cpu_s / len(totals)
    row("stage", "ms a frame", "times bare decoding")
    times_ms = {"bare decoding": bare_ms, **{s: spent[s] / 1e6 / len(totals) for s in _STAGES}}
    times_ms |= {
        "whole pipeline": frames_ms.mean(),
        "99th percentile": np.percentile(frames_ms, 99),
    }
    for name, ms in times_ms.items():
        row(name, f"{ms:.3f}", f"{ms / bare_ms:.2f}")
