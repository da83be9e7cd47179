"""One unbroken run of sightings of a plate."""

import math

import cv2
import numpy as np

from platewatch.geometry import box_of, centre_of, grow, quad_of, size_of, straighten
from platewatch.track.kalman import PlateFilter
from platewatch.track.vehicle import Moment, Vehicle

_PATCH_SIZE = 40, 16
_UNCHANGED, _CHANGED = 0.93, 0.4  # correlations with an earlier picture of the same place
_LOOKS_AWAY = 2  # in a row: a raindrop or a flash spoils only one
_MAY_STOP = 1.5  # plate widths a second: a faster one is not asked whether it stands still
_MIN_TRAVEL = 0.2  # plate widths: more than a box jitters on a caption


class Snapshot:
    """A small picture of a place, to tell later whether the same thing is still there."""

    def __init__(self, image: np.ndarray, quad: np.ndarray) -> None:
        self._quad = quad_of(grow(box_of(quad), 0.05, 0.1))
        self._patch = self._strokes(image)

    def likeness(self, image: np.ndarray) -> float:
        return float(np.vdot(self._strokes(image), self._patch))

    def _strokes(self, image: np.ndarray) -> np.ndarray:
        """Upright edges only: shadows and headlights change them least, and a new text most."""
        edges = cv2.Sobel(straighten(image, self._quad, _PATCH_SIZE), cv2.CV_32F, 1, 0)
        return cv2.normalize(edges, None)


class Track:
    def __init__(self, image: np.ndarray, moment: Moment, vehicle: Vehicle, score: float) -> None:
        self.vehicle = vehicle
        self.score = score
        """How surely the last sighting was a plate."""
        self.looked_s = moment.time_s
        self.next_vote_s, self.voted_frames = -math.inf, 0
        self.filter = PlateFilter(moment.quad, moment.time_s)
        self.first = self.last = self.last_read = moment
        self.sightings = 1
        self.lost = False
        self._looks_away = 0
        self.still_since_s: float | None = None
        self._origin = Snapshot(image, moment.quad)
        self._latest: Snapshot | None = self._origin

    def quad_at(self, time_s: float) -> np.ndarray:
        """Where it was seen, if that was then or it stands; otherwise where it should be."""
        known = time_s == self.last.time_s or self.still_since_s is not None
        return self.last.quad if known else self.filter.predict(time_s)[0]

    def stands_still(self, image: np.ndarray) -> bool:
        return self._latest is not None and self._latest.likeness(image) > _UNCHANGED

    def update(self, image: np.ndarray, moment: Moment, score: float, still: bool) -> None:
        self.filter.update(moment.quad, moment.time_s)
        self.last, self.score, self.lost = moment, score, False
        self.sightings += 1
        if self.filter.speed > 0.3:
            self.still_since_s = None
        elif self.still_since_s is None:
            self.still_since_s = moment.time_s
        if not still:
            slow = self.filter.speed < _MAY_STOP
            self._latest = Snapshot(image, moment.quad) if slow else None
        if not self.vehicle.moved:
            self._looks_away = self._looks_away + 1 if self._has_left_its_origin(image) else 0
            self.vehicle.moved = self._looks_away >= _LOOKS_AWAY

    def _has_left_its_origin(self, image: np.ndarray) -> bool:
        start, now = (centre_of(box_of(moment.quad)) for moment in (self.first, self.last))
        growth = abs(math.log(self.last.width_px / self.first.width_px))
        travel = math.dist(start, now) / size_of(self.last.quad)[0] + growth
        return travel > _MIN_TRAVEL and self._origin.likeness(image) < _CHANGED
