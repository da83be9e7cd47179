"""What is known of a vehicle, as an event."""

import uuid
from datetime import timedelta

from platewatch.aim import Look
from platewatch.config import Camera, Config
from platewatch.events import EXPIRY_S, Candidate, Event, EventType
from platewatch.formats import plate_key
from platewatch.geometry import pixel_box
from platewatch.track.carryover import continued
from platewatch.track.vehicle import Vehicle


def look_of(vehicle: Vehicle) -> Look:
    return Look.of(vehicle.picture.frame.image, vehicle.picture.quad)


def describe(kind: EventType, vehicle: Vehicle, config: Config, camera: Camera) -> Event:
    verdict, best, frame = vehicle.verdict, vehicle.best, vehicle.picture.frame
    stated = kind != "unread" and verdict.confidence >= config.thresholds.passage
    expiry = vehicle.last.captured_at + timedelta(seconds=EXPIRY_S)
    event = Event(
        type=kind,
        id=str(uuid.uuid5(uuid.UUID(vehicle.passage_id), kind)),
        passage_id=vehicle.passage_id,
        device=config.device,
        camera=camera.name,
        role=camera.role,
        time=best.captured_at,
        first_seen=vehicle.first.captured_at,
        last_seen=vehicle.last.captured_at,
        plate=verdict.text if stated else None,
        plate_key=plate_key(verdict.text) if stated else None,
        confidence=round(verdict.confidence, 4),
        candidates=tuple(Candidate(plate=t, confidence=round(p, 4)) for t, p in verdict.candidates),
        frames=vehicle.frames,
        box=pixel_box(vehicle.picture.quad, frame.image.shape),
        direction=vehicle.direction,
        crossed=vehicle.crossings != 0 if camera.line else None,
        expires_at=None if kind == "passage" else expiry,
        position_s=None if best.position_s is None else round(best.position_s, 3),
        clock_synced=vehicle.last.clock_synced,
        reason=None if stated else next(iter(look_of(vehicle).faults), "in doubt"),
    )
    return continued(vehicle.earlier, event) if vehicle.earlier and kind == "passage" else event
