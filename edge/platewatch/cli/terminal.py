"""What the commands share on standard error: progress bars and one-line errors."""

import os
import sys

from ai_edge_litert.interpreter import Interpreter
from rich.console import Console
from rich.progress import Progress

from platewatch.errors import PlatewatchError
from platewatch.nets import MODELS


def progress_bar() -> Progress:
    """Shown only on a terminal. Lines printed to that terminal appear above it."""
    return Progress(
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        redirect_stdout=sys.stdout.isatty(),
    )


def hush_litert() -> None:
    """LiteRT's first net prints a banner that no setting turns off: has it printed to nowhere."""
    saved, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        Interpreter(str(MODELS / "finder.tflite")).allocate_tensors()
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)


def complain(error: PlatewatchError) -> None:
    print(f"platewatch: {error}", file=sys.stderr)
