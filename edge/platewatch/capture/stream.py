"""Live network cameras: decoded on a thread of their own, and reconnected when they fail."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from datetime import datetime, timezone

import av

from platewatch.capture.frame import Frame
from platewatch.capture.video import ANY_METADATA, to_frame, video_stream
from platewatch.errors import InputError

log = logging.getLogger(__name__)

SCHEMES = "rtsp", "rtsps", "http", "https"
_TIMEOUT_S = 5.0
_MAX_RETRY_S = 15.0
_BACKLOG = 8  # frames: rides out a slow one, and bounds the delay at a third of a second
_MAX_DRIFT_S = 0.5
_OPTIONS = {"rtsp_transport": "tcp", "analyzeduration": "500000", "tls_verify": "1"}
_CAUSES = {
    av.error.HTTPUnauthorizedError: "wrong user or password",
    av.error.HTTPForbiddenError: "this user may not see the stream",
    av.error.HTTPNotFoundError: "no stream at that path",
    av.error.ExitError: f"no picture for {_TIMEOUT_S:.0f} s",
}


class Stream:
    """Keeps only the newest frames, so a slow reader skips some and never falls behind."""

    def __init__(self, name: str, url: str, threads: int = 1) -> None:
        self._name, self._url, self._threads = name, url, threads
        self.fault: str | None = "connecting"
        """Why there is no picture; None while there is one."""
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
        self._thread.join(_TIMEOUT_S + 1)

    def _run(self) -> None:
        retry_s = 0.5
        while not self._stop.is_set():
            try:
                self._decode()
                fault = "the stream ended"
            except av.FFmpegError as error:  # its full text holds the URL, and so the password
                fault = _CAUSES.get(type(error), error.strerror or "cannot be read")
            except InputError:
                fault = "the stream holds no usable video"
            retry_s = 0.5 if self.fault is None else min(2 * retry_s, _MAX_RETRY_S)
            if fault != self.fault and not self._stop.is_set():
                log.warning("camera %s: %s; trying again", self._name, fault)
            self.fault = fault
            self._stop.wait(retry_s)

    def _decode(self) -> None:
        with av.open(
            self._url, "r", options=_OPTIONS, timeout=_TIMEOUT_S, **ANY_METADATA
        ) as container:
            offset_s = time_s = 0.0
            for packet in container.demux(video_stream(container, self._name, self._threads)):
                if self._stop.is_set():
                    return
                try:
                    frames = packet.decode()
                except av.InvalidDataError:
                    continue  # the next key frame mends the picture
                for decoded in frames:
                    # The camera's own timestamps are steadier than the network's deliveries.
                    now_s, stamp_s = time.monotonic(), decoded.time or 0.0
                    if not now_s - _MAX_DRIFT_S < stamp_s + offset_s <= now_s:
                        offset_s = now_s - stamp_s
                    time_s = max(time_s, stamp_s + offset_s)
                    at = datetime.fromtimestamp(time.time() - now_s + time_s, timezone.utc)
                    self._offer(to_frame(decoded, time_s, at))

    def _offer(self, frame: Frame) -> None:
        if self.fault is not None:
            log.info("camera %s: online", self._name)
            self.fault = None
        with self._arrived:
            self._frames.append(frame)
            self._arrived.notify()
