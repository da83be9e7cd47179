"""`platewatch doctor`: runs the checks and prints what they find."""

import json
import logging
from collections.abc import Callable, Iterator
from dataclasses import asdict

from rich.console import Console
from rich.text import Text

from platewatch.checks import box
from platewatch.checks.camera import check_cameras
from platewatch.checks.finding import Finding
from platewatch.config import Config
from platewatch.errors import ConfigError

_COLOURS = {"ok": "green", "note": "yellow", "FAIL": "bold red"}


def examine(load: Callable[[], Config], only: list[str], seconds: float, as_json: bool) -> bool:
    """Gives whether nothing failed."""
    checks: dict[str, Callable[[Config], Iterator[Finding]]] = {
        "config": box.check_config,
        "lists": box.check_lists,
        "clock": box.check_clock,
        "disk": box.check_disk,
        "models": box.check_models,
        "broker": box.check_broker,
        "relay": box.check_relays,
        "camera": lambda config: check_cameras(config, seconds),
    }
    if unknown := set(only) - checks.keys():
        raise ConfigError(f"--only {min(unknown)}: choose from {', '.join(checks)}")
    logging.disable()  # each finding says what the log would
    config, console, well = load(), Console(soft_wrap=True), True
    for name, check in checks.items():
        for finding in check(config) if name in only or not only else ():
            well &= finding.result != "FAIL"
            if as_json:
                print(json.dumps(asdict(finding)), flush=True)
                continue
            mark = (f"{finding.result:<5}", _COLOURS[finding.result])
            console.print(Text.assemble(mark, f"{finding.check:<7} {finding.message}"))
            if finding.remedy:
                console.print(Text(f"{'':<13}{finding.remedy}"))
    return well
