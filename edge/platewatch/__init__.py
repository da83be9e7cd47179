"""Licence plates from a gate camera, as events."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from platewatch.capture.frame import Frame
    from platewatch.config import Config
    from platewatch.errors import PlatewatchError
    from platewatch.events import Event
    from platewatch.pipeline import Pipeline
    from platewatch.stills import Plate, Reader

__all__ = ["Config", "Event", "Frame", "Pipeline", "Plate", "PlatewatchError", "Reader"]
_MODULES = {
    "Config": "config",
    "Event": "events",
    "Frame": "capture.frame",
    "Pipeline": "pipeline",
    "Plate": "stills",
    "PlatewatchError": "errors",
    "Reader": "stills",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `platewatch --help` does not wait for OpenCV."""
    if name not in _MODULES:
        raise AttributeError(f"module 'platewatch' has no attribute {name!r}")
    return getattr(import_module(f"platewatch.{_MODULES[name]}"), name)
