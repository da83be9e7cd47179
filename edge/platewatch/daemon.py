"""The daemon: a pipeline for each camera, and one way out for their events."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from pathlib import Path

from platewatch.capture.frame import Frame
from platewatch.capture.stream import SCHEMES, Stream
from platewatch.capture.video import VideoFile
from platewatch.config import Camera, Config
from platewatch.errors import ConfigError, StorageError
from platewatch.events import Event
from platewatch.pipeline import Pipeline
from platewatch.publish.broker import Publisher
from platewatch.publish.health import HealthReporter
from platewatch.publish.outbox import Outbox

log = logging.getLogger(__name__)

_PATIENCE_S = 3.0  # for an absent broker, before exiting
_CONNECT_S = 0.5  # a file is read so fast that its first arrivals would precede the connection


def open_source(camera: Camera, threads: int) -> VideoFile | Stream:
    if camera.source is None:
        raise ConfigError("no source: give a video file or rtsp:// address, or cameras in --config")
    source = camera.source.get_secret_value()
    scheme, is_url, rest = source.partition("://")
    if is_url and scheme.lower() in SCHEMES:
        return Stream(camera.name, f"{scheme.lower()}://{rest}", threads)
    # A mistyped address is not echoed as a missing file, since it may hold a password.
    if (is_url or "@" in source or "=" in source) and not Path(source).exists():
        raise ConfigError(
            f"camera {camera.name}: the source is no file, nor an address that begins with "
            + " or ".join(f"{each}://" for each in SCHEMES)
        )
    if source in ("picamera", "jetson") or source.startswith("/dev/video"):
        raise ConfigError(f"{source}: only files and network cameras are supported")
    return VideoFile(Path(source), threads)


class Daemon:
    def __init__(self, config: Config) -> None:
        """Opens the sources, the outbox and the link to the broker. Close it after use."""
        self._config = config
        self._stop = threading.Event()
        self._emitting = threading.Lock()
        self._unsaved: list[Event] = []
        self._frames = dict.fromkeys((camera.name for camera in config.cameras), 0)
        with ExitStack() as stack:
            self.sources = {
                camera.name: stack.enter_context(closing(open_source(camera, config.threads)))
                for camera in config.cameras
            }
            self._outbox = stack.enter_context(closing(Outbox(config.state_dir)))
            self._publisher = self._health = None
            if config.mqtt.url:
                publisher = Publisher(config.mqtt, config.device, self._outbox)
                self._publisher = stack.enter_context(closing(publisher))
                self._health = HealthReporter(config.device, self._outbox, publisher)
            self.close = stack.pop_all().close

    def stop(self) -> None:
        """Makes `run` finish: the vehicles in view get their passages. Safe in a signal handler."""
        self._stop.set()

    def run(
        self,
        on_event: Callable[[Event], None],
        on_frame: Callable[[Frame, Pipeline], None] = lambda *_: None,
    ) -> None:
        """Runs until every file has ended or `stop` is called, then delivers what is pending."""
        pipelines = [Pipeline(self._config, camera) for camera in self._config.cameras]
        if self._publisher:
            self._publisher.wait_connected(_CONNECT_S)
        with ThreadPoolExecutor(len(pipelines)) as pool:
            jobs = [pool.submit(self._watch, each, on_event, on_frame) for each in pipelines]
            try:
                while True:
                    done, running = wait(jobs, 1, "FIRST_EXCEPTION")
                    if not running or any(job.exception() for job in done):
                        break
                    self._report_health()
            finally:
                self.stop()
        self._finish()
        for job in jobs:
            job.result()

    def _watch(
        self,
        pipeline: Pipeline,
        on_event: Callable[[Event], None],
        on_frame: Callable[[Frame, Pipeline], None],
    ) -> None:
        name = pipeline.camera.name
        try:
            for frame in self.sources[name]:
                if self._stop.is_set():
                    break
                if frame is None:
                    self._emit(pipeline.expire(time.monotonic()), on_event)
                    continue
                self._emit(pipeline.process(frame), on_event)
                self._frames[name] += 1
                on_frame(frame, pipeline)
        finally:
            self._emit(pipeline.flush(), on_event)

    def _emit(self, events: list[Event], on_event: Callable[[Event], None]) -> None:
        if not events:
            return
        live = [event for event in events if event.type != "passage"]
        if self._publisher:
            for event in live:
                self._publisher.announce(event)
        with self._emitting:
            self._unsaved += [event for event in events if event.type == "passage"]
            for event in self._save() + live:
                on_event(event)

    def _save(self) -> list[Event]:
        """Stores the waiting passages; what the disk refuses waits on in memory."""
        saved: list[Event] = []
        try:
            for passage in self._unsaved:
                # A file tried out with no broker must not be billed when one is configured later.
                pending = self._publisher is not None or passage.position_s is None
                saved.append(self._outbox.add(passage, pending))
        except StorageError as error:
            log.error("%s; trying again at the next event", error)
        del self._unsaved[: len(saved)]
        if self._publisher:
            self._publisher.wake()
        return saved

    def _report_health(self, final: bool = False) -> None:
        if self._health:
            faults = {name: source.fault for name, source in self.sources.items()}
            self._health.update(faults, self._frames, final)

    def _finish(self) -> None:
        self._save()
        if self._publisher:
            self._publisher.drain(_PATIENCE_S)
            self._report_health(final=True)
            if backlog := self._outbox.backlog():
                log.warning(
                    "%d passage(s) stay queued in %s for the next run",
                    backlog,
                    self._config.state_dir,
                )
        if self._unsaved:
            for passage in self._unsaved:
                log.error("not stored: %s", passage.to_json())
            raise StorageError(f"{len(self._unsaved)} passage(s) could not be stored")
