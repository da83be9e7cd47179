"""`platewatch run` and `platewatch demo`."""

import logging
import os
import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from platewatch.capture.frame import Frame
from platewatch.capture.video import VideoFile
from platewatch.cli.terminal import progress_bar
from platewatch.config import Config
from platewatch.daemon import Daemon
from platewatch.errors import ConfigError
from platewatch.events import Event
from platewatch.pipeline import Pipeline
from platewatch.show.annotate import VideoWriter, draw_frame

log = logging.getLogger(__name__)


def describe(event: Event) -> str:
    when = f"{event.time.astimezone():%H:%M:%S}"
    if event.position_s is not None:
        when = f"{event.position_s:6.1f} s"
    guess = f"(unread, perhaps {event.candidates[0].plate})" if event.candidates else "(unread)"
    line = f"{when}  {event.camera}  {event.type:<7}  {event.plate or guess:<10}"
    return f"{line}  confidence {event.confidence:.3f}  {event.direction or ''}".rstrip()


def run_daemon(config: Config, as_json: bool, annotate: Path | None) -> None:
    if annotate:
        _check_annotation(config, annotate)
    passages = 0

    def on_event(event: Event) -> None:
        nonlocal passages
        passages += event.type == "passage"
        try:
            print(event.to_json() if as_json else describe(event), flush=True)
        except BrokenPipeError:  # whoever was reading has gone; the outbox has not
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            daemon.stop()

    def on_frame(frame: Frame, pipeline: Pipeline) -> None:
        if pipeline.swept and pipeline.camera.name in bars:
            progress.update(bars[pipeline.camera.name], completed=frame.time_s)
        if writer:
            writer.write(draw_frame(frame, pipeline, config.thresholds.passage), frame.time_s)

    with ExitStack() as stack:
        progress = stack.enter_context(progress_bar())
        logging.basicConfig(level=logging.INFO, format="platewatch: %(message)s")
        daemon = stack.enter_context(closing(Daemon(config)))
        writer = stack.enter_context(closing(VideoWriter(annotate))) if annotate else None
        bars = {
            name: progress.add_task(name, total=source.duration_s)
            for name, source in daemon.sources.items()
            if isinstance(source, VideoFile)
        }
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: daemon.stop())
        daemon.run(on_event, on_frame)
        log.info("%d passage%s", passages, "" if passages == 1 else "s")


def _check_annotation(config: Config, path: Path) -> None:
    if len(config.cameras) > 1:
        raise ConfigError("--annotate takes one camera at a time")
    source = config.cameras[0].source
    if source and Path(source.get_secret_value()).resolve() == path.resolve():
        raise ConfigError(f"--annotate would overwrite the source, {path}")
