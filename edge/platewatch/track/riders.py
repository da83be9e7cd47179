"""Lamps, stickers and lettering ride along with a plate, and are not vehicles of their own."""

import itertools
from collections.abc import Sequence

import numpy as np

from platewatch.track.track import Track
from platewatch.track.vehicle import Vehicle

_REACH = 3.0  # widths of the larger: about a car's
_SLACK = 0.3  # how far the offset between two parts of one vehicle seems to wander, in those widths
_MIN_LOOKS, _KEPT_LOOKS = 3, 40


def note_neighbours(tracks: Sequence[Track]) -> None:
    """Records how each two moving tracks near each other stand."""
    moving = [t for t in tracks if not t.lost and t.still_since_s is None]
    for a, b in itertools.permutations(moving, 2):
        offset = complex(*(b.last.quad - a.last.quad).mean(0)) / max(
            a.last.width_px, b.last.width_px
        )
        if a.vehicle is not b.vehicle and (abs(offset) < _REACH or b.vehicle in a.vehicle.offsets):
            offsets = a.vehicle.offsets.setdefault(b.vehicle, [])
            offsets.append(offset)
            del offsets[:-_KEPT_LOOKS]


def rides_with(vehicle: Vehicle) -> list[Vehicle]:
    """Those that it kept its place beside, as no second vehicle would."""
    return [
        other
        for other, offsets in vehicle.offsets.items()
        if len(offsets) >= _MIN_LOOKS and np.std(offsets) < _SLACK
    ]
