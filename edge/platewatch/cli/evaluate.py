"""`platewatch evaluate`."""

import itertools
import json
from collections import Counter
from pathlib import Path

import numpy as np
from rich.progress import TaskID

from platewatch.cli.terminal import complain, progress_bar
from platewatch.config import Config
from platewatch.errors import PlatewatchError
from platewatch.evaluate.folder import Evaluator, pictures_of
from platewatch.evaluate.labels import read_index
from platewatch.evaluate.score import CLIP_COUNTS, STILL_COUNTS
from platewatch.show.annotate import save_picture
from platewatch.show.sheet import sheet

_MOST_MISSES = 240
_OF_BOTH = set(STILL_COUNTS) & set(CLIP_COUNTS)


def evaluate_folders(
    config: Config, folders: list[Path], as_json: bool, misses: Path | None
) -> bool:
    """Prints a line a folder, and their total. Gives whether every file could be read."""
    evaluator = Evaluator(config)
    panels: list[tuple[str, np.ndarray]] = []
    total: Counter[str] = Counter()
    with progress_bar() as progress:
        for folder in folders:
            try:
                index = read_index(folder)
            except PlatewatchError as error:
                complain(error)
                total["unreadable"] += 1
                continue
            counts: Counter[str] = Counter()
            bar = progress.add_task(folder.name, total=len(index))
            for done, labels in enumerate(index):

                def advance(share: float, done: int = done, bar: TaskID = bar) -> None:
                    progress.update(bar, completed=done + share)

                path = folder / labels.file
                try:
                    score = evaluator.score(path, labels, advance)
                except PlatewatchError as error:
                    complain(error)
                    counts["unreadable"] += 1
                    continue
                kind = "stills" if labels.passes is None else "clips"
                counts.update({**score.counts, kind: 1})
                counts.update({f"{kind} {key}": score.counts[key] for key in _OF_BOTH})
                if misses:
                    panels += itertools.islice(
                        pictures_of(path, score.misses), _MOST_MISSES - len(panels)
                    )
                advance(1)
            _report(str(folder), counts, as_json)
            total.update(counts)
    if len(folders) > 1:
        _report("total", total, as_json)
    if misses:
        save_picture(misses, sheet(panels, 6, (230, 90)))
    return not total["unreadable"]


def _report(name: str, n: Counter[str], as_json: bool) -> None:
    if as_json:
        keys = [*STILL_COUNTS * bool(n["stills"]), *CLIP_COUNTS * bool(n["clips"]), "unreadable"]
        print(json.dumps({"folder": name, **{key: n[key] for key in keys}}), flush=True)
        return

    def share(part: str, whole: str) -> str:
        return f"{n[part] / n[whole]:.1%}" if n[whole] else "-"

    if n["stills"]:
        located = (
            f", located {share('located', 'boxed')}"
            f", exact among located {share('exact_located', 'located')}"
        )
        print(
            f"{name}: {n['exact']} of {n['plates']} exact ({share('exact', 'plates')}; "
            f"strict {share('stills strict', 'plates')}){located * bool(n['boxed'])}, "
            f"{n['stills wrong']} wrong but sure, {n['extra']} extra"
        )
    if n["clips"]:
        print(
            f"{name}: {n['read']} of {n['passes']} passes read ({n['clips strict']} strict), "
            f"{n['clips wrong']} wrong, {n['repeated']} repeated, {n['unread']} unread, "
            f"{n['false']} false; {n['arrivals']} arrivals ({n['timely_arrivals']} in time), "
            f"{n['wrong_arrivals']} wrong"
        )
