"""The retained health message."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platewatch.events import timestamp
from platewatch.nets import MODELS
from platewatch.publish.outbox import Outbox

_THERMOMETER = Path("/sys/class/thermal/thermal_zone0/temp")


@dataclass(frozen=True)
class CameraHealth:
    fault: str | None
    fps: float


@cache
def _versions() -> dict[str, str]:
    digest = hashlib.sha256()
    for path in sorted(MODELS.iterdir()):
        if path.suffix != ".md":
            digest.update(path.read_bytes())
    return {"software": version("platewatch"), "models": digest.hexdigest()[:12]}


def _temperature_c() -> float | None:
    try:
        return int(_THERMOMETER.read_text()) / 1000
    except (OSError, ValueError):
        return None


def health(
    device: str, cameras: Mapping[str, CameraHealth], outbox: Outbox, fault: str | None
) -> str:
    states = {
        name: {"state": "offline" if c.fault else "online", "fault": c.fault, "fps": round(c.fps, 1)}
        for name, c in cameras.items()
    }
    return json.dumps({
        "schema": 1,
        "device": device,
        "time": timestamp(datetime.now(timezone.utc)),
        "cameras": states,
        "backlog": outbox.backlog(),
        "seq": outbox.latest_seq(),
        "fault": fault,
        "temperature_c": _temperature_c(),
        **_versions(),
    })  # fmt: skip
