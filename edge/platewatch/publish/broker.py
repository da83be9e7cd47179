"""Delivery over MQTT: passages in order, then those asked for again, then pictures."""

import base64
import json
import logging
import threading
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable, Mapping
from contextlib import closing, suppress

from pydantic import BaseModel, Field, ValidationError

from platewatch.config import Mqtt
from platewatch.errors import PlatewatchError
from platewatch.events import EXPIRY_S, Event
from platewatch.publish.link import Dropped, Link, Refused, TooLarge, address_of, new_client
from platewatch.publish.outbox import Message, Outbox
from platewatch.store.database import State

log = logging.getLogger(__name__)

_RETRY_S, _MAX_RECONNECT_S, _POLL_S = 5.0, 10.0, 0.25
_PICTURES_RETRY_S = 600.0
_SET_ASIDE_RETRY_S = 3600.0
_MOST_DROPS = 3
"""Hanging up on the same message so often in a row is how MQTT 3.1.1 says "too large"."""
_MOST_REQUESTS = 1000


class _Resend(BaseModel):
    from_seq: int = Field(ge=0, lt=2**62)
    to_seq: int | None = Field(default=None, ge=0, lt=2**62)


class Publisher:
    """Connects in the background, and again whenever the link drops.

    One message is in flight at a time: a refused passage then holds back those behind it.
    """

    def __init__(
        self,
        settings: Mqtt,
        device: str,
        outbox: Outbox,
        handlers: Mapping[str, Callable[[bytes], None]] | None = None,
    ) -> None:
        """`handlers`, by topic, run on the network's thread: they must be quick and not raise."""
        self._settings, self._outbox, self._prefix = settings, outbox, f"platewatch/{device}"
        # Two boxes with one id would evict each other. Ours evicts its own half-dead connection.
        self._id = f"platewatch-{device}-{uuid.uuid4().hex[:6]}"
        new_client(settings, self._id)  # a missing secret is an error now, and not a retry
        self.address = "{}:{}".format(*address_of(settings))
        self.connections = 0
        self._handlers = {f"{self._prefix}/resend": self._on_resend, **(handlers or {})}
        self._faults: dict[str, str | None] = dict.fromkeys(("link", "passages", "pictures"))
        self._link: Link | None = None
        self._requests: deque[range] = deque()
        self._drops: Counter[Message] = Counter()
        self._paused_until_s = {"passages": 0.0, "pictures": 0.0}
        self._retried_s = time.monotonic()
        self._connected, self._wake, self._stop = (threading.Event() for _ in range(3))
        self.thread = threading.Thread(target=self._run, name="publisher", daemon=True)
        self.thread.start()

    @property
    def fault(self) -> str | None:
        """Why something is not being delivered. A refusal outlasts a reconnection."""
        return "; ".join(filter(None, self._faults.values())) or None

    def wait_connected(self, timeout_s: float) -> bool:
        return self._connected.wait(timeout_s)

    def announce(self, event: Event) -> None:
        """Sends an `arrival` or `unread` now or never: a backlog must not open a gate."""
        self.post(event.topic, event.to_json(), expiry_s=EXPIRY_S)

    def post(
        self, topic: str, payload: str | bytes, retain: bool = False, expiry_s: int | None = None
    ) -> bool:
        """Gives whether there was a connection to send it on."""
        if link := self._link:
            link.post(topic, payload, retain, expiry_s)
        return link is not None

    def wake(self) -> None:
        """Says that the outbox has a new passage."""
        self._wake.set()

    def drain(self, patience_s: float, most_s: float) -> None:
        """Waits until the outbox is empty, or has not shrunk for `patience_s`."""
        oldest, deadline_s, end_s = None, 0.0, time.monotonic() + most_s
        while message := self._outbox.oldest_pending() or self._next_pictures():
            if message != oldest:
                oldest, deadline_s = message, time.monotonic() + patience_s
            if time.monotonic() > min(deadline_s, end_s):
                return
            time.sleep(0.01)

    def close(self) -> None:
        self._stop.set()
        self._wake.set()
        self.thread.join(1.5)  # it may be inside a connection attempt, which cannot be interrupted
        if link := self._link:
            link.interrupt()
            self.thread.join(1.5)

    def _run(self) -> None:
        delay_s = 0.25
        while not self._stop.is_set():
            try:
                with closing(Link(self._settings, self._id, self._status("offline"))) as link:
                    delay_s = 0.25
                    self._serve(link)
            except PlatewatchError as error:
                if not self._stop.is_set():
                    self._report("link", str(error))
            self._stop.wait(delay_s := min(2 * delay_s, _MAX_RECONNECT_S))

    def _status(self, state: str) -> tuple[str, str]:
        return f"{self._prefix}/status", state

    def _serve(self, link: Link) -> None:
        if self._stop.is_set():
            return
        try:
            link.listen(list(self._handlers), self._receive)
            with suppress(Refused):
                link.send(*self._status("online"), retain=True)
            log.info("broker %s: connected", self.address)
            self._link, self._faults["link"] = link, None
            self.connections += 1
            self._connected.set()
            while not self._stop.is_set():
                self._wake.clear()
                if not self._deliver_one(link):
                    self._wake.wait(_POLL_S)
                    link.check()
        finally:
            self._link = None
            self._connected.clear()
            with suppress(PlatewatchError):  # a clean disconnection cancels the will
                link.send(*self._status("offline"), retain=True, wait_s=self._stop.is_set())

    def _deliver_one(self, link: Link) -> bool:
        """Gives whether there was anything to send."""
        if time.monotonic() < self._paused_until_s["passages"]:
            return False
        if message := self._outbox.oldest_pending():
            self._send(link, message)
        elif self._requests:
            self._send_again(link)
        elif message := self._next_pictures():
            self._send(link, message)
        else:
            if time.monotonic() - self._retried_s > _SET_ASIDE_RETRY_S:
                self._retried_s = time.monotonic()
                self._outbox.retry_set_aside()
            return False
        return True

    def _next_pictures(self) -> Message | None:
        wanted = self._settings.pictures and time.monotonic() > self._paused_until_s["pictures"]
        return self._outbox.oldest_pending("pictures") if wanted else None

    def _send(self, link: Link, message: Message) -> None:
        topic, payload = (
            _pictures_message(message) if message.pictures else (message.topic, message.payload)
        )
        try:
            if self._drops[message] >= _MOST_DROPS:
                raise TooLarge(f"the broker hangs up on {topic}")
            link.send(topic, payload)
        except Dropped:
            self._drops[message] += 1
            raise
        except TooLarge as error:
            self._outbox.mark(message, State.SET_ASIDE)
            self._report(message.table, f"seq {message.seq} was set aside: {error}")
            if message.pictures and self._drops[message]:  # each costs three connections
                self._paused_until_s["pictures"] = time.monotonic() + _PICTURES_RETRY_S
        except Refused as error:
            pause_s = _PICTURES_RETRY_S if message.pictures else _RETRY_S
            self._paused_until_s[message.table] = time.monotonic() + pause_s
            self._report(message.table, str(error))
        else:
            self._outbox.mark(message, State.DELIVERED)
            self._faults[message.table] = None
        self._drops.clear()

    def _send_again(self, link: Link) -> None:
        """A request ends with the connection: the consumer asks again for what it still lacks."""
        seqs = self._requests.popleft()
        if message := self._outbox.first_within(seqs):
            with suppress(Refused):
                link.send(message.topic, message.payload)
            self._requests.appendleft(range(message.seq + 1, seqs.stop))

    def _receive(self, topic: str, payload: bytes) -> None:
        if handler := self._handlers.get(topic):
            handler(payload)

    def _on_resend(self, payload: bytes) -> None:
        try:
            asked = _Resend.model_validate_json(payload[:1000])
        except ValidationError:
            log.warning('a resend request was ignored: write it as {"from_seq": 5, "to_seq": 9}')
            return
        seqs = range(asked.from_seq, 2**62 if asked.to_seq is None else asked.to_seq + 1)
        if len(self._requests) < _MOST_REQUESTS and seqs not in list(self._requests):
            self._requests.append(seqs)
            self.wake()

    def _report(self, kind: str, fault: str) -> None:
        if fault != self._faults[kind]:
            log.warning("broker %s: %s; undelivered passages are kept", self.address, fault)
        self._faults[kind] = fault


def _pictures_message(message: Message) -> tuple[str, str]:
    assert message.pictures
    passage = json.loads(message.payload)
    body = {
        "schema": 1,
        "type": "pictures",
        **{key: passage[key] for key in ("passage_id", "device", "camera", "time")},
        "passage_seq": message.seq,
        **{
            f"{name}_jpeg": jpeg and base64.b64encode(jpeg).decode()
            for name, jpeg in vars(message.pictures).items()
        },
    }
    return f"{message.topic.rpartition('/')[0]}/pictures", json.dumps(body)
