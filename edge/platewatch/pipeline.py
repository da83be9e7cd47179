"""Frames in, events out. No I/O, and time comes from the frame, so a file replays exactly."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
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
from platewatch.track.pace import CASCADE_PACE, FINDER_PACE, SweepBudget
from platewatch.track.riders import note_neighbours
from platewatch.track.rules import MIN_ARRIVAL_FRAMES, Rules
from platewatch.track.tracker import Tracker
from platewatch.track.vehicle import Picture, Vehicle
from platewatch.track.zones import Zones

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
        self._looked_s = self._swept_s = self._due_s = -math.inf
        self._pace = FINDER_PACE if config.active.finder else CASCADE_PACE
        self._budget, self._rules = SweepBudget(), Rules(config.thresholds)

    def process(self, frame: Frame) -> list[Event]:
        """Takes the next frame; gives the events that it brings about, usually none."""
        self.swept = None
        self.pictures.clear()
        if frame.time_s < self._looked_s:  # another clip, or a caller's clock stepped
            self._looked_s = self._swept_s = self._due_s = -math.inf
            self._budget = SweepBudget()
            return self.flush() + self.process(frame)
        if frame.time_s < self._due_s:
            return []
        frame, time_s = frame.in_grey(), frame.time_s
        self._looked_s = time_s
        self._fit_to(frame)
        self._follow_the_clock(frame)
        due = [track for track in self.tracker.tracks if time_s >= self._pace.due_s(track)]
        self.tracker.follow(frame, due)
        self._identify()
        announced, voted = self._announce(time_s)
        # A sweep gives way to a vote, so that no frame is slow and no arrival waits.
        if time_s >= self._sweep_due_s() + voted * self._pace.moving_s:
            self._sweep(frame)
            self._identify()
        note_neighbours(self.tracker.tracks, time_s)
        passages = self._expire(time_s, seeing=True)
        self._due_s = min([self._sweep_due_s(), *map(self._pace.due_s, self.tracker.tracks)])
        return passages + announced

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
            if self._rules.counts(vehicle)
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
        counted = [vehicle for vehicle in gone if self._rules.counts(vehicle)]
        self.looks.extend(look_of(v) for v in gone if v in counted or self._rules.is_too_small(v))
        passages = [self._event("passage", vehicle) for vehicle in counted]
        for vehicle in gone:
            vehicle.retire()
        return self._carryover.expire(time_s, seeing) + passages

    def _identify(self) -> None:
        self.tracker.reunite()
        self._recognise(v for v in self.tracker.vehicles if v.frames >= MIN_ARRIVAL_FRAMES)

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
            self._swept_s, self._budget = -math.inf, SweepBudget()

    def _sweep_due_s(self) -> float:
        if not self._config.active.kalman and self.tracker.tracks:
            return self._swept_s + self._pace.moving_s
        busy = any(track.vehicle.moved and not track.lost for track in self.tracker.tracks)
        return self._swept_s + (self._pace.busy_sweep_s if busy else self._pace.sweep_s)

    def _sweep(self, frame: Frame) -> None:
        self._swept_s = frame.time_s
        moved: Box | None = bounds(frame.image)
        if self._config.active.motion:
            moved = self._motion.update(frame.image, frame.time_s)
        if plan := self._budget.plan(moved, frame.time_s):
            (x, y, w, h), coarseness = plan
            margin = frame.image.shape[1] / 20  # of a plate, only an edge may have changed
            self.swept = x - margin, y - margin / 2, w + 2 * margin, h + margin
            self.tracker.observe(frame, self.swept, coarseness)

    def _announce(self, time_s: float) -> tuple[list[Event], bool]:
        """The `arrival` and `unread` events that are due, and whether any vote was taken."""
        events, voted = [], False
        for track in self.tracker.tracks:
            vehicle = track.vehicle
            if track.lost or not vehicle.moved or "arrival" in vehicle.announced:
                continue
            if not self.tracker.zones.triggers(track.last.quad):
                continue
            voted |= (votes := self._rules.wants_vote(track, time_s))
            kind: EventType
            if votes and self._rules.vote(track, time_s):
                kind = "arrival"
            elif "unread" not in vehicle.announced and self._rules.has_waited(track, time_s):
                kind = "unread"
            else:
                continue
            vehicle.announced.add(kind)
            events.append(self._event(kind, vehicle))
        return events, voted

    def _event(self, kind: EventType, vehicle: Vehicle) -> Event:
        self.pictures[vehicle.passage_id] = vehicle.picture
        return describe(kind, vehicle, self._config, self.camera)
