"""Plate texts drawn from the shipped national formats."""

import string
from functools import cache
from random import Random

from platewatch.formats import ALPHABET, Formats, Layout, shipped_regions

_LOOK_ALIKES = {
    "0": "DQ", "1": "T", "2": "Z", "4": "A", "5": "S", "6": "G", "7": "Z", "8": "B",
    "A": "4", "B": "8", "D": "0", "G": "6", "S": "5", "Z": "27",
}  # fmt: skip


@cache
def _layouts(region: str) -> tuple[list[Layout], list[float]]:
    """With every letter: a net should know the shapes of the ones that a region avoids."""
    plain = {code: r.model_copy(update={"avoids": ""}) for code, r in shipped_regions().items()}
    layouts = Formats([region], plain).layouts
    return list(layouts), list(layouts.values())


def issued_text(rng: Random, region: str) -> str:
    """A text of the region, with its gaps."""
    (layout,) = rng.choices(*_layouts(region))
    return "".join(_pick(rng, place) for place in layout)


def _pick(rng: Random, place: str) -> str:
    character = rng.choice(place)
    return rng.choice(place) if character in "IO" and rng.random() < 0.5 else character  # avoided


def with_look_alike(rng: Random, text: str) -> str:
    """One character swapped for its look-alike, which a net must then tell by shape, not place."""
    places = [i for i, character in enumerate(text) if character in _LOOK_ALIKES]
    if not places:
        return text
    i = rng.choice(places)
    return text[:i] + rng.choice(_LOOK_ALIKES[text[i]]) + text[i + 1 :]


def free_text(rng: Random) -> str:
    """A vanity or foreign text, so that a net does not learn to force every plate into a format."""
    length = rng.choices(range(2, 11), (1, 2, 4, 8, 16, 20, 10, 6, 2))[0]
    groups: list[str] = []
    while left := length - sum(map(len, groups)):
        kind = rng.choice([string.ascii_uppercase, string.digits] * 2 + [ALPHABET])
        size = min(left, rng.choice([1, 2, 2, 3, 3, 4, 7]))
        groups.append("".join(_pick(rng, kind) for _ in range(size)))
    return groups[0] + "".join(rng.choice(["", "", " ", "-"]) + group for group in groups[1:])


def split_rows(text: str) -> list[str]:
    """The text as the two rows of a tall plate."""
    if "/" in text:
        return [row.strip(" -") for row in text.split("/")]
    bare = text.replace(" ", "").replace("-", "")
    return [bare[: len(bare) // 2], bare[len(bare) // 2 :]]
