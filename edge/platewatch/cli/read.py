"""`platewatch read`."""

import itertools
import json
import sys
from pathlib import Path

from platewatch.capture.frame import to_grey
from platewatch.capture.still import load_image
from platewatch.cli.terminal import complain, progress_bar
from platewatch.config import Config
from platewatch.errors import PlatewatchError
from platewatch.stills import Plate, Reader


def read_files(
    config: Config, files: list[str], crop: bool, as_json: bool, folder: Path | None, explain: bool
) -> bool:
    """Gives whether every file could be read."""
    reader, sure = Reader(config), config.thresholds.passage
    taken = {Path(file).resolve() for file in files} if folder or explain else set()
    all_read = True
    with progress_bar() as progress:
        for file in progress.track(files, description="Reading"):
            try:
                plates = reader.read(file, crop)
                print(_json(file, plates) if as_json else _lines(file, plates, sure), flush=True)
                if folder:
                    _annotate(Path(file), plates, sure, folder, taken)
                if explain:
                    _explain(Path(file), plates, reader, folder or Path(), taken)
            except PlatewatchError as error:
                complain(error)
                all_read = False
    return all_read


def _json(file: str, plates: list[Plate]) -> str:
    found = [{"text": p.text, "confidence": p.confidence, "box": p.box} for p in plates]
    return json.dumps({"file": file, "plates": found})


def _lines(file: str, plates: list[Plate], sure: float) -> str:
    name = file.encode(errors="replace").decode()
    lines = [
        f"{name}: {p.text}  confidence {p.confidence:.3f}{' (unsure)' * (p.confidence < sure)}"
        f"  at {p.box[0]},{p.box[1]} size {p.box[2]}x{p.box[3]}"
        for p in plates
    ]
    return "\n".join(lines) or f"{name}: no plate"


def _annotate(path: Path, plates: list[Plate], sure: float, folder: Path, taken: set[Path]) -> None:
    from platewatch.show.annotate import draw_plates, save_picture

    suffix = path.suffix if path.suffix.lower() in (".jpg", ".jpeg") else ".png"
    picture = draw_plates(load_image(path, colour=True), plates, sure)
    save_picture(_free_name(folder, path.stem, suffix, taken), picture)


def _explain(
    path: Path, plates: list[Plate], reader: Reader, folder: Path, taken: set[Path]
) -> None:
    from platewatch.show.annotate import save_picture
    from platewatch.show.explain import explain

    out = _free_name(folder, f"{path.stem}-explained", ".png", taken)
    save_picture(out, explain(to_grey(load_image(path)), next(iter(plates), None), reader.spotter))
    print(f"platewatch: wrote {out}", file=sys.stderr)


def _free_name(folder: Path, stem: str, suffix: str, taken: set[Path]) -> Path:
    """Never that of an input, nor of another output of this run."""
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    path = next(folder / name for name in names if (folder / name).resolve() not in taken)
    taken.add(path.resolve())
    return path
