"""`python -m tools.bench [PART]...`, on one core. Each part prints a table."""

import compileall
import os
from typing import Annotated

import typer

from tools.bench import limits, live, nets, stages, stills, whole
from tools.data import ROOT

PARTS = {
    "run": whole.against_decoding,
    "stages": stages.table,
    "stills": stills.against_rapidocr,
    "start": whole.start_up,
    "latency": live.arrival_latency,
    "scaling": whole.scaling,
    "log": limits.large_log_and_list,
    "oversized": limits.oversized,
    "nets": nets.table,
    "threads": whole.threads,
}


def main(parts: Annotated[list[str] | None, typer.Argument(help=" ".join(PARTS))] = None) -> None:
    if unknown := set(parts or ()) - PARTS.keys():
        raise SystemExit(f"no such part: {min(unknown)}; choose from {', '.join(PARTS)}")
    compileall.compile_dir(ROOT / "edge", quiet=1)  # as an installed package is
    cores = os.sched_getaffinity(0)
    for name in parts or PARTS:
        os.sched_setaffinity(0, cores if name in ("threads", "latency") else {max(cores)})
        print(f"\n## {name}\n", flush=True)
        PARTS[name]()


typer.run(main)
