"""Following several plates at once (Ajanthan III-C), and knowing when two tracks are one vehicle.

The paper's two states run side by side: each plate is tracked in its own small region, while
whatever else has moved is observed for new ones.
"""

import math
from dataclasses import replace

import numpy as np

from platewatch.capture.frame import Frame
from platewatch.formats import plate_key
from platewatch.geometry import Box, bounds, box_of, grow, iou, overlap, size_of
from platewatch.read.reading import Reading
from platewatch.spotter import Sighting, Spotter
from platewatch.track.track import Track
from platewatch.track.vehicle import Moment, Picture, Vehicle
from platewatch.track.zones import Zones

_LOST_S = 0.45  # a prediction is worthless after this, and the next car may be on the same path
_HIDDEN_S = 5.0  # how long a vehicle that vanished in mid-frame may be hidden, and not gone
_HIDDEN_STANDING_S = 20.0  # the same, for one that vanished without driving off
_UNWATCHED_S = 120.0  # the same, for one that was standing when the camera failed
LEFT_S = 1.2  # the same, for one that drove out of the picture
_RECHECK_S = 0.25  # between readings of a moving plate whose text is settled, or hopeless
_MOST_TRACKS = 32
_ALIKE, _UNLIKE = 0.3, 0.4  # shares of characters that differ


