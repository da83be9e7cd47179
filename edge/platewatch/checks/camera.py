"""Watching each camera for a while: its picture, its aim, and whether this box keeps up."""

import os
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

from platewatch.aim import GOOD_WIDTH_PX, Look, advice, typical
from platewatch.capture.frame import Frame
from platewatch.capture.live import LiveSource
from platewatch.capture.sources import Source, open_source
from platewatch.checks.finding import Finding
from platewatch.config import Camera, Config
from platewatch.errors import InputError, PlatewatchError
from platewatch.pipeline import Pipeline
from platewatch.track.describe import look_of
from platewatch.track.vehicle import Vehicle

_NARROWEST_PX = 18  # to tell "too small" from "none"
_FIRST_FRAME_S = 20.0
_MIN_FPS = 5
_REMEDIES = {
    "password": "Check the user and password; percent-encode any / ? # @ in them.",
    "path": "Look up the stream's path in the camera's manual.",
    "program": "Stop the daemon first: only one program can have this camera.",
    "cannot be used": "Stop the daemon first: only one program can have this camera.",
}


@dataclass
class _Watch:
    frames: int = 0
    first: Frame | None = None
    span_s: float = 0.0
    cpu_s: float = 0.0
    vehicles: dict[Vehicle, None] = field(default_factory=dict)


def check_cameras(config: Config, seconds: float) -> Iterator[Finding]:
    load, narrow = 0.0, config.thresholds.model_copy(update={"min_width_px": _NARROWEST_PX})
    for camera in config.cameras:
        try:
            pipeline = Pipeline(config.model_copy(update={"thresholds": narrow}), camera)
            with closing(open_source(camera, config.threads)) as source:
                watch = _watch(source, pipeline, seconds)
        except PlatewatchError as error:
            remedies = (remedy for word, remedy in _REMEDIES.items() if word in str(error))
            remedy = next(remedies, "Check the camera's source, power and cable.")
            yield Finding("camera", "FAIL", f"{camera.name}: {error}", remedy)
            continue
        yield _picture(camera, watch)
        yield _aim(camera, _looks(watch), seconds)
        load += watch.cpu_s / max(watch.span_s, 0.1)
    if load:
        cores = os.cpu_count() or 1
        message = f"decoding and reading took {load:.0%} of one core, of {cores}"
        if load < 0.8 * min(cores, len(config.cameras) * config.threads + 1):
            yield Finding("speed", "ok", message)
        else:
            remedy = "Use a smaller stream or fewer frames a second, or draw a zone."
            yield Finding("speed", "FAIL", message, remedy)


def _watch(source: Source, pipeline: Pipeline, seconds: float) -> _Watch:
    watch, deadline_s = _Watch(), time.monotonic() + _FIRST_FRAME_S
    started_s = time.process_time()
    for frame in source:
        if frame is None:
            failed = isinstance(source, LiveSource) and source.fault not in (None, "connecting")
            if failed and watch.span_s > 1:  # a short recording, played as a camera
                break
            if failed or (not watch.first and time.monotonic() > deadline_s):
                raise InputError(source.fault or "no picture")
            continue
        if not watch.first:
            watch.first, started_s = frame, time.process_time()
        pipeline.process(frame)
        watch.vehicles |= dict.fromkeys(pipeline.tracker.vehicles)
        watch.frames, watch.span_s = watch.frames + 1, frame.time_s - watch.first.time_s
        if watch.span_s >= seconds:
            break
    watch.cpu_s = time.process_time() - started_s
    return watch


def _picture(camera: Camera, watch: _Watch) -> Finding:
    assert watch.first
    height, width = watch.first.image.shape[:2]
    fps = (watch.frames - 1) / max(watch.span_s, 0.01)
    message = f"{camera.name}: {width}x{height}, {fps:.0f} frames a second"
    if round(fps) < _MIN_FPS:
        return Finding("camera", "FAIL", message, "Set the camera to 10 frames a second or more.")
    return Finding("camera", "ok", message)


def _looks(watch: _Watch) -> list[Look]:
    """Of plates that moved; or else of a car parked for the purpose, which may be a sign."""
    plates = [vehicle for vehicle in watch.vehicles if vehicle.steady_width_px]
    moved = [vehicle for vehicle in plates if vehicle.moved]
    parked = [vehicle for vehicle in plates if vehicle.verdict.in_format]
    return [look_of(v) for v in moved or sorted(parked, key=lambda v: v.steady_width_px)[-1:]]


def _aim(camera: Camera, looks: list[Look], seconds: float) -> Finding:
    if not looks:
        remedy = "Park a car where plates are to be read, or drive past during a longer --seconds."
        return Finding("aim", "note", f"{camera.name}: no plate seen in {seconds:.0f} s", remedy)
    look = typical(looks)
    message = (
        f"{camera.name}: {len(looks)} plate(s), {look.width_px:.0f} px wide, edges blurred over "
        f"{look.blur_px:.1f} px, grey levels {look.darkest:.0f} to {look.lightest:.0f}"
    )
    if remedies := advice(looks):
        return Finding("aim", "FAIL", message, " ".join(f"{r.capitalize()}." for r in remedies))
    if look.width_px < GOOD_WIDTH_PX:
        return Finding("aim", "ok", message, f"Good enough; at {GOOD_WIDTH_PX} px, more are read.")
    return Finding("aim", "ok", f"{message}: well aimed")
