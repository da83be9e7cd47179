"""Reading a whole cctv still, against rapidocr reading just the plate's crop."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2

from platewatch.evaluate.labels import read_index
from platewatch.geometry import cut
from platewatch.stills import Reader
from tools.bench.clips import FOLDER
from tools.bench.measure import PLATEWATCH, cost, row
from tools.figures.sets import SETS

_VENV = FOLDER / "rapidocr"
_PEER = """
import pathlib, sys, time, cv2, rapidocr
cv2.setNumThreads(1)
one = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
engine = rapidocr.RapidOCR(params=one)
crops = [cv2.imread(str(path)) for path in pathlib.Path(sys.argv[1]).iterdir()]
engine(crops[0], use_det=False, use_cls=False)
started = time.process_time()
for crop in crops:
    engine(crop, use_det=False, use_cls=False)
print((time.process_time() - started) / len(crops))
"""


def _rapidocr_s(crops: str) -> float:
    if not (_VENV / "bin/rapidocr").exists():
        subprocess.run([sys.executable, "-m", "venv", _VENV], check=True)
        packages = "rapidocr==3.10.*", "onnxruntime", "opencv-python-headless"
        subprocess.run([_VENV / "bin/pip", "install", "-q", *packages], check=True)
    command = [str(_VENV / "bin/python"), "-c", _PEER, crops]
    return float(subprocess.check_output(command, stderr=subprocess.DEVNULL).split()[-1])


def against_rapidocr() -> None:
    labelled = [
        (folder / each.file, each) for folder in SETS["cctv"] for each in read_index(folder)
    ]
    paths, images = [path for path, _ in labelled], [cv2.imread(str(path)) for path, _ in labelled]
    with tempfile.TemporaryDirectory() as crops:
        for n, (image, (_, labels)) in enumerate(zip(images, labelled, strict=True)):
            assert labels.plates and labels.plates[0].box
            cv2.imwrite(str(Path(crops, f"{n}.png")), cut(image, labels.plates[0].box)[0])
        peer_s = _rapidocr_s(crops)
    reader, started_s = Reader(), time.process_time()
    for image in images:
        reader.read(image)
    ours_s = (time.process_time() - started_s) / len(images)
    many, one = (cost(*PLATEWATCH, "read", *files).cpu_s for files in (paths * 2, paths[:1]))
    row("work", "ms each", "share of rapidocr's")
    for name, each_s in (
        ("rapidocr, a crop", peer_s),
        ("Reader.read, a decoded still", ours_s),
        ("platewatch read, each further file", (many - one) / (2 * len(paths) - 1)),
    ):
        row(name, f"{1000 * each_s:.1f}", f"{each_s / peer_s:.2f}")
