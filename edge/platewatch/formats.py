"""Plate formats: the texts a region issues, and the shapes of its plates."""

import itertools
import math
import re
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import tomli
from pydantic import BaseModel, ConfigDict, Field, field_validator

_NOT_READ = re.compile(r"[\s./_·•\u0300-\u036f\u200b-\u2015\u2212\ufeff-]")
ALPHABET = string.digits + string.ascii_uppercase
MIN_CHARACTERS, MAX_CHARACTERS = 2, 10
GAPS = " -/"
_CLASSES = {"@": string.ascii_uppercase, "#": string.digits, "*": ALPHABET}
_ITEM = re.compile(r"([@#*A-Z0-9 /-]|\[(?:[A-Z]-[A-Z]|[0-9]-[0-9]|[A-Z0-9])+\])(\??)")
_UNUSUAL = 0.2  # the share of a region's plates that may hold a letter that it avoids
_MAX_OPTIONAL = 6  # each one doubles the layouts of a pattern

Layout = tuple[str, ...]
"""One fixed-length form of a pattern: at each place, the characters allowed there or a gap."""


@dataclass(frozen=True)
class Shape:
    """What the papers hold constant for their one kind of plate."""

    rows: int
    aspect: float
    """Usual width over height."""
    min_aspect: float
    """The aspect test of Ajanthan III-B (3.6 there), lowered for plates seen from the side."""
    min_peaks: int
    """Peaks that the statistical filter of Yang 3.2 asks for (over 6 there)."""
    min_alternations: int
    """Alpha of Yang 4.1 (6 there): ink changes along a line of pixels that crosses the text."""


ShapeName = Literal["long", "medium", "short", "two-row"]
SHAPES: dict[ShapeName, Shape] = {
    "long": Shape(rows=1, aspect=4.6, min_aspect=2.2, min_peaks=4, min_alternations=6),
    "medium": Shape(rows=1, aspect=3.0, min_aspect=1.6, min_peaks=4, min_alternations=6),
    "short": Shape(rows=1, aspect=2.0, min_aspect=1.2, min_peaks=4, min_alternations=6),
    "two-row": Shape(rows=2, aspect=1.35, min_aspect=0.8, min_peaks=2, min_alternations=4),
}


def layouts_of(pattern: str) -> list[Layout]:
    """Expands a pattern's optional items. Raises ValueError, naming what is wrong with it."""
    if stray := _ITEM.sub("", pattern.upper()):
        raise ValueError(
            f"pattern {pattern!r} has a stray {stray[0]!r}: "
            "use @ for a letter, # for a digit, * for either, [ABC] for a set"
        )
    items = _ITEM.findall(pattern.upper())
    if sum(bool(optional) for _, optional in items) > _MAX_OPTIONAL:
        raise ValueError(f"pattern {pattern!r} has more than {_MAX_OPTIONAL} optional items")
    choices = [(_allowed(item), "") if optional else (_allowed(item),) for item, optional in items]
    layouts = list(dict.fromkeys(tuple(filter(None, c)) for c in itertools.product(*choices)))
    if not all(MIN_CHARACTERS <= len(places_of(each)) <= MAX_CHARACTERS for each in layouts):
        raise ValueError(
            f"pattern {pattern!r} must have {MIN_CHARACTERS} to {MAX_CHARACTERS} characters"
        )
    return layouts


def _allowed(item: str) -> str:
    if not item.startswith("["):
        return _CLASSES.get(item, item)
    if any(low > high for low, high in re.findall(r"(.)-(.)", item)):
        raise ValueError(f"the range in {item} runs backwards")
    return "".join(re.findall(item, ALPHABET))


@cache
def places_of(layout: Layout) -> Layout:
    """The layout without its gaps."""
    return tuple(place for place in layout if place not in GAPS)


class Region(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    patterns: tuple[str, ...] = ()
    shapes: tuple[ShapeName, ...] = ("long", "two-row")
    includes: tuple[str, ...] = ()
    avoids: str = Field("", pattern="^[A-Z]{0,12}$")
    """Letters that the region seldom or never issues."""
    vehicles_m: float = Field(30, gt=0)
    """Roughly how many millions of vehicles bear its plates."""

    @field_validator("patterns")
    @classmethod
    def _parse(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        for pattern in patterns:
            layouts_of(pattern)
        return patterns

    def weighted_layouts(self) -> list[tuple[Layout, float]]:
        """Shares sum to 1 and fall with a pattern's place in the list."""
        total = sum(1 / rank for rank in range(1, len(self.patterns) + 1))
        usual = "".join(c for c in _CLASSES["@"] if c not in self.avoids)
        return [
            (variant, share / rank / total / len(layouts))
            for rank, layouts in enumerate(map(layouts_of, self.patterns), 1)
            for layout in layouts
            for variant, share in (
                (layout, _UNUSUAL),
                (tuple(usual if p == _CLASSES["@"] else p for p in layout), 1 - _UNUSUAL),
            )
        ]


@cache
def shipped_regions() -> dict[str, Region]:
    table = tomli.loads((files("platewatch") / "formats.toml").read_text("utf-8"))
    return {code: Region(**fields) for code, fields in table.items()}


class Formats:
    """The formats of some regions (of all, if none is named), as a prior over plate texts."""

    def __init__(self, codes: Iterable[str] = (), own: Mapping[str, Region] | None = None) -> None:
        known = {**shipped_regions(), **(own or {})}
        self.codes = tuple(codes)
        members = {code for region in known.values() for code in region.includes}
        chosen = self.codes or [code for code in known if code not in members]
        groups = [
            [known[each] for each in (code, *known[code].includes) if known[each].patterns]
            for code in chosen
        ]
        # Where no region is named, a gate is likelier to stand in a large one.
        sizes = [1 if self.codes else math.sqrt(known[code].vehicles_m) for code in chosen]
        self.shapes = {name: SHAPES[name] for g in groups for r in g for name in r.shapes}
        self.layouts: dict[Layout, float] = defaultdict(float)
        for group, size in zip(groups, sizes, strict=True):
            for region in group:
                for layout, share in region.weighted_layouts():
                    self.layouts[layout] += share / len(group) * size / sum(sizes)
        self._by_length: dict[int, dict[Layout, float]] = defaultdict(lambda: defaultdict(float))
        for layout, share in self.layouts.items():
            places = places_of(layout)
            odds = math.prod(len(ALPHABET) / len(place) for place in places)
            self._by_length[len(places)][places] += share * odds
        self._matching = lru_cache(maxsize=4096)(self._with_kinds)

    def odds(self, text: str) -> float:
        """How much likelier these formats make `text` than random characters do; 0 if none fit."""
        return sum(
            odds
            for places, odds in self._matching(tuple(map(str.isdigit, text)))
            if all(map(str.__contains__, places, text))
        )

    def _with_kinds(self, digits: tuple[bool, ...]) -> list[tuple[Layout, float]]:
        return [
            (places, odds)
            for places, odds in self._by_length[len(digits)].items()
            if all(
                not (place.isalpha() if digit else place.isdigit())
                for place, digit in zip(places, digits, strict=True)
            )
        ]


def as_plate(typed: str) -> str:
    """A plate as a person types it, without its case, accents and separators."""
    if not typed.isascii():
        typed = unicodedata.normalize("NFKD", typed)
    return _NOT_READ.sub("", typed).upper()


def plate_key(plate: str) -> str:
    """The plate with O folded into 0 and I into 1, which many typefaces draw alike."""
    return plate.replace("O", "0").replace("I", "1")
