"""The allow and deny lists: kept up to date from their files, and matched against readings."""

import hashlib
import logging
import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from platewatch.access.entries import MAX_BYTES, Entry, parse_entries
from platewatch.config import Access
from platewatch.errors import InputError, PlatewatchError, StorageError
from platewatch.events import Event, Match
from platewatch.formats import plate_key
from platewatch.store.folder import replace_file

log = logging.getLogger(__name__)

Name = Literal["allow", "deny"]
_LOOK_ALIKES = str.maketrans("ODQILBSZG", "000118526")


class ListFile:
    """`refresh` and `replace` are for one thread; `near` for any."""

    def __init__(
        self, name: Name, path: Path, date_order: str | None, state_dir: Path | None
    ) -> None:
        """The last good list is copied to `state_dir`, to outlast a restart."""
        self.name, self._path, self._date_order = name, path, date_order
        source = hashlib.sha256(bytes(path)).hexdigest()[:8]
        self._copy = state_dir and state_dir / f"last-good-{name}-{source}.csv"
        self.fault: str | None = None
        self.digest: str | None = None
        """Of the list in force; None if there is none."""
        self.count = 0
        self.saved_s = -math.inf
        self._index: dict[str, tuple[Entry, ...]] = {}
        self._seen = self._loaded = self._stamp()
        self._load()
        if self.digest is None and self._copy:
            with suppress(OSError, InputError):
                self._adopt(self._copy.read_bytes())

    def near(self, plate: str) -> tuple[Entry, ...]:
        """The entries that are the plate or look like it."""
        return self._index.get(plate.translate(_LOOK_ALIKES), ())

    def refresh(self) -> None:
        """A changed file is read once it is the same at two calls: it may be half written."""
        before, self._seen = self._seen, self._stamp()
        if self._seen == before != self._loaded:
            self._loaded = self._seen
            self._load()

    def replace(self, content: bytes) -> None:
        try:
            parse_entries(content, self._date_order)
            replace_file(self._path, content)
        except PlatewatchError as error:
            self._report(f"the list sent over MQTT was refused: {error}")
            return
        self._seen = self._loaded = self._stamp()
        self._load()

    def _stamp(self) -> tuple[int, ...]:
        with suppress(OSError):
            stat = self._path.stat()
            return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
        return ()

    def _load(self) -> None:
        try:
            with self._path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
            self._adopt(content)
            self.saved_s = self._path.stat().st_mtime
        except (OSError, InputError) as error:
            if isinstance(error, FileNotFoundError) and self.name == "allow":
                self._adopt(b"plate")  # deleting it is a way to revoke everyone
            self._report(f"{self._path}: {getattr(error, 'strerror', None) or error}")
            return
        log.info("%s list: %d entries", self.name, self.count)
        self.fault = None

    def _adopt(self, content: bytes) -> None:
        entries = parse_entries(content, self._date_order)
        groups: dict[str, list[Entry]] = {}
        for entry in entries:
            groups.setdefault(entry.plate.translate(_LOOK_ALIKES), []).append(entry)
        self._index = {key: tuple(group) for key, group in groups.items()}
        self.count, self.digest = len(entries), hashlib.sha256(content).hexdigest()
        if self._copy:
            with suppress(OSError, StorageError):
                if not self._copy.exists() or self._copy.read_bytes() != content:
                    replace_file(self._copy, content)

    def _report(self, fault: str) -> None:
        log.error("%s list: %s", self.name, fault)
        self.fault = fault


class Lists:
    def __init__(self, settings: Access, state_dir: Path | None = None) -> None:
        paths: dict[Name, Path | None] = {"deny": settings.deny, "allow": settings.allow}
        self.files = {
            name: ListFile(name, path, settings.date_order, state_dir)
            for name, path in paths.items()
            if path
        }

    def matched(self, event: Event) -> Event:
        """With its `match`: an exact entry before a look-alike, and then deny before allow."""
        matches = [
            Match(
                list=file.name,
                kind="exact" if plate_key(entry.plate) == event.plate_key else "look-alike",
                plate=entry.plate,
                name=entry.name,
            )
            for file, entry in self._in_force(event)
        ]
        best = min(matches, key=lambda match: match.kind != "exact", default=None)
        return event.model_copy(update={"match": best}) if best else event

    def admits(self, event: Event) -> bool:
        """No one, while a deny list has never been readable."""
        match = self.matched(event.model_copy(update={"match": None})).match
        readable = all(file.digest for file in self.files.values())
        return readable and match is not None and (match.list, match.kind) == ("allow", "exact")

    def report(self) -> dict[str, Any]:
        return {
            name: {"entries": file.count, "sha256": file.digest, "fault": file.fault}
            for name, file in self.files.items()
        }

    def _in_force(self, event: Event) -> Iterator[tuple[ListFile, Entry]]:
        time_s = event.last_seen.timestamp()
        for file in self.files.values():
            # A clock that is earlier than the list itself is wrong: dates then admit no one.
            wrong = not event.clock_synced and time_s < file.saved_s - 86_400
            for entry in file.near(event.plate or ""):
                dated = (entry.from_s, entry.until_s) != (-math.inf, math.inf)
                if (
                    file.name == "deny"
                    if wrong and dated
                    else entry.from_s <= time_s < entry.until_s
                ):
                    yield file, entry
