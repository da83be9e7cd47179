"""Boxes, regions of interest and readings, drawn on stills and video."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from platewatch.capture.frame import Frame, to_grey
from platewatch.errors import StorageError
from platewatch.geometry import box_of, quad_of
from platewatch.pipeline import Pipeline
from platewatch.stills import Plate

Colour = tuple[int, int, int]
GREEN, AMBER, BLUE, GREY, RED = (
    (80, 220, 60),
    (0, 190, 255),
    (255, 170, 40),
    (170, 170, 170),
    (60, 60, 240),
)
_TIME_BASE = Fraction(1, 1000)


def to_bgr(image: np.ndarray) -> np.ndarray:
    """A copy to draw on."""
    if image.shape[2:] == (3,) and image.dtype == np.uint8:
        return image.copy()
    return cv2.cvtColor(to_grey(image), cv2.COLOR_GRAY2BGR)


def outline(canvas: np.ndarray, points: np.ndarray, colour: Colour, label: str = "") -> None:
    scale = max(0.5, canvas.shape[1] / 1400)
    pen = round(scale * (3 if label else 2))
    cv2.polylines(canvas, [points.round().astype(np.int32)], True, colour, pen, cv2.LINE_AA)
    if label:
        (w, h), _ = cv2.getTextSize(label, cv2.FONT_HERSHEY_SIMPLEX, scale, round(2 * scale))
        left, top, _, _ = box_of(points)
        x, y = max(0, min(round(left), canvas.shape[1] - w)), max(h + 3, round(top) - 7)
        cv2.rectangle(canvas, (x - 2, y - h - 3), (x + w + 2, y + 3), colour, -1)
        cv2.putText(
            canvas, label, (x, y), cv2.FONT_HERSHEY_SIMPLEX, scale, 0, round(2 * scale), cv2.LINE_AA
        )


def draw_plates(image: np.ndarray, plates: Iterable[Plate], sure: float) -> np.ndarray:
    canvas = to_bgr(image)
    for plate in plates:
        _reading(canvas, plate.corners, plate.text, plate.confidence, sure)
    return canvas


def _reading(
    canvas: np.ndarray, quad: np.ndarray, text: str, confidence: float, sure: float
) -> None:
    label = f"{text} {confidence:.2f}" if confidence >= sure else f"{text}? {confidence:.2f}"
    outline(canvas, quad, GREEN if confidence >= sure else AMBER, label)


def draw_frame(frame: Frame, pipeline: Pipeline, sure: float) -> np.ndarray:
    canvas = to_bgr(frame.picture)
    camera, tracker = pipeline.camera, pipeline.tracker
    shapes = [(camera.zone, GREEN), (camera.trigger_zone, AMBER), (camera.line, RED)]
    for points, colour in [*shapes, *((mask, GREY) for mask in camera.masks)]:
        if points:
            outline(canvas, tracker.zones.in_pixels(points), colour)
    if pipeline.swept:
        outline(canvas, quad_of(pipeline.swept), GREY)
    for area in tracker.searched:
        outline(canvas, quad_of(area), BLUE)
    draw_readings(canvas, frame.time_s, pipeline, sure)
    return canvas


def draw_readings(canvas: np.ndarray, time_s: float, pipeline: Pipeline, sure: float) -> None:
    """A plate that has not moved is grey: it makes no event, but shows an installer the aim."""
    for track in pipeline.tracker.tracks:
        vehicle, quad = track.vehicle, track.filter.predict(time_s)[0]
        if vehicle.moved and not track.lost:
            _reading(canvas, quad, vehicle.verdict.text, vehicle.verdict.confidence, sure)
        elif vehicle.steady_width_px and not track.lost:
            outline(canvas, quad, GREY, vehicle.verdict.text)


def save_picture(path: Path, image: np.ndarray) -> None:
    """As JPEG if the name says so, otherwise as PNG."""
    kind = ".jpg" if path.suffix.lower() in (".jpg", ".jpeg") else ".png"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(kind, image)[1].tobytes())
    except OSError as error:
        raise StorageError(f"cannot write {path}: {error.strerror}") from None


class VideoWriter:
    """An H.264 MP4 file, of the first frame's size."""

    def __init__(self, path: Path, crf: int = 23) -> None:
        self._path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        except OSError as error:
            raise StorageError(f"cannot write {path}: {error.strerror}") from None
        self._container = av.open(f"file:{path}", "w", "mp4")
        options = {"preset": "veryfast", "crf": str(crf), "g": "50", "threads": "1"}
        self._stream = self._container.add_stream("libx264", 25, options)
        self._stream.codec_context.time_base = _TIME_BASE
        self._start_s: float | None = None
        self._pts = -1

    def write(self, image: np.ndarray, time_s: float) -> None:
        if self._start_s is None:
            self._start_s = time_s
            codec = self._stream.codec_context
            codec.height, codec.width = (n + n % 2 for n in image.shape[:2])
        frame = av.VideoFrame.from_ndarray(image, "bgr24" if image.ndim == 3 else "gray")
        self._pts = max(self._pts + 1, round((time_s - self._start_s) / _TIME_BASE))
        frame.pts, frame.time_base = self._pts, _TIME_BASE
        self._encode(frame)

    def close(self) -> None:
        if self._start_s is not None:
            self._encode(None)
        self._container.close()

    def _encode(self, frame: av.VideoFrame | None) -> None:
        try:
            self._container.mux(self._stream.encode(frame))
        except av.FFmpegError as error:
            raise StorageError(f"cannot write {self._path}: {error.strerror}") from None
