"""The whole process, start-up included, against `ffmpeg -threads 1`."""

import tempfile
from pathlib import Path

from platewatch.capture.video import VideoFile
from tools.bench import clips
from tools.bench.measure import PLATEWATCH, cost, decoding, row
from tools.figures.sets import SETS


def _against_decoding(name: str, clip: Path, *options: object, cameras: int = 1) -> None:
    video = VideoFile(clip)
    frames = cameras * (video.duration_s or 0) * video.fps
    with tempfile.NamedTemporaryFile("w") as config:
        config.writelines(
            f'[[cameras]]\nname = "c{n}"\nsource = "{clip}"\n' for n in range(cameras)
        )
        config.flush()
        before, run = decoding(clip), cost(*PLATEWATCH, "run", "--config", config.name, *options)
    bare_s = cameras * (before.cpu_s + decoding(clip).cpu_s) / 2  # the machine's speed drifts
    times = f"{run.cpu_s / bare_s:.2f}", f"{1000 * run.cpu_s / frames:.2f}"
    row(name, *times, f"{run.peak_mb:.0f}")


def against_decoding() -> None:
    row("clip", "times bare decoding", "ms a frame", "peak MB")
    _against_decoding("gate64", clips.GATE64)
    _against_decoding("empty", clips.quiet(parked=False))
    _against_decoding("parked", clips.quiet(parked=True))
    for name, times in (
        ("ru-road", 5),
        ("tw-night-road", 10),
        ("uk-motorway-dusk", 20),
        ("vn-toll", 10),
    ):
        _against_decoding(name, clips.traffic(name, times))
    _against_decoding("ru-road at 1080p", clips.enlarged(1080))
    _against_decoding("gate96, classic", clips.GATE96, "--preset", "classic")


def scaling() -> None:
    row("work", "times bare decoding", "ms a frame", "peak MB")
    for count in (1, 10):
        _against_decoding(f"{count} in view", clips.abreast(count))
    _against_decoding("four cameras, 1 in view", clips.abreast(1), cameras=4)
    _against_decoding("ru-road at 4K", clips.enlarged(2160))


def start_up() -> None:
    photo = min(SETS["cctv"][0].glob("*.jpg"))
    row("command", "seconds, best of five")
    for name, arguments in (("--help", ["--help"]), ("read, one picture", ["read", str(photo)])):
        row(name, f"{min(cost(*PLATEWATCH, *arguments).wall_s for _ in range(5)):.2f}")


def threads() -> None:
    """With every core allowed. CPU beyond one thread's would show idle threads spinning."""
    row("--threads, on 1080p", "wall s", "CPU s")
    for count in (1, 2):
        run = cost(*PLATEWATCH, "run", clips.enlarged(1080), "--threads", count)
        row(count, f"{run.wall_s:.1f}", f"{run.cpu_s:.1f}")