class Tracker:
    def __init__(self, spotter: Spotter, zones: Zones, kalman: bool) -> None:
        self._spotter, self._kalman = spotter, kalman
        self.zones = zones
        self.tracks: list[Track] = []
        self.vehicles: list[Vehicle] = []
        """Those in view, and those that may yet come back into it."""
        self.searched: list[Box] = []
        """The regions of interest of the last frame followed."""

    def follow(self, frame: Frame, tracks: list[Track]) -> None:
        """Looks for the plate of each of `tracks` where it is expected."""
        self.searched = []
        for track in sorted(tracks, key=lambda track: (track.lost, -track.sightings)):
            track.looked_s = frame.time_s
            if track.stands_still(frame.image):
                fresh = track.vehicle.frames < 6 and track.sightings < 30
                self._extend(
                    track, frame, Sighting(track.last.quad, track.score), fresh, still=True
                )
                continue
            thorough = not track.lost and track.vehicle.is_promising
            track.lost = True
            expected, area = track.filter.predict(frame.time_s)
            if not self._kalman or not overlap(area, bounds(frame.image)):
                continue
            self.searched.append(area)
            proven = track.vehicle.steady_width_px > 0
            sighting = self._spotter.follow(frame.image, expected, area, thorough, proven)
            if sighting and self._may_continue(track, sighting, frame.time_s):
                self._extend(track, frame, sighting, self._wants_reading(track, sighting, frame))

    def observe(self, frame: Frame, area: Box, coarseness: float) -> None:
        """Sweeps the area for plates that no track has."""
        # With a margin, for the lettering on a plate's frame.
        quads = [track.quad_at(frame.time_s) for track in self.tracks if not track.lost]
        known = tuple(grow(box_of(quad), 0.1, 0.4) for quad in quads)
        for sighting in self._spotter.sweep(frame.image, area, known, coarseness):
            if not self.zones.watches(sighting.quad):
                continue
            costs = {
                track: self._cost(track, sighting, frame) for track in self.tracks if track.lost
            }
            if costs and min(costs.values()) < 1:
                self._extend(min(costs, key=costs.__getitem__), frame, sighting, read=True)
            elif len(self.tracks) < _MOST_TRACKS:
                self._begin(frame, sighting)

    def expire(self, time_s: float) -> list[Vehicle]:
        """Ends the tracks that are lost, and gives up the vehicles that have gone."""
        for track in [t for t in self.tracks if time_s - t.last.time_s > _LOST_S]:
            if track.lost or time_s - track.last.time_s > _HIDDEN_S:
                self._end(track)
        in_view = {track.vehicle for track in self.tracks}
        gone = [v for v in self.vehicles if v not in in_view and time_s >= v.lingers_until_s]
        self.vehicles = [vehicle for vehicle in self.vehicles if vehicle not in gone]
        return gone

    def resize(self, zones: Zones) -> None:
        """The frames have a new size: tracks start again, and find their vehicles by text."""
        scale = np.float32(np.divide(zones.shape[::-1], self.zones.shape[::-1]))
        for track in list(self.tracks):
            track.lost = True
            self._end(track)
        for vehicle in self.vehicles:
            vehicle.revise(lambda moment: replace(moment, quad=moment.quad * scale))
        self.zones = zones

    def reunite(self) -> None:
        """Joins vehicles that turn out to have the same plate."""
        movers = [v for v in self.vehicles if v.moved and v.readings]
        for i, older in enumerate(movers):
            for newer in movers[i + 1 :]:
                if self._are_one(older, newer):
                    self._join(older, newer)
                    return

    def _are_one(self, a: Vehicle, b: Vehicle) -> bool:
        unlikeness = a.unlikeness(b.readings[0])
        if unlikeness is None or unlikeness > 0.5:
            return False
        if plate_key(a.verdict.text) == plate_key(b.verdict.text):
            return True
        # Plates of one fleet differ in one character, so only a doubtful text may be a misreading.
        doubtful = min(a.verdict.confidence, b.verdict.confidence) < 0.5
        in_turn = 0 <= b.first.time_s - a.last.time_s < 2 * _LOST_S
        return doubtful and in_turn

    def _join(self, older: Vehicle, newer: Vehicle) -> None:
        keep, drop = (newer, older) if newer.announced > older.announced else (older, newer)
        if newer.first.time_s > older.last.time_s:
            keep.crossings += self.zones.crossings(older.last.quad, newer.first.quad)
        keep.absorb(drop)
        keep.lingers_until_s = newer.lingers_until_s
        self.vehicles.remove(drop)
        for track in self.tracks:
            if track.vehicle is drop:
                track.vehicle = keep

    def _may_continue(self, track: Track, sighting: Sighting, time_s: float) -> bool:
        growth = abs(math.log(size_of(sighting.quad)[0] / track.last.width_px))
        taken = any(
            overlap(sighting.box, box_of(other.quad_at(time_s))) > 0.5
            for other in self.tracks
            if not other.lost and (other.last.time_s == time_s or other.sightings > track.sightings)
        )
        return growth < 0.45 and not taken and self.zones.watches(sighting.quad)

    def _cost(self, track: Track, sighting: Sighting, frame: Frame) -> float:
        """Under 1 if a sighting from a sweep may be the lost track's plate."""
        expected, _ = track.filter.predict(frame.time_s)
        width, _ = size_of(expected)
        distance = math.dist(expected.mean(0), sighting.quad.mean(0)) / width
        distance += 3 * abs(math.log(size_of(sighting.quad)[0] / width))
        unlikeness = track.vehicle.unlikeness(sighting.reading)
        if unlikeness is not None and unlikeness <= _ALIKE:
            return distance / 8
        return distance / (2.5 if track.sightings == 1 else 1.5)

    def _wants_reading(self, track: Track, sighting: Sighting, frame: Frame) -> bool:
        """Only a crop that may add to the evidence is classified."""
        return (
            (track.vehicle.is_promising and "arrival" not in track.vehicle.announced)
            or track.vehicle.frames < 2
            or size_of(sighting.quad)[0] > 1.1 * track.last_read.width_px
            or frame.time_s - track.last_read.time_s > _RECHECK_S
        )

    def _reading(self, frame: Frame, sighting: Sighting) -> Reading | None:
        if not self.zones.shows_whole(sighting.quad):
            return None
        return sighting.reading or self._spotter.read(frame.image, sighting.quad)

    def _extend(
        self, track: Track, frame: Frame, sighting: Sighting, read: bool, still: bool = False
    ) -> None:
        reading = self._reading(frame, sighting) if read or sighting.reading else None
        if reading and reading.plate < 0.1:
            track.lost = True
        elif track.vehicle.is_contradicted_by(reading, _UNLIKE):
            track.lost = True
            self._end(track)
            self._begin(frame, replace(sighting, reading=reading))
        else:
            moment = Moment.of(frame, sighting.quad)
            track.vehicle.crossings += self.zones.crossings(track.last.quad, sighting.quad)
            track.update(frame.image, moment, sighting.score, still)
            track.vehicle.see(Picture(frame, sighting.quad), sighting.score, reading)
            if reading:
                track.last_read = moment

    def _begin(self, frame: Frame, sighting: Sighting) -> None:
        picture = Picture(frame, sighting.quad)
        reading = self._reading(frame, sighting)
        vehicle = self._hidden_at(sighting, reading)
        if not vehicle:
            self.vehicles.append(vehicle := Vehicle(picture, self._spotter.judge))
        vehicle.see(picture, sighting.score, reading)
        self.tracks.append(Track(frame.image, vehicle.last, vehicle, sighting.score))

    def _hidden_at(self, sighting: Sighting, reading: Reading | None) -> Vehicle | None:
        """The vehicle that was last seen at this very place, unless the text says otherwise."""
        in_view = {track.vehicle for track in self.tracks if not track.lost}
        for vehicle in reversed(self.vehicles):
            there = vehicle not in in_view and iou(box_of(vehicle.last.quad), sighting.box) > 0.5
            alike = (vehicle.unlikeness(reading) or 0) <= _UNLIKE
            if there and alike and not vehicle.is_contradicted_by(reading, 0.2):
                return vehicle
        return None

    def _end(self, track: Track) -> None:
        self.tracks.remove(track)
        ahead, _ = track.filter.predict(track.last.time_s + _LOST_S)
        wait_s = _HIDDEN_S if self.zones.watches(ahead) else LEFT_S
        if track.vehicle.moved and track.still_since_s is not None:
            wait_s = _HIDDEN_STANDING_S if track.lost else _UNWATCHED_S
        track.vehicle.lingers_until_s = track.last.time_s + wait_s
