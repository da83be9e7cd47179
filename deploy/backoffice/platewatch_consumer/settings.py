"""Settings, from the environment. No error repeats a value: it might be a misplaced secret."""

import math
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

_PORTS = {"mqtt": 1883, "mqtts": 8883}


class SettingsError(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    tls: ssl.SSLContext | None
    name: str
    password: str | None = field(repr=False)
    gap_interval_s: float


def read_settings(env: Mapping[str, str]) -> Settings:
    scheme, host, port = _address(env.get("MQTT_URL", ""))
    ca_file = env.get("MQTT_CA_FILE") or None
    if ca_file and scheme == "mqtt":
        raise SettingsError("MQTT_CA_FILE is set, so MQTT_URL must begin with mqtts://")
    _check_database(env)
    return Settings(
        host,
        port,
        _tls(ca_file) if scheme == "mqtts" else None,
        env.get("CONSUMER_NAME") or "consumer-1",
        _password(env),
        # Under the 30 s between health messages, so that each of them leads to a look.
        _interval(env.get("GAP_INTERVAL_S") or "20"),
    )


def _check_database(env: Mapping[str, str]) -> None:
    """Only for mistakes that psycopg would quote back, or would not catch."""
    for name in ("PGHOST", "PGDATABASE"):
        if "://" in env.get(name, "") or "=" in env.get(name, ""):
            raise SettingsError(f"{name} takes a name, not a URL or connection string")
    for host in env.get("PGHOST", "").split(","):
        try:
            if not host.startswith("/"):
                host.encode("idna")
        except UnicodeError:
            raise SettingsError("PGHOST: not a host name") from None


def _address(text: str) -> tuple[str, str, int]:
    if "@" in text:
        raise SettingsError("MQTT_URL takes no login: use CONSUMER_NAME and MQTT_PASSWORD_FILE")
    try:
        url = urlsplit(text.strip())
        if url.scheme in _PORTS and url.hostname:
            return url.scheme, url.hostname.encode("idna").decode(), url.port or _PORTS[url.scheme]
    except ValueError:
        pass
    raise SettingsError("set MQTT_URL to mqtts://HOST[:PORT], or to mqtt://HOST[:PORT] for no TLS")


def _tls(ca_file: str | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except ssl.SSLError:
        raise SettingsError("MQTT_CA_FILE: not a PEM certificate") from None
    except OSError as error:
        raise SettingsError(f"MQTT_CA_FILE: {error.strerror}") from None


def _password(env: Mapping[str, str]) -> str | None:
    if not (path := env.get("MQTT_PASSWORD_FILE")):
        return env.get("MQTT_PASSWORD") or None
    try:
        return Path(path).read_text("utf-8-sig").rstrip("\n")
    except UnicodeError:
        raise SettingsError("MQTT_PASSWORD_FILE: not UTF-8 text") from None
    except OSError as error:
        raise SettingsError(f"MQTT_PASSWORD_FILE: {error.strerror}") from None


def _interval(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 86400:
        raise SettingsError("GAP_INTERVAL_S must be a number of seconds, above 0 and up to 86400")
    return seconds
