"""Which of the things that were tracked are vehicles, and when one is sure."""

from dataclasses import dataclass

from platewatch.config import Thresholds
from platewatch.track.riders import rides_with
from platewatch.track.track import Track
from platewatch.track.vehicle import Vehicle

MIN_ARRIVAL_FRAMES = 3
_UNREAD_AFTER_S = 3.0
_UNCOVERING_S = 0.5  # time for one more character to show, at a crawl
_VOTE_S, _DOUBTFUL_VOTE_S = 0.15, 0.3  # between votes on a plate that is not yet sure
_LIKELY = 0.3  # a lamp or a sticker is not read with even this confidence


@dataclass(frozen=True)
class Rules:
    thresholds: Thresholds

    def counts(self, vehicle: Vehicle) -> bool:
        """It was read or should have been, and is not some part of a vehicle that counts."""
        if vehicle.announced or vehicle.earlier:
            return True
        if self._is_read(vehicle):
            return not self._is_lettering(vehicle)
        return self._is_nearly_read(vehicle) or (
            self._is_plain(vehicle)
            and not any(
                other.announced
                or self._is_read(other)
                or (self._is_plain(other) and other.steady_width_px > vehicle.steady_width_px)
                for other in rides_with(vehicle)
            )
        )

    def wants_vote(self, track: Track, time_s: float) -> bool:
        vehicle = track.vehicle
        fresh = vehicle.frames >= max(MIN_ARRIVAL_FRAMES, track.voted_frames + 1)
        due_s = max(track.next_vote_s, vehicle.uncovered_s + _UNCOVERING_S)
        return fresh and time_s >= due_s and vehicle.is_promising

    def vote(self, track: Track, time_s: float) -> bool:
        """Whether it is sure enough for an arrival: by all voters, if the quick come near."""
        vehicle, sure = track.vehicle, self.thresholds.arrival
        quick = vehicle.quick_verdict.confidence
        track.voted_frames = vehicle.frames
        track.next_vote_s = time_s + (_VOTE_S if quick > _LIKELY else _DOUBTFUL_VOTE_S)
        return (
            1 - quick <= 2 * (1 - sure)
            and vehicle.verdict.confidence >= sure
            and self._is_read(vehicle)
            and not self._is_lettering(vehicle)
        )

    def has_waited(self, track: Track, time_s: float) -> bool:
        since_s = track.still_since_s
        waited = since_s is not None and time_s - since_s >= _UNREAD_AFTER_S
        return waited and self.counts(track.vehicle)

    def is_too_small(self, vehicle: Vehicle) -> bool:
        narrow = 0 < vehicle.steady_width_px < self.thresholds.legible_width_px
        return vehicle.moved and narrow and not rides_with(vehicle)

    def _is_plain(self, vehicle: Vehicle) -> bool:
        wide = vehicle.steady_width_px >= self.thresholds.legible_width_px
        return vehicle.moved and (wide or vehicle.is_half_hidden)

    def _is_nearly_read(self, vehicle: Vehicle) -> bool:
        if not (vehicle.moved and vehicle.steady_width_px):
            return False
        return vehicle.verdict.in_format and vehicle.verdict.confidence > _LIKELY

    def _is_read(self, vehicle: Vehicle) -> bool:
        """A text of no known format must also have looked like a plate: it may be lettering."""
        if not (vehicle.moved and vehicle.is_promising):
            return False
        verdict = vehicle.verdict
        plausible = verdict.in_format or vehicle.steady_width_px > 0
        return plausible and verdict.confidence >= self.thresholds.passage

    def _is_lettering(self, vehicle: Vehicle) -> bool:
        """A text of no known format, on a vehicle whose plate fits one."""
        return not vehicle.verdict.in_format and any(
            self._is_read(other) and other.verdict.in_format
            for other in rides_with(vehicle, closely=True)
        )
