"""`platewatch run` and `platewatch demo`."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from platewatch.capture.frame import Frame
from platewatch.capture.video import VideoFile
from platewatch.cli.terminal import progress_bar
from platewatch.config import Config
from platewatch.daemon.daemon import Daemon
from platewatch.daemon.systemd import Systemd, is_journal
from platewatch.errors import ConfigError, PlatewatchError
from platewatch.events import Event
from platewatch.pipeline import Pipeline
from platewatch.show.annotate import VideoWriter, draw_frame
from platewatch.show.lines import describe
from platewatch.web.server import Page

log = logging.getLogger(__name__)


class _Service:
    """What ties a daemon to its process: signals, systemd and the page."""

    def __init__(
        self, daemon: Daemon, page: Page, systemd: Systemd, load: Callable[[], Config]
    ) -> None:
        self._daemon, self._page, self._systemd, self._load = daemon, page, systemd, load
        self._reload_asked = False
        self._stuck: list[str] = []
        signal.signal(signal.SIGINT, lambda *_: self._stop(leave_drafts=False))
        signal.signal(signal.SIGTERM, lambda *_: self._stop(leave_drafts=True))
        signal.signal(signal.SIGHUP, lambda *_: setattr(self, "_reload_asked", True))
        systemd.notify("READY=1")

    def tick(self) -> None:
        if self._reload_asked:
            self._reload_asked = False
            self._reload()
        before, self._stuck = self._stuck, self._daemon.stuck()
        if not self._stuck:
            self._systemd.notify("WATCHDOG=1")
        elif self._stuck != before:
            log.error("stuck: %s", ", ".join(self._stuck))

    def _stop(self, leave_drafts: bool) -> None:
        self._systemd.notify("STOPPING=1")
        self._daemon.stop(leave_drafts)

    def _reload(self) -> None:
        try:
            self._daemon.reconfigure(self._load())
        except PlatewatchError as error:
            log.error("not reloaded, so the old config stays: %s", error)
            return
        try:
            self._page.serve()
        except PlatewatchError as error:
            log.error("the page is off: %s", error)
        log.info("reloaded")


def run_daemon(
    load: Callable[[], Config], as_json: bool, annotate: Path | None, looped: bool = False
) -> None:
    """`load` is called again at each SIGHUP."""
    config = load()
    if annotate:
        _check_annotation(config, annotate)
    to_journal = is_journal(sys.stdout) and not as_json

    def on_event(event: Event) -> None:
        if to_journal:  # without the plate: the journal knows nothing of retention or erasure
            fields = {"EVENT": event.type, "CAMERA": event.camera, "PASSAGE_ID": event.passage_id}
            log.info("camera %s: %s %s", event.camera, event.type, event.passage_id, extra=fields)
            return
        try:
            print(event.to_json() if as_json else describe(event), flush=True)
        except OSError as error:  # its reader has gone or its disk is full; the outbox goes on
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError) or was_terminal:
                daemon.stop()

    def on_frame(frame: Frame, pipeline: Pipeline) -> None:
        if pipeline.swept and pipeline.camera.name in bars:
            progress.update(bars[pipeline.camera.name], completed=frame.time_s)
        if writer:
            writer.write(draw_frame(frame, pipeline, config.thresholds.passage), frame.time_s)

    was_terminal = sys.stdout.isatty()
    with ExitStack() as stack:
        progress = stack.enter_context(progress_bar())
        systemd = Systemd()
        daemon = stack.enter_context(closing(Daemon(config, on_event, on_frame, looped)))
        writer = stack.enter_context(closing(VideoWriter(annotate))) if annotate else None
        page = stack.enter_context(closing(Page(daemon)))
        page.serve()
        bars = {
            name: progress.add_task(name, total=lane.source.duration_s)
            for name, lane in daemon.lanes.items()
            if isinstance(lane.source, VideoFile)
        }
        daemon.run(_Service(daemon, page, systemd, load).tick)
        passages = sum(n for (_, kind), n in daemon.dispatch.counts.items() if kind == "passage")
        log.info("%d passage%s", passages, "" if passages == 1 else "s")
        if waiting := len(daemon.dispatch.outbox.drafts()):
            log.info("%d vehicle(s) still in view: the next run gives their passages", waiting)


def _check_annotation(config: Config, path: Path) -> None:
    if len(config.cameras) > 1:
        raise ConfigError("--annotate takes one camera at a time")
    source = config.cameras[0].source
    if source and Path(source.get_secret_value()).resolve() == path.resolve():
        raise ConfigError(f"--annotate would overwrite the source, {path}")
