"""The one way out for events: matched against the lists, stored, and published."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from functools import partial

from platewatch.access.lists import Lists, Name
from platewatch.config import Config
from platewatch.errors import StorageError
from platewatch.events import Event
from platewatch.publish import home_assistant
from platewatch.publish.broker import Publisher
from platewatch.publish.link import new_client
from platewatch.publish.outbox import Outbox
from platewatch.store.pictures import Pictures
from platewatch.track.vehicle import Picture

log = logging.getLogger(__name__)

_PATIENCE_S = 3.0  # for an absent broker, before exiting


class Dispatch:
    """`emit` is for any thread; the rest for the one that made it."""

    def __init__(self, config: Config, outbox: Outbox, on_event: Callable[[Event], None]) -> None:
        self.outbox, self._on_event = outbox, on_event
        self.counts: Counter[tuple[str, str]] = Counter()
        """Events since the start, by camera and type."""
        self._emitting = threading.Lock()
        self._sent_lists: dict[Name, bytes] = {}
        self._discovered_on: int | None = None
        self._config = config
        self.lists = Lists(config.access, config.state_dir)
        self.publisher = self._connect()

    def reconfigure(self, config: Config) -> None:
        """Raises ConfigError before it changes anything."""
        if config.mqtt.url:
            new_client(config.mqtt, "check")
        before, self._config = self._config, config
        self.outbox.limits, self._discovered_on = config.storage, None
        if config.access != before.access:
            self.lists = Lists(config.access, config.state_dir)
        if (config.mqtt, config.access) != (before.mqtt, before.access):
            self.close()
            self.publisher = self._connect()

    def emit(self, event: Event, picture: Picture | None = None) -> None:
        config, publisher, pictures = self._config, self.publisher, None
        event = self.lists.matched(event)
        if event.type == "passage":
            pictures = Pictures.of(picture) if picture and config.storage.pictures else None
        elif publisher:
            publisher.announce(event)
        with self._emitting:
            if event.type == "passage":
                # A file tried out with no broker must not be billed when one is configured later.
                pending = publisher is not None or event.position_s is None
                event = self.outbox.add(event, pending, pictures)
            if publisher:
                publisher.wake()
                if config.mqtt.home_assistant:
                    home_assistant.tell(
                        publisher, event, pictures if config.mqtt.pictures else None
                    )
            self.counts[event.camera, event.type] += 1
            self._on_event(event)

    def admits(self, event: Event) -> bool:
        return self.lists.admits(event)

    @property
    def keeps_pictures(self) -> bool:
        return self._config.storage.pictures

    def tick(self) -> None:
        self.outbox.flush()
        for name, file in self.lists.files.items():
            if (content := self._sent_lists.pop(name, None)) is not None:
                file.replace(content)
            file.refresh()
        publisher = self.publisher
        if publisher and self._config.mqtt.home_assistant:
            connection = publisher.connections
            if connection != self._discovered_on and publisher.post(
                *home_assistant.discovery(self._config)
            ):
                self._discovered_on = connection

    def drain(self, most_s: float) -> None:
        if self.publisher:
            self.publisher.drain(_PATIENCE_S, most_s)
            if backlog := self.outbox.backlog():
                folder = self._config.state_dir
                log.warning("%d passage(s) stay queued in %s for the next run", backlog, folder)

    def check_stored(self) -> None:
        """The log is the last place left for a passage that neither disk nor broker would take."""
        if at_risk := self.outbox.at_risk():
            for passage in at_risk:
                log.error("not stored: %s", passage.to_json())
            raise StorageError(f"{len(at_risk)} passage(s) could not be stored")

    def close(self) -> None:
        if self.publisher:
            self.publisher.close()

    def _connect(self) -> Publisher | None:
        config = self._config
        if not config.mqtt.url:
            return None
        handlers: dict[str, Callable[[bytes], None]] = {}
        for name in self.lists.files if config.access.replace_by_mqtt else ():
            topic = f"platewatch/{config.device}/lists/{name}"
            handlers[topic] = partial(self._sent_lists.__setitem__, name)
        if config.mqtt.home_assistant:
            handlers[home_assistant.BIRTH_TOPIC] = lambda _: setattr(self, "_discovered_on", None)
        return Publisher(config.mqtt, config.device, self.outbox, handlers)
