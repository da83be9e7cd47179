"""Zones drawn on the page. They are kept in the state folder and lie over the config's."""

import logging
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from platewatch.config import Camera, Config
from platewatch.config_file import first_mistake
from platewatch.errors import ConfigError
from platewatch.store.folder import replace_file

log = logging.getLogger(__name__)

SHAPES = {"zone", "masks", "trigger_zone", "line"}
_FILE = "drawn.json"
_BY_CAMERA = TypeAdapter(dict[str, dict[str, Any]])


def drawings(state_dir: Path) -> dict[str, dict[str, Any]]:
    try:
        return _BY_CAMERA.validate_json((state_dir / _FILE).read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValidationError):
        raise ConfigError(
            f"{state_dir / _FILE} cannot be read: delete it, and draw again"
        ) from None


def _redrawn(camera: Camera, shapes: dict[str, Any]) -> Camera:
    if shapes.keys() - SHAPES:
        raise ConfigError(f"only these can be drawn: {', '.join(sorted(SHAPES))}")
    try:
        return Camera.model_validate({**dict(camera), **shapes})
    except ValidationError as error:
        raise ConfigError(f"camera {camera.name}, as drawn: {first_mistake(error)}") from None


def with_drawings(config: Config) -> Config:
    drawn = drawings(config.state_dir)
    cameras = tuple(_redrawn(camera, drawn.get(camera.name, {})) for camera in config.cameras)
    return config.model_copy(update={"cameras": cameras})


def save_drawing(state_dir: Path, camera: Camera, shapes: dict[str, Any]) -> None:
    """Only the shapes that differ from the configured `camera`'s are kept."""
    redrawn = _redrawn(camera, shapes)
    differing = {key for key in shapes if getattr(redrawn, key) != getattr(camera, key)}
    drawn = {**drawings(state_dir), camera.name: redrawn.model_dump(include=differing)}
    replace_file(state_dir / _FILE, _BY_CAMERA.dump_json(drawn))
    log.info("camera %s: zones redrawn", camera.name)
