"""One connection to the broker, with one to the database, until either fails.

Nothing is carried over to the next: the broker delivers again what was not acknowledged.
"""

import json
import logging
from typing import Any

import psycopg
from paho.mqtt import client as paho
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from . import gaps, store
from .settings import Settings

log = logging.getLogger(__name__)

_BATCH = 200
_SESSION_EXPIRY_S = 7 * 24 * 3600
_KEEPALIVE_S = 30
_MAX_BYTES = 65536
"""A hundred times a passage. A longer message is cut here, and so rejected as malformed."""
_TOPICS = [
    ("$share/platewatch-consumer/platewatch/+/+/passage", SubscribeOptions(qos=1)),
    # Not shared, as a stopped consumer keeps its share. Not retained, as that may be stale.
    (
        "platewatch/+/health",
        SubscribeOptions(qos=0, retainHandling=SubscribeOptions.RETAIN_DO_NOT_SEND),
    ),
]


class Session:
    def __init__(self, settings: Settings, db: psycopg.Connection) -> None:
        self._settings, self._db = settings, db
        self._inbox: list[store.Message] = []
        self._unacknowledged: list[tuple[int, int]] = []
        self._refusal = ""
        self._client = client = paho.Client(
            CallbackAPIVersion.VERSION2, settings.name, protocol=paho.MQTTv5, manual_ack=True
        )
        if settings.password:
            client.username_pw_set(settings.name, settings.password)
        if settings.tls:
            client.tls_set_context(settings.tls)
        client.on_connect = self._on_connect
        client.on_subscribe = self._on_subscribe
        client.on_message = self._on_message
        client.on_publish = self._on_publish
        properties = Properties(PacketTypes.CONNECT)
        properties.SessionExpiryInterval = _SESSION_EXPIRY_S
        properties.ReceiveMaximum = _BATCH
        client.connect(
            settings.host, settings.port, _KEEPALIVE_S, clean_start=False, properties=properties
        )

    def step(self) -> None:
        """Waits a moment for messages, commits those that have come, and then acknowledges them."""
        self._receive()
        if passages := [message for message in self._inbox if not _is_health(message)]:
            store.add_passages(self._db, passages)
        for mid, qos in self._unacknowledged:
            self._client.ack(mid, qos)
        for message in filter(_is_health, self._inbox):
            if message.payload:  # an empty one clears the retained one
                self._check(message)
        self._inbox, self._unacknowledged = [], []

    def close(self) -> None:
        self._client.disconnect()

    def _receive(self) -> None:
        timeout_s = 0.5
        while len(self._inbox) < _BATCH:
            count = len(self._inbox)
            code = self._client.loop(timeout_s)
            if code or self._refusal:
                raise ConnectionError(self._refusal or "connection lost")
            if len(self._inbox) == count:
                return
            timeout_s = 0

    def _check(self, message: store.Message) -> None:
        device = message.topic.split("/")[1]
        if not (health := gaps.Health.parse(message.payload)):
            store.reject(self._db, message, "needs whole numbers in seq, backlog and oldest_seq")
            return
        try:
            request = gaps.look(self._db, device, health, self._settings.gap_interval_s)
        except psycopg.Error as error:
            if not store.is_bad_data(error):
                raise
            store.reject(self._db, message, error.diag.message_primary or "")
            return
        if request:
            log.info("%s: asking for seq %d to %d", device, *request.values())
            self._client.publish(f"platewatch/{device}/resend", json.dumps(request), qos=1)

    def _on_connect(
        self, _client: Any, _data: Any, _flags: Any, reason: ReasonCode, _: Any
    ) -> None:
        if reason.is_failure:
            self._refusal = f"connection refused ({reason})"
        else:
            self._client.subscribe(_TOPICS)

    def _on_subscribe(
        self, _client: Any, _data: Any, _mid: int, reasons: list[ReasonCode], _: Any
    ) -> None:
        if refusals := [reason for reason in reasons if reason.is_failure]:
            self._refusal = f"subscription refused ({refusals[0]})"
        else:
            log.info("%s: connected", self._settings.name)

    def _on_message(self, _client: Any, _data: Any, message: paho.MQTTMessage) -> None:
        self._inbox.append(store.Message(message.topic, bytes(message.payload[:_MAX_BYTES])))
        self._unacknowledged.append((message.mid, message.qos))

    def _on_publish(self, _client: Any, _data: Any, _mid: int, reason: ReasonCode, _: Any) -> None:
        if reason.is_failure:
            log.warning("the broker refused a request to send again (%s)", reason)


def _is_health(message: store.Message) -> bool:
    return message.topic.endswith("/health")
