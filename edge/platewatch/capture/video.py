"""Video files, and the decoding that they share with streams."""

from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

import av
import numpy as np

from platewatch import clock
from platewatch.capture.frame import MAX_PIXELS, Frame
from platewatch.errors import InputError

DEMO_CLIP = Path(__file__).parent.parent / "demo.mp4"
_LUMA_FIRST = {"gray", "nv12", "nv21"} | {f"yuv{j}{n}p" for j in ("", "j") for n in (420, 422, 444)}
ANY_METADATA: dict[str, Any] = (
    {"metadata_errors": "ignore"} if int(av.__version__.split(".")[0]) < 19 else {}
)
"""Before version 19, PyAV fails on a title that is not UTF-8 unless it is told this."""
_MAX_SHORTFALL_S = 1.0  # a file that ends this much before its stated length was cut off


def to_frame(decoded: av.VideoFrame, time_s: float, **fields: Any) -> Frame:
    """The luma plane without a copy, turned as the rotation metadata asks."""
    planar = decoded if decoded.format.name in _LUMA_FIRST else decoded.reformat(format="gray")
    plane: Any = planar.planes[0]  # a buffer, though its stub does not say so
    rows = np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)
    luma = rows[: plane.height, : plane.width]
    if decoded.interlaced_frame:
        luma = _deinterlaced(luma)
    turns = round(decoded.rotation / 90) % 4

    def upright(image: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(np.rot90(image, turns)) if turns else image

    def colour() -> np.ndarray:
        return upright(decoded.to_ndarray(format="bgr24"))

    return Frame(upright(luma), time_s, colour=colour, **fields)


def _deinterlaced(luma: np.ndarray) -> np.ndarray:
    """Each odd row is held between its neighbours: what moved is smoothed, what stood is kept."""
    above, below = luma[:-2:2], luma[2::2]
    result = luma.copy()
    np.clip(luma[1:-1:2], np.minimum(above, below), np.maximum(above, below), result[1:-1:2])
    return result


def video_stream(container: av.container.InputContainer, name: str, threads: int) -> av.VideoStream:
    if not container.streams.video or container.streams.video[0].codec_context is None:
        raise InputError(f"{name}: holds no video that can be decoded")
    stream = container.streams.video[0]
    if stream.codec_context.width * stream.codec_context.height > MAX_PIXELS:
        raise InputError(f"{name}: larger than {MAX_PIXELS // 1_000_000} megapixels")
    stream.codec_context.thread_count = threads
    return stream


class VideoFile:
    """Every frame of a file, in order. Its capture times count from when it was opened."""

    def __init__(self, path: Path, threads: int = 1) -> None:
        self._path = path
        self.fault: str | None = None
        try:
            if not path.stat().st_size and path.is_file():
                raise InputError(f"{path}: empty file")
            self._container = av.open(f"file:{path}", "r", **ANY_METADATA)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except av.FFmpegError:
            raise InputError(f"{path}: not a video, or truncated") from None
        self._stream = video_stream(self._container, str(path), threads)
        self._stream.codec_context.thread_type = "AUTO"
        self.fps = float(self._stream.guessed_rate or 25)
        self.duration_s: float | None = None
        if self._stream.duration and self._stream.time_base:
            self.duration_s = float(self._stream.duration * self._stream.time_base)
        elif self._container.duration and len(self._container.streams) == 1:
            self.duration_s = self._container.duration / av.time_base

    def close(self) -> None:
        self._container.close()

    def __iter__(self) -> Iterator[Frame]:
        """Raises InputError after the last good frame of a damaged or truncated file."""
        start, synced = datetime.now(timezone.utc), clock.is_synced()
        position_s, longest_s = -1 / self.fps, 1 / self.fps
        previous_s = None
        with self._container:
            for decoded in self._decode():
                step_s = 0.0
                if decoded.time is not None and previous_s is not None:
                    step_s = decoded.time - previous_s
                position_s += step_s if step_s > 0 else 1 / self.fps
                previous_s, longest_s = decoded.time, max(longest_s, step_s)
                at = start + timedelta(seconds=position_s)
                yield to_frame(
                    decoded, position_s, captured_at=at, position_s=position_s, clock_synced=synced
                )
        if position_s < 0:
            raise InputError(f"{self._path}: not a video, or truncated")
        if self.fault or position_s + longest_s + _MAX_SHORTFALL_S < (self.duration_s or 0):
            raise InputError(
                f"{self._path}: truncated or damaged; read as far as {position_s:.1f} s"
            )

    def _decode(self) -> Iterator[av.VideoFrame]:
        try:
            for packet in self._container.demux(self._stream):
                try:
                    yield from packet.decode()
                except av.InvalidDataError:  # the next key frame mends the picture
                    self.fault = "damaged"
        except av.FFmpegError:
            self.fault = "damaged"
