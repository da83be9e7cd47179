"""The settings, validated once. docs/configure.md describes each."""

import difflib
import os
import re
import socket
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import tomli
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from platewatch.errors import ConfigError
from platewatch.formats import Region, shipped_regions

_MAX_BYTES = 1_000_000


def _topic_level(name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,64}", name):
        raise ValueError("use 1 to 64 letters, digits, '.', '_' or '-': it is part of a topic")
    return name


def _folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _suggest(wrong: str, known: Iterable[str]) -> str:
    known = sorted(known)
    near = difflib.get_close_matches(wrong.lower(), known, 1)
    return f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(known)}"


def _default_state_dir() -> Path:
    if folders := os.environ.get("STATE_DIRECTORY"):  # systemd's, which may list several
        return Path(folders.split(":")[0])
    return Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state").expanduser() / "platewatch"


Name = Annotated[str, AfterValidator(_topic_level)]
Code = Annotated[str, BeforeValidator(_folded)]
Share = Annotated[float, Field(ge=0, le=1)]
Point = tuple[Share, Share]
Polygon = Annotated[tuple[Point, ...], Field(min_length=3, max_length=200)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: Any) -> Any:
        for key in table if isinstance(table, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key {key!r}: {_suggest(key, cls.model_fields)}")
        return table


class Stages(_Table):
    motion: bool = True
    finder: bool = True
    cascade: bool = True
    contours: bool = True
    borders: bool = True
    peaks: bool = True
    kalman: bool = True
    sequence_reader: bool = True
    hybrid_cnn: bool = True
    svms: bool = True
    fusion: bool = True
    majority: bool = True
    format_prior: bool = True


class Thresholds(_Table):
    passage: Share = 0.75
    arrival: Share = 0.97
    min_width_px: Annotated[float, Field(ge=16, le=2000)] = 30
    legible_width_px: Annotated[float, Field(ge=16, le=2000)] = 40


class Camera(_Table):
    name: Name = "camera"
    source: SecretStr | None = None
    role: Annotated[Literal["entry", "exit", "none"], BeforeValidator(_folded)] = "none"
    zone: Polygon | None = None
    masks: tuple[Polygon, ...] = ()
    trigger_zone: Polygon | None = None
    line: tuple[Point, Point] | None = None


class Mqtt(_Table):
    url: SecretStr | None = None
    protocol: Annotated[Literal["5", "3.1.1"], BeforeValidator(str)] = "5"
    ca_file: Path | None = None

    @field_validator("url")
    @classmethod
    def _broker_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url is None:
            return None
        try:
            parts = urlsplit(url.get_secret_value())
            named = bool((parts.hostname or "").encode("idna")) and parts.port != 0
            if parts.scheme in ("mqtt", "mqtts") and named and "@" not in "".join(parts[2:]):
                return url
        except ValueError:
            pass  # its text may quote a piece of the password
        raise ValueError(
            "write it as mqtt://[user:password@]host[:port], or mqtts:// for TLS, "
            "with any / ? # in the password percent-encoded"
        )


class Config(_Table):
    device: Name = Field(default_factory=socket.gethostname)
    state_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=_default_state_dir
    )
    preset: Annotated[Literal["default", "classic"], BeforeValidator(_folded)] = "default"
    regions: tuple[Code, ...] = ()
    threads: Annotated[int, Field(ge=1, le=64)] = 1
    cameras: Annotated[tuple[Camera, ...], Field(min_length=1, max_length=16)] = (Camera(),)
    mqtt: Mqtt = Mqtt()
    thresholds: Thresholds = Thresholds()
    stages: Stages = Stages()
    formats: dict[Code, Region] = {}

    @property
    def active(self) -> Stages:
        """The stages that run: those of the preset that are not switched off."""
        if self.preset == "default":
            return self.stages
        added = {"finder": False, "sequence_reader": False, "fusion": False}
        return self.stages.model_copy(update=added)

    @model_validator(mode="after")
    def _consistent(self) -> "Config":
        known = {**shipped_regions(), **self.formats}
        for code in (*self.regions, *(c for own in self.formats.values() for c in own.includes)):
            if code not in known:
                raise ValueError(f"unknown region {code!r}: {_suggest(code, known)}")
        for code, own in self.formats.items():
            if not (own.patterns or own.includes) or not own.shapes:
                raise ValueError(f"formats.{code} needs at least one pattern and one shape")
        if len({camera.name for camera in self.cameras}) < len(self.cameras):
            raise ValueError("each camera needs a name of its own")
        if self.thresholds.arrival < self.thresholds.passage:
            raise ValueError("thresholds.arrival must not be lower than thresholds.passage")
        stages = self.active
        if not (stages.finder or stages.cascade or stages.contours):
            raise ValueError("stages: nothing is left on to locate plates")
        if not (stages.sequence_reader or stages.hybrid_cnn):
            raise ValueError("stages: nothing is left on to read plates")
        return self


def load_config(path: Path | None = None, **options: Any) -> Config:
    """The file's settings, with the `options` that are not None laid over them.

    `source` replaces the source of the file's one camera, and `mqtt_url` its broker.
    """
    table = _read_toml(path) if path else {}
    options = {key: value for key, value in options.items() if value is not None}
    source, url = options.pop("source", None), options.pop("mqtt_url", None)
    config = _validated({**table, **options}, path)
    if source is not None:
        if len(config.cameras) > 1:
            raise ConfigError(f"{path} has several cameras, so a source cannot be given too")
        options["cameras"] = [{**config.cameras[0].model_dump(), "source": source}]
    if url is not None:
        options["mqtt"] = {**config.mqtt.model_dump(), "url": url}
    return _validated({**table, **options}, None)


def _validated(table: dict[str, Any], path: Path | None) -> Config:
    try:
        return Config.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        message = first["msg"].removeprefix("Value error, ").replace("a valid tuple", "a [list]")
        raise ConfigError(": ".join(filter(None, (str(path or ""), key, message)))) from None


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
