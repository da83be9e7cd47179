"""Simulated boxes, each with its own connection, which keep to docs/events.md."""

import json
import select
import time
import uuid
from collections import deque

from paho.mqtt import client as paho
from paho.mqtt.enums import CallbackAPIVersion

from tests.backoffice.office import PASSWORD


def passage(device, seq, **changes):
    moment, plate = "2026-03-14T08:00:01.520Z", f"AB{seq:05}"
    return {
        "schema": 1,
        "type": "passage",
        "id": str(uuid.uuid4()),
        "passage_id": str(uuid.uuid4()),
        "seq": seq,
        "device": device,
        "camera": "lane-1",
        "role": "entry",
        **dict.fromkeys(("time", "first_seen", "last_seen"), moment),
        **dict.fromkeys(("plate", "plate_key"), plate),
        "confidence": 0.998,
        "candidates": [{"plate": plate, "confidence": 0.998}],
        "frames": 12,
        "box": [312, 388, 96, 21],
        "direction": "approaching",
        "crossed": True,
        "match": None,
    } | changes


def client_for(broker, user, client_id=""):
    client = paho.Client(CallbackAPIVersion.VERSION2, client_id, protocol=paho.MQTTv5)
    if broker.ca_file:
        client.tls_set(str(broker.ca_file))
        client.username_pw_set(user, PASSWORD)
    client.connect_async("127.0.0.1", broker.port, clean_start=True)
    return client


class Gate:
    """Has one passage in flight at a time, like the daemon. `run` drives it."""

    def __init__(self, broker, device, health_s=0.15):
        self.device, self.passages, self.requests = device, [], []
        self.accepted = self.resent = 0
        self._health_s, self._health_at, self._retry_at = health_s, 0, 0
        self._again, self._in_flight = deque(), None
        self.client = client = client_for(broker, device)
        client.on_connect = lambda *_: client.subscribe(f"platewatch/{device}/resend", 1)
        client.on_message = self._on_request
        client.on_publish = self._on_accepted

    def add(self, count):
        first = len(self.passages) + 1
        self.passages += [passage(self.device, seq) for seq in range(first, first + count)]

    @property
    def backlog(self):
        return len(self.passages) - self.accepted

    def act(self):
        now = time.monotonic()
        if not self.client.socket():
            if now > self._retry_at:
                self._retry_at = now + 0.2
                self.client.reconnect()
        elif self.client.is_connected():
            if now > self._health_at:
                self._health_at = now + self._health_s
                health = {"seq": len(self.passages), "backlog": self.backlog, "oldest_seq": 1}
                self._publish("health", health, retain=True)
            if not self._in_flight and (self.backlog or self._again):
                seq = self.accepted + 1 if self.backlog else self._again.popleft()
                sent = self._publish("lane-1/passage", self.passages[seq - 1], qos=1)
                self._in_flight = sent.mid, seq

    def _publish(self, topic, fields, **how):
        return self.client.publish(f"platewatch/{self.device}/{topic}", json.dumps(fields), **how)

    def _on_request(self, _client, _data, message):
        self.requests.append(request := json.loads(message.payload))
        self._again.extend(range(request["from_seq"], request["to_seq"] + 1))

    def _on_accepted(self, _client, _data, mid, reason, _properties):
        if self._in_flight and mid == self._in_flight[0]:
            assert not reason.is_failure
            self.resent += self._in_flight[1] <= self.accepted
            self.accepted, self._in_flight = max(self.accepted, self._in_flight[1]), None


def run(gates, until, timeout_s=30, every_s=0.1):
    """Drives the gates from this one thread. `until` is tried every `every_s`."""
    deadline, try_at = time.monotonic() + timeout_s, 0
    while True:
        if (now := time.monotonic()) > try_at:
            if until():
                return
            assert now < deadline, "timed out"
            try_at = time.monotonic() + every_s
        for gate in gates:
            gate.act()
        clients = {gate.client.socket(): gate.client for gate in gates if gate.client.socket()}
        writing = [sock for sock, client in clients.items() if client.want_write()]
        readable, writable, _ = select.select(clients, writing, [], 0.02)
        for sock in writable:
            clients[sock].loop_write()
        for sock in readable:
            clients[sock].loop_read()


def deliver(gates, count, **how):
    """Each gate sees `count` more vehicles, and the broker accepts them."""
    for gate in gates:
        gate.add(count)
    run(gates, lambda: not any(gate.backlog for gate in gates), **how)
