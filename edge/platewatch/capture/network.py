"""RTSP and HTTP cameras."""

import time
from collections.abc import Iterable, Iterator
from urllib.parse import quote, urlsplit

import av

from platewatch.capture.live import NO_PICTURE, TIMEOUT_S, Frames
from platewatch.capture.video import ANY_METADATA, to_frame, video_stream
from platewatch.errors import ConfigError, InputError

SCHEMES = "rtsp", "rtsps", "http", "https"
_OPTIONS = {
    "rtsp_transport": "tcp",
    "allowed_media_types": "video",  # sound alone would keep a stream with no picture alive
    "analyzeduration": "500000",
    "tls_verify": "1",
}
_CAUSES = {
    av.error.HTTPUnauthorizedError: "wrong user or password",
    av.error.HTTPForbiddenError: "this user may not see the stream",
    av.error.HTTPNotFoundError: "no stream at that path",
    av.error.ExitError: NO_PICTURE,
    av.error.InvalidDataError: "that address gives no video",
}
_UNTIMED = "mpjpeg", "mjpeg", "jpeg_pipe"  # FFmpeg makes their timestamps up, at 25 a second
_MAX_BEHIND_S = 0.5
_KEY_FRAME_S = 20.0  # longer than a camera's longest gap between key frames


def with_password(url: str, password: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:  # its text may quote a piece of the address
        raise ConfigError("the source is not a valid address") from None
    if not parts.username:
        raise ConfigError("password_file needs a user in the source: rtsp://user@host/path")
    host = parts.netloc.rpartition("@")[2]
    return parts._replace(netloc=f"{parts.username}:{quote(password, safe='')}@{host}").geturl()


def network_frames(url: str, threads: int) -> Frames:
    try:
        with av.open(url, "r", options=_OPTIONS, timeout=TIMEOUT_S, **ANY_METADATA) as container:
            untimed = container.format.name in _UNTIMED
            recording = url.startswith("http") and bool(container.duration)
            packets = container.demux(video_stream(container, "the stream", threads))
            for decoded in _decode(keeping_up(_timely(packets))):
                time_s = time.monotonic() if untimed else decoded.time or 0.0
                yield to_frame(decoded, time_s, position_s=time_s if recording else None)
    except av.FFmpegError as error:  # its full text holds the URL, and so the password
        causes = (cause for kind, cause in _CAUSES.items() if isinstance(error, kind))
        raise InputError(next(causes, error.strerror or "cannot be read")) from None


def _timely(packets: Iterable[av.Packet]) -> Iterator[av.Packet]:
    """At a time-out FFmpeg first gives the packet that it held back, and would wait all over."""
    asked_s = time.monotonic()
    for packet in packets:
        if time.monotonic() - asked_s >= TIMEOUT_S:
            raise InputError(NO_PICTURE)
        yield packet
        asked_s = time.monotonic()


def keeping_up(packets: Iterable[av.Packet]) -> Iterator[av.Packet]:
    """Skips to a later key frame when decoding is slower than the camera.

    The wait would otherwise grow unseen, in the camera's and the network's buffers.
    """
    behind_s, previous_s, skipping = 0.0, None, False
    for packet in packets:
        stamp_s = None if packet.dts is None else float(packet.dts * (packet.time_base or 0))
        step_s = 0.0 if stamp_s is None or previous_s is None else stamp_s - previous_s
        behind_s = max(0.0, behind_s - (step_s if step_s > 0 else 1 / 25))
        previous_s = stamp_s
        skipping = behind_s > _MAX_BEHIND_S or (
            skipping and (behind_s > 0 or not packet.is_keyframe)
        )
        if not skipping:
            started_s = time.monotonic()
            yield packet
            # One long stall is the machine's doing, and is soon made up for.
            behind_s += min(time.monotonic() - started_s, _MAX_BEHIND_S / 2)


def _decode(packets: Iterable[av.Packet]) -> Iterator[av.VideoFrame]:
    decoded_s = time.monotonic()
    for packet in packets:
        try:
            for decoded in packet.decode():
                decoded_s = time.monotonic()
                yield decoded
        except av.InvalidDataError:
            pass  # the next key frame mends the picture
        if time.monotonic() - decoded_s > _KEY_FRAME_S:
            raise InputError("the stream cannot be decoded")
