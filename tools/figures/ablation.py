"""Accuracy and CPU time with each stage off in turn: `python -m tools.figures.ablation`."""

import time

import typer

from platewatch.config_file import load_config
from tools.figures.accuracy import cell
from tools.figures.sets import GATE96_EU, SETS, tally

_COLUMNS = {
    "default": {name: SETS[name] for name in ("cctv", "vn+in", "gate64", "gate48")},
    "classic": {
        **{folder.name: [folder] for folder in (*SETS["cctv"], SETS["vn+in"][0])},
        "gate96-eu": [GATE96_EU],
    },
}


def main(preset: str = "default") -> None:
    print(f"| stage off | {' | '.join(_COLUMNS[preset])} | CPU |")
    stages = [name for name, on in load_config(preset=preset).active if on]
    if preset == "classic":
        stages.remove("hybrid_cnn")  # its only reader
    whole_s = 0.0
    for stage in ("", *stages):
        config = load_config(preset=preset, stages={stage: False} if stage else {})
        start_s = time.process_time()
        cells = [cell(tally(config, folders)) for folders in _COLUMNS[preset].values()]
        spent_s = time.process_time() - start_s
        whole_s = whole_s or spent_s
        print(f"| {stage or 'none'} | {' | '.join(cells)} | {spent_s / whole_s:.2f} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
