"""Home Assistant's MQTT discovery, and the live messages that its entities read."""

import json
import re
from importlib.metadata import version
from typing import Any

from platewatch.config import Config
from platewatch.events import EXPIRY_S, Event
from platewatch.publish.broker import Publisher
from platewatch.store.pictures import Pictures

BIRTH_TOPIC = "homeassistant/status"
_EVENT_TYPES = ["arrival", "unread", "passage", "replay"]


def _identifier(name: str) -> str:
    return re.sub(r"[^a-zA-Z0-9_-]", "_", name)


def discovery(config: Config) -> tuple[str, str]:
    """Topic and payload."""
    prefix, device = f"platewatch/{config.device}", _identifier(config.device)
    health = {"state_topic": f"{prefix}/health", "entity_category": "diagnostic"}
    components: dict[str, dict[str, Any]] = {
        "backlog": {
            "platform": "sensor",
            "name": "Backlog",
            "value_template": "{{ value_json.backlog }}",
            "state_class": "measurement",
            **health,
        },
        "problem": {
            "platform": "binary_sensor",
            "device_class": "problem",
            "value_template": "{{ 'OFF' if value_json.ok else 'ON' }}",
            **health,
        },
    }
    for name in (camera.name for camera in config.cameras):
        live, key = f"{prefix}/{name}/home-assistant", name.encode().hex()
        components[f"event_{key}"] = {
            "platform": "event",
            "name": f"{name} vehicle",
            "state_topic": f"{live}/event",
            "event_types": _EVENT_TYPES,
        }
        components[f"plate_{key}"] = {
            "platform": "sensor",
            "name": f"{name} last plate",
            "state_topic": f"{live}/event",
            "value_template": "{{ value_json.plate }}",
            "force_update": True,  # or the same car twice would change nothing
        }
        components[f"picture_{key}"] = {
            "platform": "image",
            "name": f"{name} picture",
            "image_topic": f"{live}/picture",
            "content_type": "image/jpeg",
        }
        components[f"camera_{key}"] = {
            "platform": "sensor",
            "name": f"{name} camera",
            "value_template": "{{ value_json.cameras['" + name + "'].state }}",
            **health,
        }
    payload = {
        "device": {
            "identifiers": [f"platewatch_{device}"],
            "name": config.device,
            "model": "platewatch",
        },
        "origin": {"name": "platewatch", "sw_version": version("platewatch")},
        "availability_topic": f"{prefix}/status",
        "components": {
            key: {**entity, "unique_id": f"platewatch_{device}_{key}"}
            for key, entity in components.items()
        },
    }
    return f"homeassistant/device/platewatch/{device}/config", json.dumps(payload)


def tell(publisher: Publisher, event: Event, pictures: Pictures | None) -> None:
    """Now or never, since Home Assistant fires an old event as if it were new."""
    live = f"platewatch/{event.device}/{event.camera}/home-assistant"
    fields = {"plate", "confidence", "passage_id", "direction", "role", "match"}
    body = {
        "event_type": event.type if event.position_s is None else "replay",
        **event.model_dump(mode="json", include=fields),
    }
    publisher.post(f"{live}/event", json.dumps(body), expiry_s=EXPIRY_S)
    if pictures:
        publisher.post(f"{live}/picture", pictures.overview or pictures.plate, expiry_s=EXPIRY_S)
