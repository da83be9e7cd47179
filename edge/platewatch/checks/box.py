"""The checks that need no camera. None disturbs a running daemon."""

import shutil
import sqlite3
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path

from platewatch import clock
from platewatch.access.lists import Lists
from platewatch.access.relay import Contacts
from platewatch.capture.sources import origin_of
from platewatch.capture.video import DEMO_CLIP, VideoFile
from platewatch.checks.finding import Finding
from platewatch.config import Config, read_secret
from platewatch.daemon.drawn import drawings
from platewatch.errors import PlatewatchError
from platewatch.pipeline import Pipeline
from platewatch.publish.link import Link, Refused, address_of, new_client
from platewatch.store.database import FILE, damaged_files
from platewatch.store.folder import is_claimed
from platewatch.store.search import open_log

_MIN_FREE_MB = 100


def check_config(config: Config) -> Iterator[Finding]:
    """Finds what `run` would refuse at its start, short of the ports and pins that it claims."""
    try:
        for camera in config.cameras:
            if isinstance(origin := origin_of(camera), Path):
                VideoFile(origin).close()
        if config.mqtt.url:
            new_client(config.mqtt, "check")
        if config.web.enabled and config.web.password_file:
            read_secret(config.web.password_file)
    except PlatewatchError as error:
        yield Finding("config", "FAIL", str(error), "Mend the config, or the file that it names.")
    else:
        yield Finding("config", "ok", f"device {config.device}, {len(config.cameras)} camera(s)")


def check_lists(config: Config) -> Iterator[Finding]:
    for name, file in Lists(config.access).files.items():
        if file.fault:
            yield Finding("lists", "FAIL", file.fault, "Mend the file: it is read again by itself.")
        else:
            yield Finding("lists", "ok", f"{name}: {file.count} entries")


def check_clock(_: Config) -> Iterator[Finding]:
    now = f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}"
    if clock.is_synced():
        yield Finding("clock", "ok", f"{now}, synchronised")
    else:
        remedy = "Events will say so. Run `timedatectl set-ntp true`, and let UDP port 123 out."
        yield Finding("clock", "note", f"{now}, not synchronised", remedy)


def check_disk(config: Config) -> Iterator[Finding]:
    folder = config.state_dir
    try:
        existing = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        tempfile.TemporaryFile(dir=existing).close()
        free_mb = shutil.disk_usage(existing).free // 1_000_000
        verdict = "ok"
        if (folder / FILE).exists():
            with open_log(folder) as db:
                (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        drawn = [name for name, shapes in drawings(folder).items() if shapes]
    except (OSError, sqlite3.Error, PlatewatchError) as error:
        cause = f"{folder}: {error.strerror}" if isinstance(error, OSError) else str(error)
        yield Finding("disk", "FAIL", cause, "Run as the daemon's user, or set state_dir.")
        return
    if verdict != "ok":
        remedy = f"Stop the daemon, move {folder / FILE} away, and suspect the card."
        yield Finding("disk", "FAIL", "the passage log is damaged", remedy)
    elif free_mb < _MIN_FREE_MB:
        remedy = "Free some space, or lower storage.max_mb."
        yield Finding("disk", "FAIL", f"{folder}: only {free_mb} MB free", remedy)
    else:
        yield Finding("disk", "ok", f"{folder}: {free_mb} MB free")
    for name in damaged_files(folder):
        remedy = "Suspect the card. Delete the file once nothing in it is needed."
        yield Finding("disk", "note", f"a damaged log was set aside as {folder / name}", remedy)
    for name in drawn:
        yield Finding(
            "disk", "note", f"camera {name}: zones drawn on the page override the config's"
        )


def check_models(config: Config) -> Iterator[Finding]:
    try:
        pipeline = Pipeline(Config(preset=config.preset))
        events = [event for frame in VideoFile(DEMO_CLIP) for event in pipeline.process(frame)]
        read = sum(
            event.type == "passage" and bool(event.plate) for event in events + pipeline.flush()
        )
        cause = "they read nothing in the bundled clip"
    except (OSError, ValueError, RuntimeError, PlatewatchError) as error:
        read, cause = 0, str(error)
    if read:
        yield Finding("models", "ok", f"they read {read} plates in the bundled clip")
    else:
        yield Finding("models", "FAIL", cause, "Install platewatch again.")


def check_broker(config: Config) -> Iterator[Finding]:
    if not config.mqtt.url:
        remedy = "Set mqtt.url to publish them."
        yield Finding("broker", "note", "none is set, so passages stay on this box", remedy)
        return
    address = "{}:{}".format(*address_of(config.mqtt))
    try:
        with closing(Link(config.mqtt, f"platewatch-doctor-{uuid.uuid4().hex[:6]}")) as link:
            link.send(f"platewatch/{config.device}/doctor", "{}", wait_s=5)
    except Refused as error:
        remedy = "Let this user write the box's topics: deploy/backoffice/acl lists them."
        yield Finding("broker", "FAIL", f"{address}: {error}", remedy)
    except PlatewatchError as error:
        remedy = "Check the host, port, user and password in mqtt.url; for TLS, mqtt.ca_file too."
        yield Finding("broker", "FAIL", f"{address}: {error}", remedy)
    else:
        yield Finding("broker", "ok", f"{address} accepts this box's messages")


def check_relays(config: Config) -> Iterator[Finding]:
    for relay in (camera.relay for camera in config.cameras if camera.relay):
        if is_claimed(config.state_dir):
            yield Finding("relay", "note", f"pin {relay.pin} was not tried: the daemon has it")
            continue
        try:
            Contacts(relay).close()
        except PlatewatchError as error:
            yield Finding("relay", "FAIL", str(error), "Add the daemon's user to the gpio group.")
        else:
            yield Finding("relay", "ok", f"pin {relay.pin} can be driven")
