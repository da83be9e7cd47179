"""The health message, which the broker, the page and the metrics all show."""

import hashlib
from contextlib import suppress
from datetime import datetime, timezone
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platewatch import clock
from platewatch.events import timestamp
from platewatch.nets import MODELS

_THERMOMETER = Path("/sys/class/thermal/thermal_zone0/temp")


def health_message(
    device: str,
    cameras: dict[str, Any],
    log: dict[str, Any],
    lists: dict[str, Any],
    fault: str | None,
) -> dict[str, Any]:
    """`fault` is the publisher's."""
    parts = [*cameras.values(), *lists.values(), log["storage"]]
    return {
        "schema": 1,
        "device": device,
        "time": timestamp(datetime.now(timezone.utc)),
        "ok": not (fault or log["set_aside"] or any(part["fault"] for part in parts)),
        "cameras": cameras,
        **log,
        "fault": fault,
        "lists": lists,
        "clock_synced": clock.is_synced(),
        "temperature_c": _temperature_c(),
        **_versions(),
    }


@cache
def _versions() -> dict[str, str]:
    digest = hashlib.sha256()
    for path in sorted(MODELS.iterdir()):
        if path.suffix != ".md":
            digest.update(path.read_bytes())
    return {"software": version("platewatch"), "models": digest.hexdigest()[:12]}


def _temperature_c() -> float | None:
    with suppress(OSError, ValueError):
        return int(_THERMOMETER.read_text()) / 1000
    return None
