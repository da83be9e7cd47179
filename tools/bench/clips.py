"""The benchmark's clips, made once under build/bench."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from random import Random

import cv2

from tools.data import BUILD
from tools.figures.sets import DEV, SETS
from tools.synth.clip import Drive, car, film, plain_plate, road, save
from tools.synth.texts import issued_text

FOLDER = BUILD / "bench"
GATE64, GATE96 = (SETS[name][0] / "gate.mp4" for name in ("gate64", "gate96"))
_SIZE = 704, 576
_AS_A_CAMERA = "-c:v libx264 -preset veryfast -g 50 -bf 0"


def _made(name: str, source: Path, options: str, times: int = 1) -> Path:
    if not (path := FOLDER / f"{name}.mp4").exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial.mp4")
        command = f"ffmpeg -v error -y -stream_loop {times - 1} -i".split()
        subprocess.run([*command, str(source), "-an", *options.split(), str(partial)], check=True)
        partial.replace(path)
    return path


def drawn(name: str, drives: Sequence[Drive], duration_s: float, times: int) -> Path:
    """With a sensor's noise and a ticking clock, coded as the gate clips are."""
    if not (master := FOLDER / f"{name}-master.mp4").exists():
        frames = (
            (t, cv2.putText(image, f"2026-03-14 08:00:{int(t):02d}", (12, 26), 0, 0.7, 255, 2))
            for t, image in film(road(_SIZE), drives, duration_s)
        )
        save(master, frames, crf=14)
    return _made(name, _made(f"{name}-once", master, f"{_AS_A_CAMERA} -b:v 600k"), "-c copy", times)


def quiet(parked: bool) -> Path:
    """Ten minutes."""
    drives = [car(plain_plate("AB12 CDE"), [(0, 350, 380, 96), (99, 350, 380, 96)])] * parked
    return drawn("parked" if parked else "empty", drives, 20, 30)


def abreast(count: int) -> Path:
    """Two minutes in which `count` plates at a time come into view."""
    rng, drives = Random(0), []
    for n in range(3 * count):
        start_s, x, y = 4 * (n // count), 80 + 135 * (n % count % 5), 130 * (n % count // 5)
        route = [
            (start_s, x, 20 + y, 55),
            (start_s + 1.6, x, 340 + y, 75),
            (start_s + 2, x, 660 + y, 75),
        ]
        drives.append(car(plain_plate(issued_text(rng, "fr")), route))
    return drawn(f"abreast-{count}", drives[::-1], 12, 10)


def traffic(name: str, times: int) -> Path:
    """A real clip, repeated so that start-up does not decide its figure."""
    return _made(name, DEV / f"video/{name}.mp4", "-c copy", times)


def enlarged(height: int) -> Path:
    """No real clip is larger than 720p."""
    options = f"-t 8 -vf scale=-2:{height} {_AS_A_CAMERA} -b:v {height**2 * 3}"
    once = _made(f"road-{height}-once", DEV / "video/ru-road.mp4", options)
    return _made(f"road-{height}", once, "-c copy", 8 if height < 2000 else 3)
