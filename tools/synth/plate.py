"""Flat, grey licence plates: national layouts, small print, frames, bolts and dirt."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from platewatch.formats import GAPS, ShapeName
from platewatch.geometry import Box, quad_of
from tools.synth.faces import HEIGHT, Face, phrase, plate_face
from tools.synth.marks import blot, picture, separator, shield, side_mark
from tools.synth.paint import cloud, paint
from tools.synth.texts import free_text, issued_text, split_rows, with_look_alike

_ANY = "stamped", "stamped", "mixed", "", "shop"
# region, its share of the plates, their shapes, their typefaces
_STYLES: list[tuple[str, int, tuple[ShapeName, ...], tuple[str, ...]]] = [
    ("uk", 5, ("long",) * 7 + ("two-row",), ("Forecourt",) * 4 + ("stamped",)),
    ("eu", 25, ("long",) * 12 + ("medium", "two-row"), ("GL-", "Alte", "DIN", *_ANY)),
    ("us", 31, ("short",), ("stamped",) * 5 + ("mixed", "mixed", "Barlow", "Roadgeek", "")),
    ("ca", 3, ("short",), ("stamped", "stamped", "mixed", "")),
    ("br", 7, ("medium",) * 9 + ("two-row",), ("Forecourt",) * 4 + ("GL-", "stamped", "DIN")),
    ("mercosur", 3, ("medium",) * 6 + ("two-row",), ("GL-", "GL-", "stamped")),
    ("in", 11, ("long",) * 5 + ("medium", "two-row"), ("shop", "shop", "Alte", "DIN", *_ANY)),
    ("lk", 2, ("long", "two-row"), ("GL-", "stamped")),
    ("tw", 4, ("short", "medium"), _ANY),
    ("vn", 12, ("two-row",) * 3 + ("long",), ("stamped", "stamped", "mixed", "DIN", "GL-")),
    ("ru", 4, ("long",), ("stamped", "stamped", "Alte", "DIN", "mixed")),
    ("au", 3, ("medium", "short"), _ANY),
    ("", 17, ("long", "medium", "medium", "short", "two-row"), ("shop", "shop", "GL-", *_ANY)),
]
# width in pixels, range of aspect, range of a row's height as a share of the plate's
_SIZES = {
    "long": (208, (3.9, 5.0), (0.58, 0.78)),
    "medium": (180, (2.6, 3.4), (0.46, 0.68)),
    "short": (160, (1.9, 2.2), (0.4, 0.56)),
    "two-row": (124, (1.15, 2.0), (0.32, 0.42)),
}
_VARIANTS = {"stamped": 1500, "mixed": 600, "shop": 500, "": 200}
_MARGIN = 12  # room for a frame


@dataclass(frozen=True)
class Plate:
    image: np.ndarray
    """Grey and alpha, (height, width, 2)."""
    quad: np.ndarray
    shape: ShapeName
    rows: tuple[str, ...]
    characters: tuple[Box, ...]

    @property
    def text(self) -> str:
        return "".join(self.rows)


def random_plate(rng: Random, shape: ShapeName | None = None) -> Plate:
    styles = [style for style in _STYLES if shape is None or shape in style[2]]
    region, _, shapes, families = rng.choices(styles, [style[1] for style in styles])[0]
    vanity = not region or rng.random() < 0.1
    text = free_text(rng) if vanity else issued_text(rng, region)
    if rng.random() < 0.08:
        text = with_look_alike(rng, text)
    family = rng.choice(families)
    face = plate_face(family, rng.randrange(_VARIANTS.get(family, 80)))
    inverted = rng.random() < (0.14 if region else 0.4)
    uneven = not vanity and region == "ru"
    return draw_plate(rng, text, shape or rng.choice(shapes), face, inverted, uneven)


def draw_plate(
    rng: Random, text: str, shape: ShapeName, face: Face, inverted: bool, uneven: bool
) -> Plate:
    """`text` may hold gaps; `inverted` is light on dark; `uneven` has characters of two sizes."""
    width, aspects, row_shares = _SIZES[shape]
    height = round(width / rng.uniform(*aspects))
    paper = rng.randint(150, 250)
    ink = round(paper * rng.choice([rng.uniform(0.03, 0.3), rng.uniform(0.1, 0.6)]))
    if inverted:
        paper, ink = ink, paper
    image = np.full((height, width), paper, np.uint8)
    if shape == "short" and rng.random() < 0.55:
        _scenery(rng, image, ink)
    left, right = _sides(rng, image, shape, ink)
    dainty = rng.random() < 0.05
    row_px = height * rng.uniform(*row_shares) * (rng.uniform(0.6, 0.85) if dainty else 1)
    if shape == "two-row":
        rows = split_rows(text)
        between = (height - 2 * row_px) * rng.uniform(0.2, 0.4)
        tops = [(height - between) / 2 - row_px, (height + between) / 2]
    else:
        rows = [text]
        spare = height - row_px
        tops = [spare * (rng.uniform(0.42, 0.58) if shape == "long" else rng.uniform(0.35, 0.76))]
        _small_print(rng, image, tops[0], tops[0] + row_px, ink)
    squeeze = rng.uniform(0.8, 1.25)
    slant = rng.uniform(0.1, 0.3) if rng.random() < 0.04 else 0
    characters = []
    for row, top in zip(rows, tops, strict=True):
        mask, spans = set_row(rng, row, face)
        if uneven:
            _shrink_letters_and_suffix(rng, mask, row, spans)
        if slant:
            mask, spans = _italicise(mask, spans, slant)
        wide = min(mask.shape[1] * row_px / HEIGHT * squeeze, right - left)
        if shape != "two-row" and len(spans) >= 6 and not dainty and rng.random() < 0.7:
            wide = (right - left) * rng.uniform(0.92, 1)
        elif shape == "two-row" and len(spans) >= 4 and rng.random() < 0.5:
            wide = (right - left) * rng.uniform(0.8, 1)
        x, y = round(left + (right - left - wide) * rng.triangular(0.2, 0.8)), round(top)
        w, h = round(wide), round(row_px)
        if rng.random() < 0.35:  # the light and shade of embossing
            paint(image, mask, (x + rng.choice([-1, 1]), y + 1, w, h), rng.randint(0, 255), 0.5)
        paint(image, mask, (x, y, w, h), ink)
        scale = w / mask.shape[1]
        for character, (a, b) in zip((c for c in row if c not in GAPS), spans, strict=True):
            if character == "Q" and rng.random() < 0.5:
                _hang_tail(rng, image, (x + a * scale, y, b * scale, h), ink)
        characters += [(_MARGIN + x + a * scale, _MARGIN + y, b * scale, h) for a, b in spans]
    _wear(rng, image, paper, ink)
    return Plate(
        _mount(rng, image, shape),
        quad_of((_MARGIN, _MARGIN, width, height)),
        shape,
        tuple("".join(c for c in row if c not in GAPS) for row in rows),
        tuple(characters),
    )


def set_row(rng: Random, row: str, face: Face) -> tuple[np.ndarray, list[tuple[int, int]]]:
    """The row's ink mask, and each character's left edge and width in it."""
    spacing = rng.randint(1, 7)
    cell = face["8"].shape[1] if rng.random() < 0.6 else 0  # most dies have one pitch
    gap_px = rng.choice([0, rng.randint(5, 14), rng.randint(8, 24), rng.randint(10, 36)])
    mask = np.zeros((HEIGHT, 70 * len(row)), np.uint8)
    x, spans = 0, []
    for character in row:
        if character in GAPS:
            separator(rng, mask[:, x : x + gap_px], character)
            x += gap_px + (spacing if gap_px else 0)
            continue
        glyph = face[character]
        advance = max(cell, glyph.shape[1])
        start = x + (advance - glyph.shape[1]) // 2
        mask[:, start : start + glyph.shape[1]] = glyph
        spans.append((start, glyph.shape[1]))
        x += advance + spacing
    return mask[:, : x - spacing], spans


def _italicise(
    mask: np.ndarray, spans: list[tuple[int, int]], slant: float
) -> tuple[np.ndarray, list[tuple[int, int]]]:
    lean = round(slant * HEIGHT)
    matrix = np.array([[1, -slant, lean], [0, 1, 0]])
    leaning = cv2.warpAffine(mask, matrix, (mask.shape[1] + lean, HEIGHT))
    return leaning, [(x + lean // 2, w) for x, w in spans]


def _hang_tail(rng: Random, image: np.ndarray, box: Box, ink: int) -> None:
    """A glyph's mask ends at the baseline, where many a Q's tail does not."""
    x, y, w, h = box
    start = round(x + w * rng.uniform(0.45, 0.65)), round(y + 0.9 * h)
    end = round(x + w * rng.uniform(0.7, 1)), round(y + h * rng.uniform(1.03, 1.14))
    cv2.line(image, start, end, ink, max(1, round(h / 12)), cv2.LINE_AA)


def _shrink_letters_and_suffix(
    rng: Random, mask: np.ndarray, row: str, spans: list[tuple[int, int]]
) -> None:
    """Short letters on the baseline; and the last group raised, in a box over a flag."""
    text = [c for c in row if c not in GAPS]
    suffix = len(text) - len(row.rsplit(" ", 1)[-1])
    short = round(HEIGHT * rng.uniform(0.72, 0.82))
    mask[:, sum(spans[suffix - 1]) : spans[suffix][0]] = 0
    mask[:, (sum(spans[suffix - 1]) + spans[suffix][0]) // 2] = 255
    for i, (x, w) in enumerate(spans):
        if i >= suffix or text[i].isalpha():
            glyph = mask[:, x : x + w].copy()
            mask[:, x : x + w] = 0
            paint(
                mask,
                glyph,
                (x + w * 0.05, 0 if i >= suffix else HEIGHT - short, w * 0.9, short),
                255,
            )
    left = spans[suffix][0]
    paint(
        mask,
        phrase(rng.randrange(3000)),
        (left, short + 2, mask.shape[1] - left, HEIGHT - short - 2),
        220,
    )


def _scenery(rng: Random, image: np.ndarray, ink: int) -> None:
    """Skies, mountains and watermarks behind the text."""
    height, width = image.shape
    shade = cloud(rng, (width, height), rng.choice([2, 3, 6, 14]), -150, 255)
    paint(image, shade, (0, 0, width, height), ink, rng.uniform(0.1, 0.45))
    for _ in range(rng.randint(0, 2)):
        w, h = rng.randint(25, 90), rng.randint(20, 60)
        box = rng.randint(0, width - w), rng.randint(0, height - h), w, h
        paint(image, rng.choice([blot, picture])(rng), box, ink, rng.uniform(0.15, 0.55))


def _sides(rng: Random, image: np.ndarray, shape: ShapeName, ink: int) -> tuple[float, float]:
    """Draws the rim, country strips and side emblems; gives the span left for the text."""
    height, width = image.shape
    left, right = width * rng.uniform(0.025, 0.07), width * rng.uniform(0.93, 0.975)
    luck = rng.random()
    if luck < {"long": 0.55, "medium": 0.12, "short": 0, "two-row": 0.1}[shape]:
        strip = round(width * rng.uniform(0.06, 0.095))
        tone = rng.choice([rng.randint(30, 130), rng.randint(30, 230)])
        for x in [0, width - strip][: 1 + (rng.random() < 0.2)]:
            image[:, x : x + strip] = tone
            mark = 230 if tone < 140 else 50
            if rng.random() < 0.3:  # a coat of arms or flag on the bare plate
                image[:, x : x + strip], mark = image[height // 2, width // 2], ink
                paint(image, shield(rng), (x + 3, height * 0.15, strip - 4, height * 0.4), ink)
            else:
                cv2.circle(image, (x + strip // 2, height // 3), strip // 3, (tone + mark) // 2, 1)
            code = phrase(rng.randrange(3000))[:, : rng.randint(12, 36)]
            paint(image, code, (x + 2, height * 0.62, strip - 4, height * 0.22), mark)
            left, right = (left + strip, right) if x == 0 else (left, right - strip)
    elif luck > {"long": 0.93, "medium": 0.88, "short": 0.72, "two-row": 1}[shape]:
        for on_left in rng.choice([[True], [True], [True], [False], [True, False]]):
            wide = width * rng.uniform(0.06, 0.25 if on_left else 0.11)
            box = (left if on_left else right - wide), height * 0.28, wide, height * 0.5
            paint(image, side_mark(rng, wide < 0.12 * width), box, ink, rng.uniform(0.5, 1))
            left, right = (left + wide + 2, right) if on_left else (left, right - wide - 2)
    if rng.random() < 0.55:
        inset = rng.randint(0, 7 if shape == "short" else 2)
        left, right = max(left, inset + 2), min(right, width - inset - 2)
        corner = width - 1 - inset, height - 1 - inset
        cv2.rectangle(image, (inset, inset), corner, ink, rng.randint(1, 2))
    return left, right


def _small_print(rng: Random, image: np.ndarray, top: float, bottom: float, ink: int) -> None:
    """State names, slogans and stickers above and below the text."""
    height, width = image.shape
    for start, end in ((2, top - 1), (bottom + 1, height - 2)):
        room = end - start
        if room < 6 or rng.random() < 0.15:
            continue
        tone = ink
        if rng.random() < 0.25:
            image[round(start) : round(end) - 1] = band = rng.randint(20, 220)
            tone = 235 if band < 130 else 30
        w, h = width * rng.uniform(0.3, 0.8), room * rng.uniform(0.5, 0.9)
        box = (width - w) / 2, start + (room - h) / 2, w, h
        paint(image, phrase(rng.randrange(3000)), box, tone, rng.uniform(0.5, 1))
        for x in (4, width - 26):
            if room > 11 and rng.random() < 0.35:
                image[round(start) + 1 : round(end) - 1, x : x + 22] = rng.randint(30, 240)
                code = phrase(rng.randrange(3000))[:, :30]
                paint(image, code, (x + 2, start + 3, 18, room - 6), rng.choice([20, 230]))


def _wear(rng: Random, image: np.ndarray, paper: int, ink: int) -> None:
    height, width = image.shape
    if rng.random() < 0.6:
        x, y = rng.uniform(0.05, 0.3), rng.choice([0.1, 0.12, 0.12, 0.5])
        radius, tone = rng.randint(1, 3), rng.choice([ink, paper, rng.randint(0, 255)])
        for u, v in [(x, y), (1 - x, y), (x, 1 - y), (1 - x, 1 - y)][: rng.choice([2, 4])]:
            cv2.circle(image, (round(u * width), round(v * height)), radius, tone, -1)
    for tone in (paper, ink):  # worn paint, then dirt
        if rng.random() < 0.25:
            stains = cloud(rng, (width, height), rng.choice([4, 10, 30]), -300, 255)
            paint(image, stains, (0, 0, width, height), tone, rng.uniform(0.2, 0.7))


def _mount(rng: Random, image: np.ndarray, shape: ShapeName) -> np.ndarray:
    """Adds a holder or dealer's frame to half of the plates, and the alpha channel."""
    height, width = image.shape
    grey = cv2.copyMakeBorder(image, *[_MARGIN] * 4, cv2.BORDER_REPLICATE)
    alpha = np.zeros_like(grey)
    side, below = 0, 0
    if rng.random() < 0.5:
        side, below = rng.randint(1, 6), rng.randint(2, _MARGIN - 1)
        tone = rng.choice([rng.randint(5, 60), rng.randint(5, 60), rng.randint(60, 240)])
        cover = rng.randint(0, 9) if shape == "short" else rng.randint(0, 1)
        grey[:] = tone
        window = image[cover : height - cover]
        grey[_MARGIN + cover : _MARGIN + height - cover, _MARGIN:-_MARGIN] = window
        if below + cover > 6 and rng.random() < 0.7:
            box = (
                _MARGIN + width * 0.15,
                _MARGIN + height - cover + 1,
                width * 0.7,
                below + cover - 3,
            )
            paint(grey, phrase(rng.randrange(3000)), box, 230 if tone < 130 else 20)
    alpha[_MARGIN - side : _MARGIN + height + below, _MARGIN - side : _MARGIN + width + side] = 255
    return cv2.merge([grey, alpha])
