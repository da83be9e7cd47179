"""What all live cameras share: a thread of their own, a short queue, and trying again."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timezone

from platewatch import clock
from platewatch.capture.frame import Frame
from platewatch.errors import InputError, PlatewatchError

log = logging.getLogger(__name__)

TIMEOUT_S = 5.0
NO_PICTURE = f"no picture for {TIMEOUT_S:.0f} s"
_MAX_RETRY_S = 15.0
_BACKLOG = 8  # frames: rides out a slow one, and bounds the delay at a third of a second
_MAX_DRIFT_S = 0.5

Frames = Generator[Frame, None, None]
"""One connection's frames, timed by the camera's own clock. A failure raises InputError."""


class LiveSource:
    """Keeps only the newest frames, so a slow reader skips some and never falls behind."""

    def __init__(self, name: str, connect: Callable[[], Frames]) -> None:
        self._name, self._connect = name, connect
        self.fault: str | None = "connecting"
        """Why there is no picture; None while there is one."""
        self.progress_s = time.monotonic()
        """When the thread last got a frame or a failure."""
        self._time_s = 0.0
        self._frames: deque[Frame] = deque(maxlen=_BACKLOG)
        self._arrived = threading.Condition()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name=f"capture {name}", daemon=True)
        self._thread.start()

    def __iter__(self) -> Iterator[Frame | None]:
        """Frames timed by `time.monotonic`, and None for each half second without one."""
        while not self._stop.is_set():
            with self._arrived:
                self._arrived.wait_for(lambda: self._frames, 0.5)
                frame = self._frames.popleft() if self._frames else None
            yield frame

    def close(self) -> None:
        self._stop.set()
        self._thread.join(1)  # one that is waiting on a dead camera ends at its time-out

    def _run(self) -> None:
        retry_s = 0.5
        while not self._stop.is_set():
            try:
                self._read()
            except PlatewatchError as error:
                retry_s = 0.5 if self.fault is None else min(2 * retry_s, _MAX_RETRY_S)
                if str(error) != self.fault and not self._stop.is_set():
                    log.warning("camera %s: %s; trying again", self._name, error)
                self.fault, self.progress_s = str(error), time.monotonic()
                self._stop.wait(retry_s)

    def _read(self) -> None:
        offset_s = 0.0
        with closing(self._connect()) as frames:
            for frame in frames:
                if self._stop.is_set():
                    return
                # The camera's own timestamps are steadier than the network's deliveries.
                self.progress_s = now_s = time.monotonic()
                if not now_s - _MAX_DRIFT_S < frame.time_s + offset_s <= now_s:
                    offset_s = now_s - frame.time_s
                self._time_s = time_s = max(self._time_s, frame.time_s + offset_s)
                at = datetime.fromtimestamp(time.time() - now_s + time_s, timezone.utc)
                self._offer(
                    replace(frame, time_s=time_s, captured_at=at, clock_synced=clock.is_synced())
                )
        raise InputError("the stream ended")

    def _offer(self, frame: Frame) -> None:
        if self.fault is not None:
            log.info("camera %s: online", self._name)
            self.fault = None
        with self._arrived:
            self._frames.append(frame)
            self._arrived.notify()
