"""One look at a plate, from either reader, and the arithmetic of its character probabilities."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import itemgetter

import numpy as np

from platewatch.formats import ALPHABET, MAX_CHARACTERS

BLANK = len(ALPHABET)
SURE = 0.98  # a character this likely needs no second look
_BEAM, _OPTIONS = 10, 4
_MIN_OPTION = 0.002


@dataclass(frozen=True, eq=False)
class Reading:
    lattice: np.ndarray
    """(steps, alphabet and blank) probabilities. As in CTC, a text is what a path through the steps
    spells once repeats and then blanks are dropped, so one lattice holds texts of many lengths."""
    plate: float
    """The probability that this is a plate at all."""
    legible: float
    """The probability that it is a plate whose text can be made out."""
    width_px: float
    crop: np.ndarray | None = None
    """The sequence reader's input."""
    outline: np.ndarray | None = None
    """The plate's corners as its characters place them, where they were cut one by one."""

    @cached_property
    def steps(self) -> np.ndarray:
        """The lattice with each run of sure blanks cut to one."""
        busy = self.lattice[:, BLANK] < 1 - _MIN_OPTION
        return self.lattice[busy | np.append(True, busy[:-1])]

    @cached_property
    def peaks(self) -> list[int]:
        """The step at which each character of `text` is surest."""
        best, sureness = self.lattice.argmax(1).tolist(), self.lattice.max(1).tolist()
        runs = itertools.groupby(range(len(best)), best.__getitem__)
        return [max(run, key=sureness.__getitem__) for label, run in runs if label != BLANK]

    @cached_property
    def text(self) -> str:
        """The likeliest path's."""
        return "".join(ALPHABET[i] for i in self.lattice[self.peaks].argmax(1))

    @cached_property
    def sureness(self) -> np.ndarray:
        """The probability of each character of `text`, with O and 0 taken as one."""
        rows = self.lattice[self.peaks]
        either = rows[:, ALPHABET.index("O")] + rows[:, ALPHABET.index("0")]
        return np.maximum(rows[:, :BLANK].max(1), either)

    @cached_property
    def weight(self) -> float:
        """Its say in a track's vote."""
        return self.legible * self.plainness

    @cached_property
    def plainness(self) -> float:
        """How well the characters that show can be seen: wide, clear ones best."""
        if not self.peaks:
            return 0.0
        # A character that is half there is a doubt too, though the text leaves it out.
        blanks = self.lattice[:, BLANK]
        clarity = float(self.sureness.prod() * blanks[blanks > 0.5].prod()) ** (1 / len(self.peaks))
        return clarity**3 * min(self.width_px / 100, 1.2) ** 2

    @cached_property
    def guesses(self) -> list[str]:
        """The likeliest texts, best first, by beam search."""
        beam = {("", BLANK): 1.0}
        labels = np.argsort(-self.steps, 1)[:, :_OPTIONS]
        chances = np.take_along_axis(self.steps, labels, 1)
        for step in zip(labels.tolist(), chances.tolist(), strict=True):
            options = list(zip(*step, strict=True))
            ranked = sorted(beam.items(), key=itemgetter(1), reverse=True)[:_BEAM]
            floor = _MIN_OPTION * ranked[0][1] * step[1][0]
            beam = defaultdict(float)
            for (text, last), chance in ranked:
                for i, p in options:
                    if chance * p < floor:
                        break
                    beam[text if i in (BLANK, last) else text + ALPHABET[i], i] += chance * p
        texts = (text for text, _ in sorted(beam, key=beam.__getitem__, reverse=True)[:_BEAM])
        return [t for t in dict.fromkeys(texts) if 0 < len(t) <= MAX_CHARACTERS]


def spelt(characters: np.ndarray) -> np.ndarray:
    """The lattice of separately cut characters, each a row over the alphabet and blank."""
    lattice = np.zeros((2 * len(characters) + 1, BLANK + 1), np.float32)
    lattice[::2, BLANK] = 1
    lattice[1::2] = characters
    return lattice


def log_likelihoods(readings: Sequence[Reading], texts: Sequence[str]) -> np.ndarray:
    """(readings, texts): CTC's forward sum over every alignment of each text with each lattice."""
    lattices = np.zeros((max(len(r.steps) for r in readings), BLANK + 1, len(readings)))
    lattices[:, BLANK] = 1
    for i, reading in enumerate(readings):
        lattices[: len(reading.steps), :, i] = reading.steps
    states = np.full((2 * max(map(len, texts)) + 1, len(texts)), BLANK)
    for i, text in enumerate(texts):
        states[1 : 2 * len(text) : 2, i] = [ALPHABET.index(c) for c in text]
    may_skip = (states[2:] != states[:-2])[..., None].astype(float)
    forward = np.zeros((*states.shape, len(readings)))
    forward[0] = 1
    for step in lattices:
        reached = forward.copy()
        reached[1:] += forward[:-1]
        reached[2:] += forward[:-2] * may_skip
        forward = reached * step[states]
    ends, each = 2 * np.array([len(text) for text in texts]), np.arange(len(texts))
    return np.log(forward[ends, each] + forward[ends - 1, each] + 1e-30).T


@lru_cache(maxsize=1024)
def edit_distance(a: str, b: str) -> int:
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        above, row = row, [i]
        for j, y in enumerate(b):
            row.append(min(above[j] + (x != y), above[j + 1] + 1, row[j] + 1))
    return row[-1]
