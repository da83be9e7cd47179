"""The scoring rules for stills and clips."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from platewatch.evaluate.labels import LabelledPlate, Labels, Pass, same
from platewatch.events import Event
from platewatch.geometry import Box, iou
from platewatch.stills import Plate

STILL_COUNTS = "plates", "exact", "strict", "boxed", "located", "exact_located", "extra", "wrong"
CLIP_COUNTS = (
    "passes", "read", "strict", "wrong", "repeated", "unread", "false",
    "arrivals", "timely_arrivals", "wrong_arrivals",
)  # fmt: skip
_SLACK_S = 1.0  # labelled times are good to a second


@dataclass(frozen=True)
class Miss:
    caption: str
    box: Box | None
    position_s: float | None = None


@dataclass
class Score:
    counts: Counter[str] = field(default_factory=Counter)
    misses: list[Miss] = field(default_factory=list)


def score_still(labels: Sequence[LabelledPlate], plates: Sequence[Plate], sure: float) -> Score:
    """`wrong` counts the misreadings with a confidence of `sure` or more."""
    score = Score()
    unclaimed = list(plates)
    for label in labels:
        near = [p for p in unclaimed if not label.box or iou(p.box, label.box) > 0.1]
        exact = [p for p in unclaimed if same(p.text, label.text)]
        located = bool(label.box and any(iou(p.box, label.box) > 0.5 for p in plates))
        plate = next(iter(exact + near), None)
        if plate:
            unclaimed.remove(plate)
        score.counts.update(boxed=int(bool(label.box)), located=int(located))
        if not label.text:
            continue
        score.counts.update(
            plates=1,
            exact=int(bool(exact)),
            strict=int(any(p.text == label.text for p in exact)),
            exact_located=int(located and bool(exact)),
            wrong=int(bool(plate and not exact and plate.confidence >= sure)),
        )
        if not exact:
            got = f"{plate.text} {plate.confidence:.2f}" if plate else "nothing"
            score.misses.append(Miss(f"{label.text}: {got}", label.box))
    score.counts["extra"] += len(unclaimed)
    return score


def score_clip(labels: Labels, events: Sequence[tuple[float, Event]]) -> Score:
    """`events` pairs each with the position in the clip at which it was given."""
    score = Score()
    passes = labels.passes or []
    given: dict[tuple[str, int], list[tuple[float, Event]]] = {}
    for at_s, event in events:
        during = [i for i, each in enumerate(passes) if _is_during(event, each)]
        right = [i for i in during if same(passes[i].text, event.plate)]
        if right:
            given.setdefault((event.type, right[0]), []).append((at_s, event))
        elif event.plate is None:
            if event.type == "passage" and (during or labels.complete):
                score.counts["unread" if during else "false"] += 1
        elif labels.complete and not (during and not any(passes[i].sure for i in during)):
            score.counts["wrong" if event.type == "passage" else "wrong_arrivals"] += 1
            caption = f"wrong {event.type}: {event.plate} {event.confidence:.2f}"
            score.misses.append(Miss(caption, event.box, event.position_s))
    for i, each in enumerate(passes):
        if not each.sure:
            continue
        passages, arrivals = (given.get((kind, i), []) for kind in ("passage", "arrival"))
        score.counts.update(
            passes=1,
            read=int(bool(passages)),
            strict=int(any(event.plate == each.text for _, event in passages)),
            repeated=max(0, len(passages) - 1) + max(0, len(arrivals) - 1),
            arrivals=int(bool(arrivals)),
            timely_arrivals=int(any(at_s <= each.last_s for at_s, _ in arrivals)),
        )
        if not passages:
            score.misses.append(_missed(each, [e for _, e in events if e.type == "passage"]))
    return score


def _is_during(event: Event, each: Pass) -> bool:
    return each.first_s - _SLACK_S <= (event.position_s or 0) <= each.last_s + _SLACK_S


def _missed(each: Pass, passages: list[Event]) -> Miss:
    for event in sorted(passages, key=lambda event: event.plate is not None):
        if each.first_s <= (event.position_s or 0) <= each.last_s and event.candidates:
            got = f"{event.candidates[0].plate} {event.confidence:.2f}"
            return Miss(f"{each.text}: {got}", event.box, event.position_s)
    return Miss(f"{each.text}: nothing", None, (each.first_s + 3 * each.last_s) / 4)
