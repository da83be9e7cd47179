"""The retained health message."""

import hashlib
import json
import time
from collections.abc import Mapping
from datetime import datetime, timezone
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platewatch.events import timestamp
from platewatch.nets import MODELS
from platewatch.publish.broker import Publisher
from platewatch.publish.outbox import Outbox

_INTERVAL_S = 30.0
_THERMOMETER = Path("/sys/class/thermal/thermal_zone0/temp")


class HealthReporter:
    def __init__(self, device: str, outbox: Outbox, publisher: Publisher) -> None:
        self._device, self._outbox, self._publisher = device, outbox, publisher
        self._since_s = time.monotonic()
        self._frames: dict[str, int] = {}
        self._faults: list[str | None] = []

    def update(
        self, faults: Mapping[str, str | None], frames: Mapping[str, int], final: bool = False
    ) -> None:
        """Reports if that is due, or a fault has come or gone. Both mappings are by camera."""
        elapsed_s = time.monotonic() - self._since_s
        every_fault = [self._publisher.fault, *faults.values()]
        if not (final or every_fault != self._faults or elapsed_s >= _INTERVAL_S):
            return
        cameras = {
            name: {
                "state": "offline" if fault else "online",
                "fault": fault,
                "fps": round((frames[name] - self._frames.get(name, 0)) / elapsed_s, 1),
            }
            for name, fault in faults.items()
        }
        message = {
            "schema": 1,
            "device": self._device,
            "time": timestamp(datetime.now(timezone.utc)),
            "cameras": cameras,
            "backlog": self._outbox.backlog(),
            "seq": self._outbox.latest_seq(),
            "fault": self._publisher.fault,
            "temperature_c": _temperature_c(),
            **_versions(),
        }
        if self._publisher.report_health(json.dumps(message)):
            self._since_s, self._frames, self._faults = time.monotonic(), dict(frames), every_fault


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
