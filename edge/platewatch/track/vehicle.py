"""All that is known of one vehicle, across every track of its plate."""

import math
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np

from platewatch.capture.frame import Frame
from platewatch.events import Direction, Event
from platewatch.formats import plate_key
from platewatch.geometry import box_of, cut, grow, size_of
from platewatch.read.decide import Judge, Verdict
from platewatch.read.reading import Reading, edit_distance

_KEPT = 16  # the best readings; more add cost and no accuracy
_CLEAR = 0.8
_SURELY_A_PLATE, _STEADY = 0.58, 4
_STRETCH = 1.06  # of a plate's aspect: less than one more character in ten gives


@dataclass(frozen=True)
class Moment:
    """Where a plate was, and when."""

    quad: np.ndarray
    time_s: float
    captured_at: datetime
    position_s: float | None
    clock_synced: bool | None

    @classmethod
    def of(cls, frame: Frame, quad: np.ndarray) -> "Moment":
        return cls(quad, frame.time_s, frame.captured_at, frame.position_s, frame.clock_synced)

    @cached_property
    def width_px(self) -> float:
        return size_of(self.quad)[0]

    @property
    def aspect(self) -> float:
        return self.width_px / size_of(self.quad)[1]


@dataclass(frozen=True)
class Picture:
    """A frame, and a plate's place in it."""

    frame: Frame
    quad: np.ndarray


def is_clear(reading: Reading) -> bool:
    return reading.legible > _CLEAR and len(reading.text) > 3 and reading.sureness.min() > _CLEAR


def _is_half_hidden(reading: Reading) -> bool:
    """Sure characters, yet an illegible plate. The finder is seldom sure of such a one."""
    illegible = reading.plate - reading.legible
    return illegible > 0.9 and len(reading.text) > 3 and reading.sureness.mean() > 0.9


def _merit(reading: Reading) -> float:
    """Among hopeless readings, the widest plate makes the best picture."""
    return reading.weight + 1e-4 * reading.plate * reading.width_px


class Vehicle:
    def __init__(self, picture: Picture, judge: Judge) -> None:
        self.passage_id = str(uuid.uuid4())
        self.first = self.last = self.best = Moment.of(picture.frame, picture.quad)
        self.picture = picture
        """Of the best reading."""
        self.earlier: Event | None = None
        """Its passage up to a restart."""
        self.readings: list[Reading] = []
        """Best first."""
        self.frames = 0
        """How many it was read in."""
        self._widths_px: list[float] = []
        self.moved = False
        """A plate that never moves is a caption or a sign."""
        self.uncovered_s = -math.inf
        """When more of its plate last came out from behind something."""
        self.crossings = 0
        self.offsets: dict[Vehicle, list[complex]] = {}
        """Where each neighbour stood, look by look: see `riders`."""
        self.announced: set[str] = set()
        self.lingers_until_s = math.inf
        self._judge = judge
        self._quick: Verdict | None = None
        self._verdict: Verdict | None = None
        self.is_promising = False
        """Whether its best reading is good enough to be worth a vote or a search."""

    @property
    def quick_verdict(self) -> Verdict:
        self._quick = self._quick or self._judge.glance(self.readings)
        return self._quick

    @property
    def verdict(self) -> Verdict:
        self._verdict = self._verdict or self._judge.decide(self.readings, self.quick_verdict)
        return self._verdict

    @property
    def steady_width_px(self) -> float:
        """The width that it had in several frames in which it surely was a plate."""
        return self._widths_px[0] if len(self._widths_px) == _STEADY else 0

    @property
    def is_half_hidden(self) -> bool:
        return sum(map(_is_half_hidden, self.readings)) >= 2

    @property
    def direction(self) -> Direction | None:
        """By the change in the plate's size or, if that is slight, its way up or down the frame."""
        growth = math.log(self.last.width_px / self.first.width_px)
        descent = float((self.last.quad - self.first.quad)[:, 1].mean()) / self.last.width_px
        change = growth if abs(growth) > 0.15 else descent if abs(descent) > 0.2 else 0
        return None if not change else "approaching" if change > 0 else "receding"

    def see(self, picture: Picture, score: float, reading: Reading | None) -> None:
        self.last = moment = Moment.of(picture.frame, picture.quad)
        if reading:
            self.frames += 1
            longer = self.readings and len(reading.text) > len(self.readings[0].text)
            if longer and moment.aspect > _STRETCH * self.best.aspect:
                self.uncovered_s = moment.time_s
            if score * reading.plate >= _SURELY_A_PLATE or _is_half_hidden(reading):
                self._widths_px = sorted([*self._widths_px, moment.width_px])[-_STEADY:]
            self._keep([reading], moment, picture)

    def revise(self, change: Callable[[Moment], Moment]) -> None:
        self.first, self.last, self.best = map(change, (self.first, self.last, self.best))

    def absorb(self, other: "Vehicle") -> None:
        """Takes in what was gathered on this vehicle under another identity."""
        self.first = min(self.first, other.first, key=lambda moment: moment.time_s)
        self.last = max(self.last, other.last, key=lambda moment: moment.time_s)
        self.frames += other.frames
        self._widths_px = sorted(self._widths_px + other._widths_px)[-_STEADY:]
        self.moved |= other.moved
        self.crossings += other.crossings
        self.announced |= other.announced
        self.offsets |= other.offsets
        self.earlier = self.earlier or other.earlier
        self._keep(other.readings, other.best, other.picture)
        other.retire()

    def retire(self) -> None:
        """Lets go of its frame and its neighbours, since those may remember it for long."""
        self.offsets.clear()
        frame, quad = self.picture.frame, self.picture.quad
        view, origin = cut(frame.image, grow(box_of(quad), 0.2, 0.5))
        self.picture = Picture(
            Frame(view.copy(), frame.time_s), quad - np.asarray(origin, np.float32)
        )

    def unlikeness(self, reading: Reading | None) -> float | None:
        """The share of characters that differ from its best reading's; None if either is poor."""
        if not (reading and self.readings) or min(reading.legible, self.readings[0].legible) < 0.5:
            return None
        a, b = plate_key(reading.text), plate_key(self.readings[0].text)
        return edit_distance(a, b) / max(len(a), len(b)) if min(len(a), len(b)) > 1 else None

    def is_contradicted_by(self, reading: Reading | None, share: float) -> bool:
        """Whether both are clear, and more than `share` of their characters differ."""
        clear = reading and self.readings and is_clear(reading) and is_clear(self.readings[0])
        return bool(clear) and (self.unlikeness(reading) or 0) > share

    def _keep(self, readings: list[Reading], moment: Moment, picture: Picture) -> None:
        kept = sorted([*self.readings, *readings], key=_merit, reverse=True)[:_KEPT]
        if readings and kept[0] is readings[0]:
            self.best, self.picture = moment, picture
        if kept != self.readings:
            self.readings, self._quick, self._verdict = kept, None, None
            best = kept[0]
            self.is_promising = len(best.text) > 1 and best.legible * best.sureness.mean() > 0.65
