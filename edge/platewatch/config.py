"""The settings, validated once. docs/configure.md describes each."""

import difflib
import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from platewatch.errors import ConfigError
from platewatch.formats import Region, shipped_regions

_CREDENTIALS = "/run/credentials/platewatch.service"  # where a command run by hand finds them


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


def _located(path: Path, info: ValidationInfo) -> Path:
    """The validation's context is the folder of the config file, if there is one."""
    if path.parts[:1] == ("$CREDENTIALS_DIRECTORY",):
        return Path(os.environ.get("CREDENTIALS_DIRECTORY", _CREDENTIALS), *path.parts[1:])
    return (info.context or Path()) / path.expanduser()


def read_secret(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            secret = file.readline(4096).rstrip("\n")
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: not UTF-8 text: save it as UTF-8") from None
    if not secret:
        raise ConfigError(f"{path}: its first line holds no password")
    return secret


File = Annotated[Path, AfterValidator(_located)]
Pin = Annotated[int, Field(ge=0, le=27)]
Pixels = Annotated[int, Field(ge=64, le=8192, multiple_of=2)]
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


class Relay(_Table):
    pin: Pin
    active_high: bool = True
    pulse_s: Annotated[float, Field(ge=0.05, le=5)] = 0.5
    direction: Annotated[Literal["approaching", "receding"], BeforeValidator(_folded)] = (
        "approaching"
    )
    loop_pin: Pin | None = None


class Camera(_Table):
    name: Name = "camera"
    source: SecretStr | None = None
    password_file: File | None = None
    size: tuple[Pixels, Pixels] = (1280, 720)
    exposure_us: Annotated[int, Field(ge=0, le=33_000)] = 2000
    role: Annotated[Literal["entry", "exit", "none"], BeforeValidator(_folded)] = "none"
    zone: Polygon | None = None
    masks: tuple[Polygon, ...] = ()
    trigger_zone: Polygon | None = None
    line: tuple[Point, Point] | None = None
    relay: Relay | None = None

    @model_validator(mode="after")
    def _relay_has_a_zone(self) -> "Camera":
        if self.relay and not self.trigger_zone:
            raise ValueError("a relay needs a trigger_zone, or it would open for passing traffic")
        return self


class Mqtt(_Table):
    url: SecretStr | None = None
    protocol: Annotated[Literal["5", "3.1.1"], BeforeValidator(str)] = "5"
    password_file: File | None = None
    ca_file: File | None = None
    cert_file: File | None = None
    key_file: File | None = None
    pictures: bool = True
    home_assistant: bool = False

    @model_validator(mode="after")
    def _credentials_are_used(self) -> "Mqtt":
        url = urlsplit(self.url.get_secret_value()) if self.url else None
        if url and self.password_file and not url.username:
            raise ValueError("password_file needs a user in the url: mqtt://user@host")
        if url and self.cert_file and url.scheme != "mqtts":
            raise ValueError("cert_file needs an mqtts:// url")
        if self.key_file and not self.cert_file:
            raise ValueError("key_file needs a cert_file")
        return self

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


class Storage(_Table):
    keep_days: Annotated[float, Field(gt=0, le=36_500)] = 30
    max_mb: Annotated[float, Field(ge=1, le=10_000_000)] = 1000
    pictures: bool = True


class Access(_Table):
    allow: File | None = None
    deny: File | None = None
    date_order: Annotated[Literal["day-first", "month-first"] | None, BeforeValidator(_folded)] = (
        None
    )
    replace_by_mqtt: bool = False


class Web(_Table):
    enabled: bool = False
    port: Annotated[int, Field(ge=1, le=65535)] = 8080
    listen: Annotated[str, AfterValidator(lambda a: str(ipaddress.ip_address(a)))] | None = None
    names: tuple[Code, ...] = ()
    password: Annotated[SecretStr, Field(min_length=8)] | None = None
    password_file: File | None = None

    @property
    def address(self) -> str:
        return self.listen or ("0.0.0.0" if self.password or self.password_file else "127.0.0.1")

    @model_validator(mode="after")
    def _is_private(self) -> "Web":
        if not (
            self.password or self.password_file or ipaddress.ip_address(self.address).is_loopback
        ):
            raise ValueError("set a password or password_file to listen beyond loopback")
        return self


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
    storage: Storage = Storage()
    access: Access = Access()
    web: Web = Web()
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
        relays = [camera.relay for camera in self.cameras if camera.relay]
        pins = [pin for r in relays for pin in (r.pin, r.loop_pin) if pin is not None]
        if len(set(pins)) < len(pins):
            raise ValueError("each relay and loop needs a pin of its own")
        if relays and not self.access.allow:
            raise ValueError("a relay needs access.allow: the list of those that it opens for")
        if self.thresholds.arrival < self.thresholds.passage:
            raise ValueError("thresholds.arrival must not be lower than thresholds.passage")
        stages = self.active
        if not (stages.finder or stages.cascade or stages.contours):
            raise ValueError("stages: nothing is left on to locate plates")
        if not (stages.sequence_reader or stages.hybrid_cnn):
            raise ValueError("stages: nothing is left on to read plates")
        return self
