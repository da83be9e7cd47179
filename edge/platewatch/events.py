"""The events that a back office receives. docs/events.md describes each field."""

import json
from datetime import datetime, timezone
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, WithJsonSchema

EXPIRY_S = 10
"""How long an `arrival` or `unread` may be acted on."""


def timestamp(time: datetime) -> str:
    return time.astimezone(timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z")


Time = Annotated[
    datetime,
    PlainSerializer(timestamp, when_used="json"),
    WithJsonSchema({"type": "string", "format": "date-time"}),
]
PlateText = Annotated[str, WithJsonSchema({"type": "string", "pattern": "^[A-Z0-9]{2,10}$"})]
Probability = Annotated[float, WithJsonSchema({"type": "number", "minimum": 0, "maximum": 1})]
EventType = Literal["arrival", "unread", "passage"]
Direction = Literal["approaching", "receding"]
Reason = Literal["too small", "overexposed", "too dark", "blurred", "in doubt"]
_OPTIONAL = "expires_at", "position_s", "clock_synced", "reason", "opened_at", "erased"


class Candidate(BaseModel):
    model_config = ConfigDict(frozen=True)

    plate: PlateText
    confidence: Probability


class Match(BaseModel):
    """The entry of an access list that a plate fits."""

    model_config = ConfigDict(frozen=True)

    list: Literal["allow", "deny"]
    kind: Literal["exact", "look-alike"]
    plate: PlateText
    name: str


class Event(BaseModel):
    """An arrival, unread or passage. Later releases may add fields."""

    model_config = ConfigDict(frozen=True)

    schema_version: Literal[1] = Field(default=1, alias="schema")
    type: EventType
    id: str
    passage_id: str
    seq: int | None = None
    device: str
    camera: str
    role: str
    time: Time
    first_seen: Time
    last_seen: Time
    plate: PlateText | None
    plate_key: PlateText | None
    confidence: Probability
    candidates: tuple[Candidate, ...]
    frames: int
    box: tuple[int, int, int, int]
    direction: Direction | None
    crossed: bool | None
    match: Match | None = None
    expires_at: Time | None = None
    position_s: float | None = None
    clock_synced: bool | None = None
    reason: Reason | None = None
    opened_at: Time | None = None
    erased: bool | None = None

    @property
    def topic(self) -> str:
        return f"platewatch/{self.device}/{self.camera}/{self.type}"

    def to_json(self) -> str:
        absent = {name for name in _OPTIONAL if getattr(self, name) is None}
        return self.model_dump_json(by_alias=True, exclude=absent)


def json_schema() -> str:
    schema = Event.model_json_schema(mode="serialization")
    schema["required"] = [name for name in schema["properties"] if name not in _OPTIONAL]
    return json.dumps(
        {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2
    )
