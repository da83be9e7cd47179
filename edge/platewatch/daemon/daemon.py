"""The daemon: starts, watches, reconfigures and stops the lanes and the dispatch."""

import json
import logging
import math
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any

from platewatch.capture.live import LiveSource
from platewatch.capture.sources import open_source, same_source
from platewatch.config import Camera, Config
from platewatch.daemon.dispatch import Dispatch
from platewatch.daemon.drawn import save_drawing, with_drawings
from platewatch.daemon.lane import Lane, OnFrame
from platewatch.errors import ConfigError
from platewatch.events import Event
from platewatch.pipeline import Pipeline
from platewatch.publish.health import health_message
from platewatch.publish.outbox import Outbox

log = logging.getLogger(__name__)

_CONNECT_S = 0.5  # a file is read so fast that its first arrivals would precede the connection
_TICK_S, _HEALTH_S, _PRUNE_S = 0.5, 30.0, 600.0
_LANE_STUCK_S, _CAPTURE_STUCK_S = 10.0, 90.0  # the latter is beyond every time-out and back-off
_STOP_S = 4.0
_PIPELINE_KEYS = {"preset", "regions", "threads", "thresholds", "stages", "formats"}


class Daemon:
    def __init__(
        self,
        config: Config,
        on_event: Callable[[Event], None],
        on_frame: OnFrame = lambda *_: None,
        looped: bool = False,
    ) -> None:
        """Opens everything, or raises. `looped` plays files as cameras. Close it after use."""
        self.config, self._on_frame, self._looped = config, on_frame, looped
        self.lanes: dict[str, Lane] = {}
        self._stopping = self._leave_drafts = False
        self._changing = threading.RLock()
        self._reported: object = None
        self._reported_s = self._pruned_s = -math.inf
        with ExitStack() as stack:
            outbox = stack.enter_context(closing(Outbox(config.state_dir, config.storage)))
            self.dispatch = stack.enter_context(closing(Dispatch(config, outbox, on_event)))
            stack.callback(self._close_lanes)
            self._applied = with_drawings(config)
            for camera in self._applied.cameras:
                self.lanes[camera.name] = self._new_lane(self._applied, camera)
                self.lanes[camera.name].claim_relay()
            self.close = stack.pop_all().close

    def stop(self, leave_drafts: bool = False) -> None:
        """Makes `run` finish. Safe in a signal handler.

        With `leave_drafts`, the vehicles that live cameras still show are left for the next run.
        """
        self._stopping, self._leave_drafts = True, leave_drafts

    def run(self, on_tick: Callable[[], None] = lambda: None) -> None:
        """Runs until every file has ended or `stop` is called, then delivers what is pending."""
        if self.dispatch.publisher and not all(lane.is_live for lane in self.lanes.values()):
            self.dispatch.publisher.wait_connected(_CONNECT_S)
        with self._changing:
            self._start(list(self.lanes.values()))
        try:
            while not self._stopping and (lane := self._a_running_lane()):
                on_tick()
                self._tick()
                lane.done.wait(_TICK_S)
        finally:
            with self._changing:
                self._stopping = True
                self._stop_lanes(list(self.lanes.values()), self._leave_drafts)
        self.dispatch.drain(_STOP_S if self._leave_drafts else math.inf)
        self._report_health(final=True)
        self.dispatch.check_stored()
        for each in self.lanes.values():
            if each.error:
                raise each.error

    def reconfigure(self, config: Config) -> None:
        """A camera whose settings are unchanged runs on. Raises if the old config stays."""
        with self._changing:
            if (config.device, config.state_dir) != (self.config.device, self.config.state_dir):
                raise ConfigError("a new device or state_dir needs a restart")
            if self._stopping:
                return
            applied = with_drawings(config)
            new = self._prepare_lanes(applied)
            names = [camera.name for camera in applied.cameras]
            old = [lane for name, lane in self.lanes.items() if name in new or name not in names]
            self._stop_lanes(old, leave_drafts=True)
            for lane in old:
                if lane.name not in new or new[lane.name].source is not lane.source:
                    lane.source.close()
            self.lanes = {name: new.get(name) or self.lanes[name] for name in names}
            self.config, self._applied = config, applied
            for lane in new.values():
                try:
                    lane.claim_relay()  # only now is its pin free
                except ConfigError as error:
                    log.error("camera %s runs without its relay: %s", lane.name, error)
            self._start(list(new.values()))

    def redraw(self, name: str, shapes: dict[str, Any]) -> None:
        with self._changing:
            camera = next(camera for camera in self.config.cameras if camera.name == name)
            save_drawing(self.config.state_dir, camera, shapes)
            self.reconfigure(self.config)

    def health(self) -> dict[str, Any]:
        dispatch = self.dispatch
        return health_message(
            self.config.device,
            {name: lane.report() for name, lane in self.lanes.items()},
            dispatch.outbox.report(),
            dispatch.lists.report(),
            dispatch.publisher.fault if dispatch.publisher else None,
        )

    def stuck(self) -> list[str]:
        """The parts that have stopped making progress. An absent camera or broker is not one."""
        now_s, publisher = time.monotonic(), self.dispatch.publisher
        parts = ["publisher"] if publisher and not publisher.thread.is_alive() else []
        for name, lane in self.lanes.items():
            source = lane.source
            if not lane.done.is_set() and now_s - lane.progress_s > _LANE_STUCK_S:
                parts.append(f"pipeline {name}")
            if isinstance(source, LiveSource) and now_s - source.progress_s > _CAPTURE_STUCK_S:
                parts.append(f"capture {name}")
        return parts

    def _new_lane(self, config: Config, camera: Camera) -> Lane:
        pipeline, old = Pipeline(config, camera), self.lanes.get(camera.name)
        if old and same_source(old.pipeline.camera, camera):
            return Lane(pipeline, old.source, old.frames, self.dispatch, self._on_frame)
        source = open_source(camera, config.threads, self._looped)
        return Lane(pipeline, source, iter(source), self.dispatch, self._on_frame)

    def _prepare_lanes(self, config: Config) -> dict[str, Lane]:
        """All that may fail in a change of config, done while the old lanes still run."""
        alike = all(getattr(config, key) == getattr(self._applied, key) for key in _PIPELINE_KEYS)
        sources, new = [lane.source for lane in self.lanes.values()], {}
        with ExitStack() as undo:
            for camera in config.cameras:
                if not (alike and camera in self._applied.cameras):
                    new[camera.name] = lane = self._new_lane(config, camera)
                    if lane.source not in sources:
                        undo.callback(lane.source.close)
            self.dispatch.reconfigure(config)
            undo.pop_all()
        return new

    def _start(self, lanes: list[Lane]) -> None:
        drafts = self.dispatch.outbox.drafts()
        for draft in drafts:
            if draft.passage.camera not in self.lanes:
                self.dispatch.emit(draft.passage)
        for lane in lanes:
            lane.start([draft for draft in drafts if draft.passage.camera == lane.name])

    def _stop_lanes(self, lanes: list[Lane], leave_drafts: bool) -> None:
        for lane in lanes:
            lane.stop(leave_drafts and (lane.is_live or not self._stopping))
        for lane in lanes:
            lane.close()

    def _close_lanes(self) -> None:
        self._stop_lanes(list(self.lanes.values()), leave_drafts=True)
        for lane in self.lanes.values():
            lane.source.close()

    def _a_running_lane(self) -> Lane | None:
        """None if all have ended, or any has failed."""
        with self._changing:
            if any(lane.error for lane in self.lanes.values()):
                return None
            return next((lane for lane in self.lanes.values() if not lane.done.is_set()), None)

    def _tick(self) -> None:
        with self._changing:
            self.dispatch.tick()
        self._report_health()
        now_s = time.monotonic()
        while now_s - self._pruned_s > _PRUNE_S and time.monotonic() - now_s < _TICK_S / 2:
            if not self.dispatch.outbox.prune(has_broker=self.dispatch.publisher is not None):
                self._pruned_s = now_s

    def _report_health(self, final: bool = False) -> None:
        """When it is due, or something in it has changed for better or worse."""
        dispatch = self.dispatch
        if not (publisher := dispatch.publisher):
            return
        cameras = [(lane.state, len(lane.advice)) for lane in self.lanes.values()]
        gist = (
            publisher.connections,
            publisher.fault,
            dispatch.outbox.fault,
            cameras,
            dispatch.lists.report(),
        )
        due = final or gist != self._reported or time.monotonic() - self._reported_s >= _HEALTH_S
        if due and publisher.wait_connected(0):
            topic = f"platewatch/{self.config.device}/health"
            publisher.post(topic, json.dumps(self.health()), retain=True)
            self._reported, self._reported_s = gist, time.monotonic()
