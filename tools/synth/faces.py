"""Typefaces as glyph masks, and words set in them."""

import string
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from platewatch.formats import ALPHABET
from tools.data import DATA
from tools.synth.strokes import stroke_face

HEIGHT = 40
Face = dict[str, np.ndarray]
"""Each character's ink mask, HEIGHT tall and as wide as its ink."""

_DEBIAN_FONTS = Path("/usr/share/fonts")
_GENERAL_FAMILIES = (
    "b612", "bebas-neue", "cabin", "clear-sans", "dejavu", "dosis", "karla", "lato", "league-mono",
    "league-spartan", "liberation", "national-park", "open-sans", "oxygen", "play", "roboto",
    "sora", "yanone-kaffeesatz",
)  # fmt: skip
_HAIRLINE = "Math", "Thin", "Light", "Hairline"
_PLACES = (
    "California", "TEXAS", "New York", "FLORIDA", "Missouri", "ILLINOIS", "Ohio", "MICHIGAN",
    "Virginia", "WASHINGTON", "Georgia", "ARIZONA", "New Jersey", "PENNSYLVANIA", "Maryland",
    "COLORADO", "Massachusetts", "ONTARIO", "Quebec", "Alberta", "VICTORIA", "QUEENSLAND", "BRASIL",
    "SP-SAO PAULO", "PR-CURITIBA", "MG-BELO HORIZONTE", "REPUBLICA ARGENTINA", "URUGUAY",
)  # fmt: skip


@cache
def _fonts_of(family: str) -> list[Path]:
    found = sorted(_DEBIAN_FONTS.glob(f"*/{family}/**/*.?tf"))
    if not found:
        raise SystemExit(f"the {family} fonts are not installed: run `make train-setup`")
    return [path for path in found if not any(word in path.name for word in _HAIRLINE)]


def _general_fonts(rng: Random) -> list[Path]:
    """An everyday family, for lettering that is not a plate's and for plates made in a shop."""
    return _fonts_of(rng.choice(_GENERAL_FAMILIES + ("liberation", "roboto") * 2))


def lettering(text: str, font: Path, size: int) -> np.ndarray:
    """The ink mask of `text`, cut to the ink."""
    face = ImageFont.truetype(font, size)
    image = Image.new("L", (round(face.getlength(text)) + 2 * size, 3 * size))
    ImageDraw.Draw(image).text((size, size // 2), text, 255, face)
    return np.array(image.crop(image.getbbox()))


@cache
def font_face(font: Path) -> Face:
    face = {}
    for character in ALPHABET:
        ink = lettering(character, font, 96)
        if character == "Q":  # its tail hangs below the line, and must not shrink its bowl
            ink = ink[: round(1.07 * len(lettering("O", font, 96)))]
        width = max(2, round(ink.shape[1] * HEIGHT / ink.shape[0]))
        face[character] = cv2.resize(ink, (width, HEIGHT), interpolation=cv2.INTER_AREA)
    return face


@cache
def plate_face(family: str, number: int) -> Face:
    """Variant `number` of a family: "stamped", "shop", "mixed", or the start of a font's name."""
    rng = Random(f"{family} {number}")
    if family == "stamped":
        return stroke_face(rng, HEIGHT)
    if family == "mixed":
        faces = [plate_face(name, rng.randrange(200)) for name in ("stamped", "stamped", "", "")]
        widths = {c: glyph.shape[1] for c, glyph in faces[0].items()}
        return {
            c: rng.choice(faces)[c] if c in "I1" else cv2.resize(rng.choice(faces)[c], (w, HEIGHT))
            for c, w in widths.items()
        }
    if family == "shop":
        fonts = [p for p in _general_fonts(rng) if "Italic" not in p.name or rng.random() < 0.1]
    else:
        fonts = sorted((DATA / "fonts").glob(f"{family}*.?tf"))
    weight = rng.uniform(-0.28, 0.25)
    return {c: _embolden(glyph, weight) for c, glyph in font_face(rng.choice(fonts)).items()}


def _embolden(glyph: np.ndarray, amount: float) -> np.ndarray:
    soft = cv2.GaussianBlur(np.pad(glyph, 3), (0, 0), 1.2) / 255
    ink = (((soft - 0.5 + amount) * 3 + 0.5).clip(0, 1) * 255).astype(np.uint8)
    x, y, w, h = cv2.boundingRect(np.uint8(ink > 60))
    return cv2.resize(ink[y : y + h, x : x + w], (w, HEIGHT)) if w else glyph


@cache
def phrase(number: int) -> np.ndarray:
    """The ink mask of a state name, slogan, dealer's name or telephone number."""
    rng = Random(number)

    def word() -> str:
        pairs = [rng.choice("bcdfghklmnprstvw") + rng.choice("aeiou") for _ in range(4)]
        return "".join(pairs)[: rng.randint(3, 8)]

    words = " ".join(word() for _ in range(rng.randint(1, 3)))
    digits = "".join(rng.choices(string.digits, k=11))
    text = rng.choice([
        rng.choice(_PLACES), rng.choice(_PLACES), words.upper(), words.upper(), words.title(),
        f"www.{word()}.com", f"{digits[:4]} {digits[4:7]} {digits[7:]}",
    ])  # fmt: skip
    return lettering(text, rng.choice(_general_fonts(rng)), 20)
