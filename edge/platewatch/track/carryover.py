"""Vehicles that were in view when the last run ended, so that a restart makes no second passage."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from platewatch.events import Event
from platewatch.formats import plate_key
from platewatch.geometry import iou
from platewatch.read.reading import edit_distance

_SEARCH_S = 10.0  # of frames, in which a vehicle that is still there will have shown
_CAMERA_S = 180.0  # after a power cut, a camera may take minutes longer to boot than the box
_UNLIKE = 0.4  # share of characters


@dataclass(frozen=True)
class Draft:
    """A vehicle's passage as it would be if the vehicle left now."""

    passage: Event
    announced: frozenset[str]


class Carryover:
    def __init__(self, drafts: Iterable[Draft] = ()) -> None:
        self.drafts = list(drafts)
        self._until_s = math.inf

    def claim(self, seen: Event) -> Draft | None:
        """Gives up the draft of the vehicle whose passage would be `seen`, if there is one."""
        draft = next((each for each in self.drafts if _are_one(each.passage, seen)), None)
        if draft:
            self.drafts.remove(draft)
        return draft

    def expire(self, time_s: float, seeing: bool) -> list[Event]:
        """The passages of those that did not show. `seeing` is whether frames are coming."""
        self._until_s = min(self._until_s, time_s + (_SEARCH_S if seeing else _CAMERA_S))
        if time_s < self._until_s:
            return []
        gone, self.drafts = self.drafts, []
        return [draft.passage for draft in gone]


def _are_one(before: Event, after: Event) -> bool:
    if before.plate and after.plate:
        return before.plate_key == after.plate_key
    if not (before.plate or after.plate) and iou(before.box, after.box) > 0.5:
        return True
    return any(
        edit_distance(plate_key(a.plate), plate_key(b.plate)) <= _UNLIKE * len(a.plate)
        for a in before.candidates[:1]
        for b in after.candidates[:1]
    )


def continued(before: Event, after: Event) -> Event:
    """The two halves of a passage as one: the surer reading, at the later half's picture."""
    surer = before if before.confidence > after.confidence else after
    whole = {
        "time": after.time,
        "box": after.box,
        "position_s": after.position_s,
        "clock_synced": after.clock_synced,
        "first_seen": before.first_seen,
        "last_seen": after.last_seen,
        "frames": before.frames + after.frames,
        "direction": after.direction or before.direction,
        "crossed": None if after.crossed is None else after.crossed != bool(before.crossed),
        "opened_at": before.opened_at,
    }
    return surer.model_copy(update=whole)
