"""An event as one line for people."""

from platewatch.events import Event


def describe(event: Event, dated: bool = False) -> str:
    when = f"{event.time.astimezone():{'%Y-%m-%d ' * dated}%H:%M:%S}"
    if event.position_s is not None and not dated:
        when = f"{event.position_s:6.1f} s"
    guess = f", perhaps {event.candidates[0].plate}" if event.candidates else ""
    plate = event.plate or ("(erased)" if event.erased else f"(unread{guess})")
    line = (
        f"{when}  {event.camera}  {event.type:<7}  {plate:<10}  confidence {event.confidence:.3f}"
    )
    match = f"{event.match.list} list ({event.match.kind})" if event.match else None
    notes = event.direction, event.reason, match, "opened" if event.opened_at else None
    return "  ".join([line, *filter(None, notes)])
