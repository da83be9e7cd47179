"""One connection to the broker. Each has a new paho client, so paho never resends by itself."""

import queue
import socket
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from paho.mqtt import client as paho
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from platewatch.config import Mqtt, read_secret
from platewatch.errors import ConfigError, PlatewatchError

MAX_INCOMING_BYTES = 21_000_000
_KEEPALIVE_S = 5
"""A dead link is noticed within twice this, so no arrival outlives its expiry in a socket."""
_CONNECT_S, _ACK_S = 10.0, 60.0
_HEADER_BYTES = 12  # the most that a PUBLISH adds to its topic and payload
_TOO_LARGE = 0x95


class LinkError(PlatewatchError):
    """There is no connection, or no longer."""


class Dropped(LinkError):
    """The connection ended while a message awaited its answer."""


class Refused(PlatewatchError):
    """The broker answered, and did not take the message."""


class TooLarge(Refused):
    pass


def address_of(settings: Mqtt) -> tuple[str, int]:
    assert settings.url
    url = urlsplit(settings.url.get_secret_value())
    return url.hostname or "", url.port or (8883 if url.scheme == "mqtts" else 1883)


def new_client(settings: Mqtt, client_id: str) -> paho.Client:
    """Reads the secrets anew, so that changed ones take effect at the next connection."""
    assert settings.url
    url = urlsplit(settings.url.get_secret_value())
    protocol = paho.MQTTv5 if settings.protocol == "5" else paho.MQTTv311
    client = paho.Client(
        CallbackAPIVersion.VERSION2, client_id, protocol=protocol, reconnect_on_failure=False
    )
    if url.username:
        password = url.password and unquote(url.password)
        if settings.password_file:
            password = read_secret(settings.password_file)
        client.username_pw_set(unquote(url.username), password)
    if url.scheme == "mqtts":
        client.tls_set_context(_tls(settings))
    return client


def _tls(settings: Mqtt) -> ssl.SSLContext:
    files = f"mqtt.ca_file: {settings.ca_file}"
    try:
        context = ssl.create_default_context(cafile=settings.ca_file)
        if settings.cert_file:
            files = f"mqtt.cert_file and key_file: {settings.cert_file}, {settings.key_file}"
            context.load_cert_chain(settings.cert_file, settings.key_file, password="")
    except ssl.SSLError:
        raise ConfigError(f"{files}: not matching, unencrypted PEM") from None
    except OSError as error:
        raise ConfigError(f"{files}: {error.strerror}") from None
    return context


class Link:
    """`send` is for one thread; `post` for any."""

    def __init__(self, settings: Mqtt, client_id: str, will: tuple[str, str] | None = None) -> None:
        self._v5 = settings.protocol == "5"
        # paho calls back holding its own lock, perhaps before `publish` has returned.
        self._answers: queue.SimpleQueue[tuple[int, ReasonCode, Any] | None] = queue.SimpleQueue()
        answer = self._answers.put
        self._client = client = new_client(settings, client_id)
        if will:
            client.will_set(*will, qos=1, retain=True)
        # Nagle's algorithm would hold an arrival back for up to 40 ms.
        client.on_socket_open = lambda _c, _d, s: s.setsockopt(  # type: ignore[attr-defined]
            socket.IPPROTO_TCP, socket.TCP_NODELAY, 1
        )
        client.on_connect = lambda _c, _d, _flags, reason, limits: answer((0, reason, limits))
        client.on_publish = lambda _c, _d, mid, reason, _p: answer((mid, reason, None))
        client.on_disconnect = lambda *_: answer(None)
        try:
            limits = self._properties(PacketTypes.CONNECT, MaximumPacketSize=MAX_INCOMING_BYTES)
            client.connect(*address_of(settings), _KEEPALIVE_S, properties=limits)
        except ssl.SSLCertVerificationError as error:
            raise LinkError(f"its certificate is not trusted ({error.verify_message})") from None
        except OSError as error:
            raise LinkError(f"cannot connect ({error.strerror or error})") from None
        client.loop_start()
        try:
            reason, limits = self._answer(0, _CONNECT_S)
            if reason.is_failure:
                raise LinkError(f"connection refused ({reason})")
        except LinkError:
            self.close()
            raise
        self._max_bytes = getattr(limits, "MaximumPacketSize", 1 << 28)  # which paho ignores

    def listen(self, topics: list[str], receive: Callable[[str, bytes], None]) -> None:
        """Retained messages are ignored: a command would be obeyed again at every connection."""
        self._client.on_message = lambda _c, _d, m: (
            None if m.retain else receive(m.topic, bytes(m.payload))
        )
        self._client.subscribe([(topic, 1) for topic in topics])

    def send(self, topic: str, payload: str, retain: bool = False, wait_s: float = _ACK_S) -> None:
        """At QoS 1. Returns only when the broker has accepted it."""
        if not self._fits(topic, payload):
            raise TooLarge(f"{topic} is over the broker's limit of {self._max_bytes} bytes")
        self.check()
        reason, _ = self._answer(self._client.publish(topic, payload, 1, retain).mid, wait_s)
        if reason.is_failure:
            kind = TooLarge if reason.value == _TOO_LARGE else Refused
            raise kind(f"{topic} refused ({reason})")

    def post(
        self, topic: str, payload: str | bytes, retain: bool = False, expiry_s: int | None = None
    ) -> None:
        """At QoS 0: now or never."""
        if self._fits(topic, payload):
            expiry = {"MessageExpiryInterval": expiry_s} if expiry_s else {}
            properties = self._properties(PacketTypes.PUBLISH, **expiry)
            self._client.publish(topic, payload, 0, retain, properties)

    def check(self) -> None:
        """Raises LinkError if the connection has ended."""
        while not self._answers.empty():
            if self._answers.get() is None:
                raise LinkError("connection lost")

    def interrupt(self) -> None:
        """Ends a `send` that is waiting on another thread."""
        self._answers.put(None)

    def close(self) -> None:
        self._client.disconnect()  # first, or loop_stop would wait for unacknowledged messages
        with suppress(AttributeError):  # paho's thread may forget itself while this looks at it
            self._client.loop_stop()
        self._client.on_message = None

    def _answer(self, mid: int, wait_s: float) -> tuple[ReasonCode, Any]:
        deadline_s = time.monotonic() + wait_s
        try:
            while answer := self._answers.get(timeout=max(0, deadline_s - time.monotonic())):
                if answer[0] == mid:
                    return answer[1:]
        except queue.Empty:
            raise LinkError("the broker does not answer") from None
        if mid:
            raise Dropped("connection lost")
        raise LinkError("it hung up: check the port, mqtts://, the client certificate and protocol")

    def _fits(self, topic: str, payload: str | bytes) -> bool:
        size = len(payload if isinstance(payload, bytes) else payload.encode())
        return bool(len(topic.encode()) + size + _HEADER_BYTES <= self._max_bytes)

    def _properties(self, packet: int, **values: int) -> Properties | None:
        properties = Properties(packet)
        for name, value in values.items():
            setattr(properties, name, value)
        return properties if self._v5 else None
