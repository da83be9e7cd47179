"""One camera, from its frames to its events and its barrier, on a thread of its own."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from platewatch.access.barrier import Barrier
from platewatch.aim import advice
from platewatch.capture.condition import Condition
from platewatch.capture.frame import Frame
from platewatch.capture.live import LiveSource
from platewatch.capture.sources import Source
from platewatch.daemon.dispatch import Dispatch
from platewatch.events import Event
from platewatch.pipeline import Pipeline
from platewatch.store.pictures import plate_jpeg
from platewatch.track.carryover import Draft
from platewatch.track.tracker import LEFT_S

log = logging.getLogger(__name__)

OnFrame = Callable[[Frame, Pipeline], None]
_DRAFT_S = 1.0  # how long a vehicle with no arrival may be in view before it is on disk
_RATE_S = 5.0


class Lane:
    def __init__(
        self,
        pipeline: Pipeline,
        source: Source,
        frames: Iterator[Frame | None],
        dispatch: Dispatch,
        on_frame: OnFrame,
    ) -> None:
        """`frames` are the source's: a new lane goes on where the one before it stopped."""
        self.pipeline, self.source, self.frames = pipeline, source, frames
        self.name = pipeline.camera.name
        self._dispatch, self._on_frame = dispatch, on_frame
        self.lock = threading.Lock()
        """Held while the pipeline works."""
        self.latest: Frame | None = None
        self.progress_s = time.monotonic()
        self.error: BaseException | None = None
        self.done = threading.Event()
        self.frame_count = self.openings = 0
        self.advice: list[str] = []
        self._fps, self._counted = 0.0, (time.monotonic(), 0)
        self._condition = Condition()
        self._barrier: Barrier | None = None
        self._opened: dict[str, datetime] = {}
        self._saved: dict[str, tuple[object, ...]] = {}
        self._saved_s = -math.inf
        self._stop = threading.Event()
        self._leaves_drafts = False
        self._thread = threading.Thread(target=self._run, name=f"lane {self.name}", daemon=True)

    @property
    def is_live(self) -> bool:
        return isinstance(self.source, LiveSource)

    def claim_relay(self) -> None:
        if self.pipeline.camera.relay and self.is_live:
            self._barrier = Barrier(self.pipeline.camera.relay, self._dispatch.admits)

    def start(self, drafts: list[Draft]) -> None:
        self.pipeline.resume(drafts)
        self._saved = {draft.passage.passage_id: _gist(draft) for draft in drafts}
        self._thread.start()

    def stop(self, leave_drafts: bool) -> None:
        """Vehicles in view get their passages, or are left as drafts for the next lane."""
        self._leaves_drafts = leave_drafts
        self._stop.set()

    def close(self) -> None:
        """Waits for a lane that was told to stop, and lets go of its relay."""
        if self._thread.is_alive():
            self._thread.join()
        if self._barrier:
            self._barrier.close()

    @property
    def state(self) -> tuple[str, str | None]:
        """The camera's, with its fault."""
        if fault := self.source.fault:
            return "offline", fault
        return self._condition.fault or ("online", None)

    def report(self) -> dict[str, Any]:
        since_s, count = self._counted
        if (elapsed_s := time.monotonic() - since_s) > _RATE_S or not self._fps:
            self._fps = (self.frame_count - count) / elapsed_s
            if elapsed_s > _RATE_S:
                self._counted = time.monotonic(), self.frame_count
        state, fault = self.state
        fps = 0.0 if state == "offline" else round(self._fps, 1)
        return {"state": state, "fault": fault, "fps": fps, "advice": self.advice}

    def _run(self) -> None:
        try:
            try:
                for frame in self.frames:
                    with self.lock:
                        self._step(frame)
                    self.progress_s = time.monotonic()
                    if self._stop.is_set():
                        break
            finally:
                with self.lock:
                    self._wind_up()
        except BaseException as error:
            self.error = error
        finally:
            self.done.set()

    def _step(self, frame: Frame | None) -> None:
        if frame is None:
            self._emit(self.pipeline.expire(time.monotonic() - 1))  # a frame's time lags a little
            return
        events = self.pipeline.process(frame)
        self._emit(events)
        if self._barrier:
            for arrival in (event for event in events if event.type == "arrival"):
                self._barrier.offer(arrival, frame.time_s)
            if opened := self._barrier.update(
                self.pipeline.at_barrier, frame.time_s, time.monotonic()
            ):
                self._opened |= opened
                self.openings += 1
                self._save_drafts()
        if self.is_live and time.monotonic() - self._saved_s > _DRAFT_S:
            self._save_drafts()
            self._advise()
        if self.is_live:
            self._condition.update(frame)
        self.latest = frame
        self.frame_count += 1
        self._on_frame(frame, self.pipeline)

    def _emit(self, events: list[Event]) -> None:
        for passage in (event for event in events if event.type == "passage"):
            picture = self.pipeline.pictures.get(passage.passage_id)
            self._dispatch.emit(self._with_opening(passage), picture)
            self._opened.pop(passage.passage_id, None)
            self._saved.pop(passage.passage_id, None)
        if live := [event for event in events if event.type != "passage"]:
            self._save_drafts()  # first, so that no crash leaves an arrival without its passage
            for event in live:
                self._dispatch.emit(event)

    def _with_opening(self, passage: Event) -> Event:
        opened_at = self._opened.get(passage.passage_id)
        return passage.model_copy(update={"opened_at": opened_at}) if opened_at else passage

    def _save_drafts(self, always: bool = False) -> None:
        """Only what has changed in substance is written, to spare the card."""
        self._saved_s = time.monotonic()
        drafts = {
            draft.passage.passage_id: Draft(self._with_opening(draft.passage), draft.announced)
            for draft in self.pipeline.drafts()
        }
        changed = [
            (draft, self._plate_jpeg(key))
            for key, draft in drafts.items()
            if always or _gist(draft) != self._saved.get(key)
        ]
        gone = self._saved.keys() - drafts.keys()
        if changed or gone:
            self._dispatch.outbox.keep_drafts(changed, gone)
            self._saved = {key: _gist(draft) for key, draft in drafts.items()}

    def _plate_jpeg(self, passage_id: str) -> bytes | None:
        picture = self.pipeline.pictures.get(passage_id)
        if picture and self._dispatch.keeps_pictures:
            return plate_jpeg(picture.frame.image, picture.quad)
        return None

    def _advise(self) -> None:
        before, self.advice = self.advice, advice(self.pipeline.looks)
        if len(self.advice) > len(before):
            log.warning("camera %s: %s", self.name, "; ".join(self.advice))

    def _wind_up(self) -> None:
        if self._leaves_drafts and not self._dispatch.outbox.fault:
            if self.latest:
                self._emit(self.pipeline.expire(self.latest.time_s + LEFT_S))
        else:
            self._emit(self.pipeline.flush())
        self._save_drafts(always=True)
        self._advise()


def _gist(draft: Draft) -> tuple[object, ...]:
    return draft.passage.plate, draft.passage.crossed, draft.passage.opened_at, draft.announced
