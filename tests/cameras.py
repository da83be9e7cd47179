"""Network cameras on loopback."""

import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from random import Random

import av
import cv2
import numpy as np

from platewatch.capture.video import VideoFile
from tests.broker import is_listening
from tests.scenes import SIZE, running, wait_until
from tools.synth import camera
from tools.synth.clip import road

PASSWORD = "hunter2secret"


def recode(source, path, codec, pixels, turned=False, **options):
    with av.open(str(path), "w", options=options) as out:
        quick = {"preset": "ultrafast", "x265-params": "log-level=none:keyint=25"}
        stream = out.add_stream(codec, 25, {"libx265": quick, "mjpeg": {"huffman": "0"}}.get(codec))
        stream.codec_context.pix_fmt, stream.codec_context.bit_rate = pixels, 3_000_000
        size = (480, 640) if turned else (640, 480)
        stream.codec_context.width, stream.codec_context.height = size
        if turned:
            stream.set_display_rotation(90)
        for frame in VideoFile(source):
            image = np.ascontiguousarray(np.rot90(frame.image, -turned))
            out.mux(stream.encode(av.VideoFrame.from_ndarray(image, "gray")))
        out.mux(stream.encode())
    return path


def rtsp_url(port):
    return f"rtsp://admin:{PASSWORD}@127.0.0.1:{port}/gate"


@contextmanager
def rtsp_camera(clip, port):
    script = Path(__file__).with_name("rtsp_server.py")
    with running(["/usr/bin/python3", script, clip, port, PASSWORD]) as server:
        wait_until(lambda: is_listening(port))
        yield server


class Gate(socketserver.ThreadingTCPServer):
    """An HTTP MJPEG camera whose scene goes on whether or not anyone watches.

    The scene's time stands still at `until_s`, so a car waits there as long as a test needs.
    """

    daemon_threads = True

    def __init__(self, drives, fps=15):
        super().__init__(("127.0.0.1", 0), _Viewer)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/video"
        self.drives, self.fps = drives, fps
        self._road, self._rng = road(SIZE), Random(0)
        self._from_s, self._until_s, self._started_s = -1.0, -1.0, 0.0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def play(self, from_s, until_s):
        self._from_s, self._until_s, self._started_s = from_s, until_s, time.monotonic()

    def jpeg(self):
        image = self._road.copy()
        for drive in self.drives:
            drive.draw(image, min(self._until_s, self._from_s + time.monotonic() - self._started_s))
        return cv2.imencode(".jpg", camera.grain(self._rng, image, 2), [1, 70])[1].tobytes()

    def __exit__(self, *_):
        self.fps = 0
        self.shutdown()
        self.server_close()


class _Viewer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(
            b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=b\r\n\r\n"
        )
        with suppress(OSError):
            while fps := self.server.fps:
                jpeg = self.server.jpeg()
                head = b"--b\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                self.wfile.write(head + jpeg + b"\r\n")
                time.sleep(1 / fps - time.monotonic() % (1 / fps))
