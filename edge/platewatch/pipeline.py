"""Frames in, events out. No I/O, and time comes from the frame, so a file replays exactly."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from platewatch.aim import Look
from platewatch.capture.frame import Frame
from platewatch.config import Camera, Config
from platewatch.events import Event, EventType
from platewatch.geometry import Box, bounds
from platewatch.locate.motion import MotionGate
from platewatch.spotter import Spotter
from platewatch.track.carryover import Carryover, Draft
from platewatch.track.describe import describe, look_of
from platewatch.track.riders import note_neighbours, rides_with
from platewatch.track.track import Track
from platewatch.track.tracker import Tracker
from platewatch.track.vehicle import Picture, Vehicle
from platewatch.track.zones import Zones


@dataclass(frozen=True)
class _Pace:
    """Seconds between looks: each just under a whole number of frames, at 25 and 30 a second."""

    fast_s: float
    moving_s: float
    settled_s: float
    """While every moving plate has been announced."""
    sweep_s: float
    busy_sweep_s: float
    """While a vehicle is already being followed."""


_FINDER_PACE = _Pace(0.03, 0.065, 0.115, 0.155, 0.31)
_CASCADE_PACE = _Pace(0.065, 0.115, 0.115, 0.31, 0.79)  # each look costs ten times as much
_FAST_WIDTHS_PER_S = 5
_MIN_ARRIVAL_FRAMES = 3
_UNREAD_AFTER_S = 3.0
_VOTE_S = 0.15  # between votes on a plate that is not yet sure
_CLOCK_STEP = timedelta(seconds=2)


class Pipeline:
    """One camera's pipeline. Give each thread its own."""

    def __init__(self, config: Config | None = None, camera: Camera | None = None) -> None:
        """`camera` defaults to the config's first."""
        self._config = config = config or Config()
        self.camera = camera or config.cameras[0]
        self.spotter = Spotter(config, "video")
        self.tracker = Tracker(self.spotter, Zones(self.camera, (1, 1)), config.active.kalman)
        self.swept: Box | None = None
        """What the last frame was swept for new plates in, if it was."""
        self.pictures: dict[str, Picture] = {}
        """By `passage_id`, for the events and drafts given since the last frame."""
        self.looks: deque[Look] = deque(maxlen=15)
        """Of the latest plates that have gone, to judge the camera's aim by."""
        self._carryover = Carryover()
        self._epoch: datetime | None = None
        self._motion = MotionGate(self.tracker.zones.watched)
        self._followed_s = self._swept_s = -math.inf
        self._pace = _FINDER_PACE if config.active.finder else _CASCADE_PACE

    def process(self, frame: Frame) -> list[Event]:
        """Takes the next frame; gives the events that it brings about, usually none."""
        self.swept = None
        self.pictures.clear()
        if frame.time_s < self._followed_s:  # another clip, or a caller's clock stepped
            self._followed_s = self._swept_s = -math.inf
            return self.flush() + self.process(frame)
        if frame.time_s - self._followed_s < self._follow_interval_s():
            return []
        frame = frame.in_grey()
        self._fit_to(frame)
        self._follow_the_clock(frame)
        self._followed_s = frame.time_s
        self.tracker.follow(frame)
        if frame.time_s - self._swept_s >= self._sweep_interval_s():
            self._sweep(frame)
        self.tracker.reunite()
        note_neighbours(self.tracker.tracks)
        self._recognise(v for v in self.tracker.vehicles if v.frames >= _MIN_ARRIVAL_FRAMES)
        announced = [self._announce(t, frame.time_s) for t in self.tracker.tracks if not t.lost]
        return self._expire(frame.time_s, seeing=True) + [event for event in announced if event]

    def expire(self, time_s: float) -> list[Event]:
        """The passages of vehicles gone by `time_s`. Call it while a camera gives no frames."""
        return self._expire(time_s, seeing=False)

    def flush(self) -> list[Event]:
        """The passages of every vehicle still in view. Call it when the frames end."""
        return self.expire(math.inf)

    def drafts(self) -> list[Draft]:
        """Of the vehicles that have not gone: what a later pipeline needs to `resume`."""
        return self._carryover.drafts + [
            Draft(self._event("passage", vehicle), frozenset(vehicle.announced))
            for vehicle in self.tracker.vehicles
            if self._counts(vehicle)
        ]

    def resume(self, drafts: Iterable[Draft]) -> None:
        """Each goes on as one vehicle if it is seen again soon, or else becomes a passage."""
        self._carryover = Carryover(drafts)

    def at_barrier(self) -> list[Event]:
        """A fresh `arrival` for each announced vehicle that is sure and in the trigger zone."""
        return [
            self._event("arrival", track.vehicle)
            for track in self.tracker.tracks
            if "arrival" in track.vehicle.announced
            and not track.lost
            and self.tracker.zones.triggers(track.last.quad)
            and track.vehicle.verdict.confidence >= self._config.thresholds.arrival
        ]

    def _expire(self, time_s: float, seeing: bool) -> list[Event]:
        gone = self.tracker.expire(time_s)
        self._recognise(gone)
        counted = [vehicle for vehicle in gone if self._counts(vehicle)]
        self.looks.extend(look_of(v) for v in gone if v in counted or self._is_too_small(v))
        for vehicle in gone:
            vehicle.offsets.clear()  # or dense traffic would chain every vehicle into memory
        passages = [self._event("passage", vehicle) for vehicle in counted]
        return self._carryover.expire(time_s, seeing) + passages

    def _recognise(self, vehicles: Iterable[Vehicle]) -> None:
        for vehicle in vehicles:
            if not self._carryover.drafts:
                return
            if vehicle.earlier or vehicle.announced:
                continue
            seen = describe("passage", vehicle, self._config, self.camera)
            if draft := self._carryover.claim(seen):
                vehicle.earlier, vehicle.passage_id = draft.passage, draft.passage.passage_id
                vehicle.announced, vehicle.moved = set(draft.announced), True

    def _follow_the_clock(self, frame: Frame) -> None:
        """When NTP steps the wall clock, the times of the vehicles in view step with it."""
        if frame.clock_synced is None:
            return
        epoch = frame.captured_at - timedelta(seconds=frame.time_s)
        step, self._epoch = epoch - (self._epoch or epoch), epoch
        if abs(step) > _CLOCK_STEP:
            for vehicle in self.tracker.vehicles:
                vehicle.revise(
                    lambda moment: replace(moment, captured_at=moment.captured_at + step)
                )

    def _fit_to(self, frame: Frame) -> None:
        if frame.image.shape != self.tracker.zones.shape:
            self.tracker.resize(Zones(self.camera, frame.image.shape))
            self._motion = MotionGate(self.tracker.zones.watched)
            self._swept_s = -math.inf

    def _follow_interval_s(self) -> float:
        moving = [track for track in self.tracker.tracks if track.still_since_s is None]
        if any(
            t.sightings < 3 or t.filter.speed > _FAST_WIDTHS_PER_S for t in moving if not t.lost
        ):
            return self._pace.fast_s
        if any("arrival" not in track.vehicle.announced for track in moving):
            return self._pace.moving_s
        return self._pace.settled_s if moving else self._pace.sweep_s

    def _sweep_interval_s(self) -> float:
        if not self._config.active.kalman and self.tracker.tracks:
            return 0
        busy = any(track.vehicle.moved and not track.lost for track in self.tracker.tracks)
        return self._pace.busy_sweep_s if busy else self._pace.sweep_s

    def _sweep(self, frame: Frame) -> None:
        self._swept_s = frame.time_s
        area: Box | None = bounds(frame.image)
        if self._config.active.motion:
            area = self._motion.update(frame.image, frame.time_s)
        if area:
            x, y, w, h = area
            margin = frame.image.shape[1] / 20  # of a plate, only an edge may have changed
            self.swept = x - margin, y - margin / 2, w + 2 * margin, h + margin
            self.tracker.observe(frame, self.swept)

    def _announce(self, track: Track, time_s: float) -> Event | None:
        """An `arrival` or `unread`, if one is due for a vehicle in the trigger zone."""
        vehicle = track.vehicle
        if not vehicle.moved or "arrival" in vehicle.announced:
            return None
        if not self.tracker.zones.triggers(track.last.quad):
            return None
        kind: EventType
        if self._is_sure(track, time_s):
            kind = "arrival"
        elif self._has_waited(track, time_s) and "unread" not in vehicle.announced:
            kind = "unread"
        else:
            return None
        vehicle.announced.add(kind)
        return self._event(kind, vehicle)

    def _is_sure(self, track: Track, time_s: float) -> bool:
        vehicle = track.vehicle
        ready = (
            vehicle.frames >= max(_MIN_ARRIVAL_FRAMES, track.voted_frames + 1)
            and vehicle.is_promising
        )
        if not ready or time_s - track.voted_s < _VOTE_S:
            return False
        track.voted_s, track.voted_frames = time_s, vehicle.frames
        sure = self._config.thresholds.arrival
        near = self.spotter.judge.decide(vehicle.readings, thorough=False).confidence > sure - 0.04
        return near and vehicle.verdict.confidence >= sure and self._is_read(vehicle)

    def _has_waited(self, track: Track, time_s: float) -> bool:
        since_s = track.still_since_s
        return (
            since_s is not None
            and time_s - since_s >= _UNREAD_AFTER_S
            and self._counts(track.vehicle)
        )

    def _counts(self, vehicle: Vehicle) -> bool:
        """It was read; or it should have been, and is not some part of a vehicle that counts."""
        if vehicle.announced or vehicle.earlier or self._is_read(vehicle):
            return True
        return self._is_plain(vehicle) and not any(
            other.announced
            or self._is_read(other)
            or (self._is_plain(other) and other.steady_width_px > vehicle.steady_width_px)
            for other in rides_with(vehicle)
        )

    def _is_plain(self, vehicle: Vehicle) -> bool:
        return vehicle.moved and vehicle.steady_width_px >= self._config.thresholds.legible_width_px

    def _is_too_small(self, vehicle: Vehicle) -> bool:
        narrow = 0 < vehicle.steady_width_px < self._config.thresholds.legible_width_px
        return vehicle.moved and narrow and not rides_with(vehicle)

    def _is_read(self, vehicle: Vehicle) -> bool:
        """A text of no known format must also have looked like a plate: it may be lettering."""
        if not (vehicle.moved and vehicle.is_promising):
            return False
        verdict = vehicle.verdict
        plausible = verdict.in_format or vehicle.steady_width_px > 0
        return plausible and verdict.confidence >= self._config.thresholds.passage

    def _event(self, kind: EventType, vehicle: Vehicle) -> Event:
        self.pictures[vehicle.passage_id] = vehicle.picture
        return describe(kind, vehicle, self._config, self.camera)
