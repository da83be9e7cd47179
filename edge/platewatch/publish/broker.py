"""Delivery over MQTT: passages from the outbox in order, and live messages while connected."""

import logging
import queue
import socket
import threading
import time
import uuid
from typing import Any
from urllib.parse import unquote, urlsplit

from paho.mqtt import client as paho
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from platewatch.config import Mqtt
from platewatch.errors import ConfigError, StorageError
from platewatch.events import EXPIRY_S, Event
from platewatch.publish.outbox import Message, Outbox

log = logging.getLogger(__name__)

_KEEPALIVE_S = 5
"""A dead link is noticed within twice this, so no arrival outlives its expiry in a socket."""
_RETRY_S = 5.0
_POLL_S = 0.1


class Publisher:
    """Connects in the background, and again whenever the link drops.

    One passage is in flight at a time: a refused one then holds back those behind it, in order.
    """

    def __init__(self, settings: Mqtt, device: str, outbox: Outbox) -> None:
        assert settings.url
        url = urlsplit(settings.url.get_secret_value())
        port = url.port or (8883 if url.scheme == "mqtts" else 1883)
        self.address = f"{url.hostname}:{port}"
        self._faults: dict[str, str | None] = {"link": None, "delivery": None}
        self._outbox, self._prefix = outbox, f"platewatch/{device}"
        self._v5 = settings.protocol == "5"
        # paho calls back holding its own lock, perhaps before `publish` has returned.
        self._acks: queue.SimpleQueue[tuple[int, ReasonCode]] = queue.SimpleQueue()
        self._connected, self._wake, self._stop = (threading.Event() for _ in range(3))
        self._client = client = paho.Client(
            CallbackAPIVersion.VERSION2,
            f"platewatch-{device}-{uuid.uuid4().hex[:6]}",  # two with one id would evict each other
            protocol=paho.MQTTv5 if self._v5 else paho.MQTTv311,
        )
        if url.username:
            client.username_pw_set(unquote(url.username), url.password and unquote(url.password))
        if url.scheme == "mqtts":
            try:
                client.tls_set(str(settings.ca_file) if settings.ca_file else None)
            except OSError as error:
                raise ConfigError(f"mqtt.ca_file: {settings.ca_file}: {error.strerror}") from None
        client.will_set(f"{self._prefix}/status", "offline", qos=1, retain=True)
        client.reconnect_delay_set(1, 10)
        client.on_socket_open = lambda _client, _data, sock: _send_at_once(sock)
        client.on_connect = self._on_connect
        client.on_connect_fail = lambda *_: self._report("link", "cannot connect")
        client.on_disconnect = self._on_disconnect
        client.on_publish = lambda _client, _data, mid, reason, _props: self._acks.put(
            (mid, reason)
        )
        client.connect_async(url.hostname or "", port, _KEEPALIVE_S)
        client.loop_start()
        self._thread = threading.Thread(target=self._deliver, name="publisher", daemon=True)
        self._thread.start()

    @property
    def fault(self) -> str | None:
        """Why passages are not being delivered. A refusal outlasts a reconnection."""
        return "; ".join(filter(None, self._faults.values())) or None

    def wait_connected(self, timeout_s: float) -> bool:
        return self._connected.wait(timeout_s)

    def announce(self, event: Event) -> None:
        """Sends an `arrival` or `unread` now or never: a backlog must not open a gate."""
        properties = None
        if self._v5:
            properties = Properties(PacketTypes.PUBLISH)
            properties.MessageExpiryInterval = EXPIRY_S
        if self._connected.is_set():
            self._client.publish(event.topic, event.to_json(), properties=properties)

    def report_health(self, payload: str) -> bool:
        """Gives whether there was a connection to send it on."""
        if connected := self._connected.is_set():
            self._client.publish(f"{self._prefix}/health", payload, retain=True)
        return connected

    def wake(self) -> None:
        """Says that the outbox has a new passage."""
        self._wake.set()

    def drain(self, patience_s: float) -> None:
        """Waits until the outbox is empty, or has not shrunk for `patience_s`."""
        oldest, deadline_s = None, 0.0
        while (message := self._outbox.oldest_pending()) is not None:
            if message != oldest:
                oldest, deadline_s = message, time.monotonic() + patience_s
            elif time.monotonic() > deadline_s:
                return
            time.sleep(0.01)

    def close(self) -> None:
        self._stop.set()
        self._wake.set()
        self._thread.join(_RETRY_S)
        if self._connected.is_set():  # a clean disconnection cancels the will
            sent = self._client.publish(f"{self._prefix}/status", "offline", qos=1, retain=True)
            if sent.rc == paho.MQTT_ERR_SUCCESS:
                sent.wait_for_publish(1)
        self._client.disconnect()  # first, or loop_stop would wait for unacknowledged messages
        stopper = threading.Thread(target=self._client.loop_stop, daemon=True)
        stopper.start()
        stopper.join(1)  # paho may be inside a connection attempt, which cannot be interrupted

    def _on_connect(
        self, client: paho.Client, _data: Any, _flags: Any, reason: ReasonCode, _props: Any
    ) -> None:
        if reason.is_failure:
            self._report("link", f"connection refused ({reason})")
            return
        log.info("broker %s: connected", self.address)
        self._faults["link"] = None
        client.publish(f"{self._prefix}/status", "online", qos=1, retain=True)
        self._connected.set()

    def _on_disconnect(self, *_: Any) -> None:
        if not self._stop.is_set() and (self._connected.is_set() or not self._faults["link"]):
            self._report("link", "connection lost")
        self._connected.clear()

    def _report(self, kind: str, fault: str) -> None:
        if fault != self._faults[kind]:
            log.warning("broker %s: %s; passages are kept and sent later", self.address, fault)
        self._faults[kind] = fault

    def _deliver(self) -> None:
        while not self._stop.is_set():
            self._wake.clear()
            while not self._acks.empty():  # those of live messages
                self._acks.get()
            try:
                if not (message := self._outbox.oldest_pending()):
                    self._wake.wait(_RETRY_S)
                elif self._connected.wait(_POLL_S):
                    self._send(message)
            except StorageError as error:
                self._report("delivery", str(error))
                self._stop.wait(_RETRY_S)

    def _send(self, message: Message) -> None:
        """paho itself sends it again after a reconnection, so it is handed over only once."""
        sent = self._client.publish(message.topic, message.payload, qos=1)
        while sent.rc != paho.MQTT_ERR_QUEUE_SIZE and not self._stop.is_set():
            try:
                mid, reason = self._acks.get(timeout=_POLL_S)
            except queue.Empty:
                continue
            if mid != sent.mid:
                continue
            if reason.is_failure:
                self._report("delivery", f"{message.topic} refused ({reason})")
                self._stop.wait(_RETRY_S)
            else:
                self._outbox.mark_delivered(message.seq)
                self._faults["delivery"] = None
            return


def _send_at_once(sock: Any) -> None:
    """Nagle's algorithm would hold an arrival back for up to 40 ms."""
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
