import subprocess
from random import Random

import pytest

from tools.synth.clip import car, film, plain_plate, road, save
from tools.synth.texts import issued_text


@pytest.fixture(scope="session")
def traffic(tmp_path_factory):
    """Makes a 352x288 clip of `count` cars, one each `every_s`, repeated `times` over."""

    def make(count, every_s, seed=0, times=1, suffix="mp4"):
        rng, folder = Random(seed), tmp_path_factory.mktemp("traffic")
        route = [(0.1, 176, 30, 55), (1.3, 176, 220, 100), (1.7, 176, 450, 110)]
        drives = [
            car(plain_plate(issued_text(rng, "fr")), [(t + n * every_s, *at) for t, *at in route])
            for n in range(count)
        ]
        save(folder / "once.mp4", film(road((352, 288)), drives, count * every_s, 15))
        repeat = ["-stream_loop", str(times - 1), "-i", folder / "once.mp4", "-c", "copy"]
        subprocess.run(["ffmpeg", "-v", "error", *repeat, folder / f"all.{suffix}"], check=True)
        return folder / f"all.{suffix}"

    return make
