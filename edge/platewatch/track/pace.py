"""When to look: often enough to lose no vehicle, and no oftener."""

import math
from dataclasses import dataclass

from platewatch.geometry import Box, union
from platewatch.track.track import Track

_FAST_WIDTHS_PER_S = 5
_WIDTHS_PER_LOOK = 0.16  # a plate that has moved less than this shows little that is new
_FINE_PX_PER_S = 1_600_000  # all of a 704x576 frame, four times a second


@dataclass(frozen=True)
class Pace:
    """Seconds between looks: each just under a whole number of frames, at 25 and 30 a second."""

    fast_s: float
    moving_s: float
    settled_s: float
    """Once the vehicle has been announced."""
    sweep_s: float
    busy_sweep_s: float
    """While a vehicle is already being followed."""

    def due_s(self, track: Track) -> float:
        """When the track's next look is."""
        if track.still_since_s is not None:
            return track.looked_s + self.sweep_s
        speed = track.filter.speed
        if not track.lost and (track.sightings < 3 or speed > _FAST_WIDTHS_PER_S):
            return track.looked_s + self.fast_s
        least_s = self.settled_s if "arrival" in track.vehicle.announced else self.moving_s
        return track.looked_s + max(least_s, min(_WIDTHS_PER_LOOK / (speed + 0.01), self.sweep_s))


FINDER_PACE = Pace(0.03, 0.065, 0.115, 0.155, 0.31)
CASCADE_PACE = Pace(0.065, 0.115, 0.115, 0.31, 0.79)  # each look costs ten times as much


class SweepBudget:
    """The narrowest plates cost three quarters of a sweep, and are far off and slow.

    Where much of a large frame moves, they are sought less often than wider ones.
    """

    def __init__(self) -> None:
        self._owed: Box | None = None
        self._fine_s = -math.inf

    def plan(self, moved: Box | None, time_s: float) -> tuple[Box, float] | None:
        """The area to sweep, and how many times the least width to look for."""
        if moved:
            self._owed = union(self._owed or moved, moved)
        if self._owed and time_s >= self._fine_s:
            area, self._owed = self._owed, None
            self._fine_s = time_s + area[2] * area[3] / _FINE_PX_PER_S
            return area, 1
        return (moved, 2) if moved else None
