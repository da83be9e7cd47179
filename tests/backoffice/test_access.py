"""The shipped Mosquitto config and access list."""

import subprocess

from tests.backoffice.gates import Gate, client_for, deliver
from tests.scenes import wait_until

EVENTS = ["passage", "arrival", "unread", "pictures", "home-assistant/plate"]
WRITTEN = [
    "platewatch/{}/status",
    "platewatch/{}/health",
    "platewatch/{}/doctor",
    *(f"platewatch/{{}}/lane-1/{level}" for level in EVENTS),
    "homeassistant/device/platewatch/{}/config",
]
COMMANDS = ["platewatch/{}/resend", "platewatch/{}/lists/allow", "platewatch/{}/lists/deny"]


def of(device, topics):
    return [topic.format(device) for topic in topics]


class User:
    def __init__(self, broker, name, client_id=""):
        self.heard, self._replies = [], {}
        self._client = client = client_for(broker, name, client_id)
        client.on_message = lambda _client, _data, message: self.heard.append(message.topic)
        client.on_publish = client.on_subscribe = self._on_reply
        client.reconnect()
        self._until(client.is_connected)

    def may_write(self, topic, payload=b"x"):
        return not self._reply(self._client.publish(topic, payload, qos=1).mid).is_failure

    def listen(self):
        """Also takes in all that the broker sent before its reply."""
        self._reply(self._client.subscribe("#")[1])
        return self

    def _on_reply(self, _client, _data, mid, reason, _properties):
        self._replies[mid] = reason

    def _reply(self, mid):
        self._until(lambda: mid in self._replies)
        return self._replies[mid]

    def _until(self, condition):
        while not condition():
            assert not self._client.loop(0.1)


def test_a_box_writes_only_its_own_events(office):
    forbidden = [*of("north", COMMANDS), *of("south", WRITTEN + COMMANDS), "homeassistant/status"]
    north = User(office.broker, "north")
    assert all(north.may_write(topic) for topic in of("north", WRITTEN))
    assert [topic for topic in forbidden if north.may_write(topic)] == []


def test_a_box_reads_only_its_own_commands(office):
    north = User(office.broker, "north").listen()
    for name, topics in [
        ("operator", of("north", COMMANDS) + of("south", COMMANDS)),
        ("south", of("south", WRITTEN)),
        ("homeassistant", ["homeassistant/status"]),
    ]:
        assert all(map(User(office.broker, name).may_write, topics))
    assert north.listen().heard == [*of("north", COMMANDS), "homeassistant/status"]


def test_who_may_send_a_list(office):
    topic = "platewatch/north/lists/allow"
    assert User(office.broker, "operator").may_write(topic, bytes(20 * 2**20))
    assert not User(office.broker, "consumer-1").may_write(topic)


def test_a_box_cannot_wipe_a_consumers_queue(office):
    office.consumer().stop()
    deliver([Gate(office.broker, "south")], 3)
    User(office.broker, "north", client_id="consumer-1")
    office.consumer()
    wait_until(lambda: office.count() == 3)


def test_no_entry_without_a_password(office):
    address = ["-h", "127.0.0.1", "-p", str(office.broker.port), "--cafile", office.broker.ca_file]
    command = ["mosquitto_pub", *address, "-u", "north", "-t", "platewatch/north/status", "-n"]
    assert "not authorised" in subprocess.run(command, capture_output=True, text=True).stderr
