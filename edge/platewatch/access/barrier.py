"""When to open the barrier. It needs no network."""

import logging
from collections.abc import Callable
from datetime import datetime, timezone

from platewatch.access.relay import Contacts
from platewatch.config import Relay
from platewatch.events import EXPIRY_S, Event

log = logging.getLogger(__name__)

_FRESH_S = 1.0  # the oldest frame that may say who stands at the barrier


class Barrier:
    """An arrival is a ticket for one pulse, good until it expires."""

    def __init__(self, settings: Relay, admits: Callable[[Event], bool]) -> None:
        self._direction, self._admits = settings.direction, admits
        self._contacts = Contacts(settings)
        self.close = self._contacts.close
        self._tickets: dict[str, tuple[Event, float]] = {}

    def offer(self, arrival: Event, time_s: float) -> None:
        if arrival.position_s is None and self._admits(arrival):
            self._tickets[arrival.passage_id] = arrival, time_s + EXPIRY_S

    def update(
        self, at_barrier: Callable[[], list[Event]], frame_s: float, now_s: float
    ) -> dict[str, datetime]:
        """Gives the time of the opening, by `passage_id`, if it opened.

        `at_barrier` gives the vehicles that the frame of `frame_s` shows in the trigger zone.
        """
        self._tickets = {key: each for key, each in self._tickets.items() if now_s < each[1]}
        if not (self._tickets and now_s - frame_s < _FRESH_S and self._contacts.is_ready):
            return {}
        for vehicle in at_barrier():
            arrival, _ = self._tickets.get(vehicle.passage_id, (None, 0))
            same = arrival is not None and arrival.plate_key == vehicle.plate_key
            if same and vehicle.direction == self._direction and self._admits(vehicle):
                del self._tickets[vehicle.passage_id]
                self._contacts.pulse()
                log.info(
                    "camera %s: opened the barrier for passage %s",
                    vehicle.camera,
                    vehicle.passage_id,
                    extra={"CAMERA": vehicle.camera, "PASSAGE_ID": vehicle.passage_id},
                )
                return {vehicle.passage_id: datetime.now(timezone.utc)}
        return {}
