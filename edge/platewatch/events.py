"""The events that a back office receives. docs/events.md describes each field."""

from datetime import datetime, timezone
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

EXPIRY_S = 10
"""How long an `arrival` or `unread` may be acted on."""


def timestamp(time: datetime) -> str:
    return time.astimezone(timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z")


Time = Annotated[datetime, PlainSerializer(timestamp, when_used="json")]
EventType = Literal["arrival", "unread", "passage"]
Direction = Literal["approaching", "receding"]


class Candidate(BaseModel):
    model_config = ConfigDict(frozen=True)

    plate: str
    confidence: float


class Event(BaseModel):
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
    plate: str | None
    plate_key: str | None
    confidence: float
    candidates: tuple[Candidate, ...]
    frames: int
    box: tuple[int, int, int, int]
    direction: Direction | None
    crossed: bool | None
    match: dict[str, Any] | None = None
    expires_at: Time | None = None
    position_s: float | None = None

    @property
    def topic(self) -> str:
        return f"platewatch/{self.device}/{self.camera}/{self.type}"

    def to_json(self) -> str:
        absent = {name for name in ("expires_at", "position_s") if getattr(self, name) is None}
        return self.model_dump_json(by_alias=True, exclude=absent)
