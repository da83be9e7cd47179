"""Lamps, stickers and lettering ride along with a plate, and are not vehicles of their own."""

import itertools
from collections.abc import Sequence

import numpy as np

from platewatch.geometry import box_of, centre_of
from platewatch.track.track import Track
from platewatch.track.vehicle import Vehicle

_REACH = 3.0  # widths of the larger: about a car's
_HALF_LANE = 1.5  # in those widths
_SLACK = 0.3  # how far the offset between two parts of one vehicle seems to wander, in those widths
_MIN_LOOKS, _KEPT_LOOKS, _KEPT_NEIGHBOURS = 3, 40, 24


def note_neighbours(tracks: Sequence[Track], time_s: float) -> None:
    """Records how each moving track that was just seen stands to those near it."""
    moving = [t for t in tracks if not t.lost and t.still_since_s is None]
    if len(moving) < 2:
        return
    places = {track: complex(*centre_of(box_of(track.quad_at(time_s)))) for track in moving}
    for a, b in itertools.permutations(moving, 2):
        if a.last.time_s < time_s:
            continue
        offset = (places[b] - places[a]) / max(a.last.width_px, b.last.width_px)
        if a.vehicle is not b.vehicle and (abs(offset) < _REACH or b.vehicle in a.vehicle.offsets):
            offsets = a.vehicle.offsets.setdefault(b.vehicle, [])
            offsets.append(offset)
            del offsets[:-_KEPT_LOOKS]
            if len(a.vehicle.offsets) > _KEPT_NEIGHBOURS:
                del a.vehicle.offsets[next(iter(a.vehicle.offsets))]


def rides_with(vehicle: Vehicle, closely: bool = False) -> list[Vehicle]:
    """Those that it kept its place beside, as a second vehicle seldom would.

    `closely` leaves out any that was far enough aside to be in the next lane.
    """
    return [
        other
        for other, offsets in vehicle.offsets.items()
        if len(offsets) >= _MIN_LOOKS
        and np.std(offsets) < _SLACK
        and not (closely and abs(offsets[-1].real) > _HALF_LANE)
    ]
