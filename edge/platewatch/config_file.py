"""From a TOML file and the command line's options to a `Config`."""

from pathlib import Path
from typing import Any

import tomli
from pydantic import ValidationError

from platewatch.config import Config
from platewatch.errors import ConfigError

_MAX_BYTES = 1_000_000


def load_config(path: Path | None = None, **options: Any) -> Config:
    """The file's settings, with the `options` that are not None laid over them.

    `source` replaces the source of the file's one camera, `mqtt_url` its broker, and `web` is
    laid over its table of that name.
    """
    table = _read_toml(path) if path else {}
    options = {key: value for key, value in options.items() if value is not None}
    source, url = options.pop("source", None), options.pop("mqtt_url", None)
    web = options.pop("web", None)
    config = _validated({**table, **options}, path)
    if source is not None:
        if len(config.cameras) > 1:
            raise ConfigError(f"{path} has several cameras, so a source cannot be given too")
        options["cameras"] = [{**config.cameras[0].model_dump(), "source": source}]
    if url is not None:
        options["mqtt"] = {**config.mqtt.model_dump(), "url": url}
    if web is not None:
        options["web"] = {**config.web.model_dump(), **web}
    return _validated({**dict(config), **options}, None)


def _validated(table: dict[str, Any], path: Path | None) -> Config:
    try:
        return Config.model_validate(table, context=path and path.absolute().parent)
    except ValidationError as error:
        raise ConfigError(f"{path}: " * bool(path) + first_mistake(error)) from None


def first_mistake(error: ValidationError) -> str:
    first = error.errors()[0]
    key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
    message = first["msg"].removeprefix("Value error, ").replace("a valid tuple", "a [list]")
    return f"{key}: {message}" if key else message


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(_MAX_BYTES + 1)
        if len(text) > _MAX_BYTES:
            raise ConfigError(f"{path}: a config may hold 1 MB at most")
        return tomli.loads(text)
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: not UTF-8 text: save it as UTF-8") from None
    except (tomli.TOMLDecodeError, RecursionError) as error:
        raise ConfigError(f"{path}: not valid TOML: {error}") from None
