"""From one or many readings of a plate to its text and a calibrated confidence."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from platewatch.config import Stages
from platewatch.formats import ALPHABET, MAX_CHARACTERS, MIN_CHARACTERS, Formats
from platewatch.nets import MODELS, softmax
from platewatch.read.characters import CharacterReader
from platewatch.read.fusion import fuse
from platewatch.read.majority import majority
from platewatch.read.reading import SURE, Reading, log_likelihoods
from platewatch.read.sequence import SequenceReader

VOTERS = "frames", "many frames", "fused", "majority", "cnn", "svms", "in format", "format odds"
CUES = "bias", "margin", "fit", "frames", "agreement", "in format", "legible", "width", "short"
_MAX_PRIOR = 4.0
"""The most, in nats, that formats may favour one text: less than a clear character's lead."""
_RARE = 0.02  # the odds of a text that fits only some seldom seen format
_FLOOR = -12.0  # one bad frame cannot veto a text
_SETTLED = 0.995  # share of the vote
_HOPELESS = -5.0  # log likelihood of the best text
_GUESSERS, _FUSED = 4, 8
_LOOK_ALIKES = str.maketrans("O0I1", "0O1I")


@dataclass(frozen=True)
class Calibration:
    """Fitted on the validation split by `tools.train.calibrate`."""

    voters: np.ndarray
    cues: np.ndarray

    @staticmethod
    @cache
    def shipped(name: str) -> "Calibration":
        table = json.loads((MODELS / "calibration.json").read_text())[name]
        return Calibration(
            np.array([table["voters"][key] for key in VOTERS]),
            np.array([table["cues"][key] for key in CUES]),
        )


@dataclass(frozen=True)
class Ballot:
    """Every voter's score for every candidate text."""

    readings: Sequence[Reading]
    texts: list[str]
    votes: np.ndarray
    """(texts, VOTERS)."""
    ceiling: float
    """The most confidence that any text can have: what shows of a half-hidden plate reads well."""

    def scores(self, weights: np.ndarray) -> np.ndarray:
        prior = self.votes[:, -2:] @ weights[-2:]
        return self.votes[:, :-2] @ weights[:-2] + np.maximum(prior, prior.max() - _MAX_PRIOR)

    def shares(self, weights: np.ndarray) -> list[tuple[int, float]]:
        """Each candidate's index and share, best first; those that differ in O and 0 are one."""
        scores = self.scores(weights)
        shares = softmax(scores).tolist()
        groups: dict[str, tuple[int, float]] = {}
        for i in np.argsort(-scores, kind="stable").tolist():
            key = self.texts[i].replace("O", "0")
            first, share = groups.get(key, (i, 0.0))
            groups[key] = first, share + shares[i]
        return sorted(groups.values(), key=lambda group: -group[1])

    def cues(self, index: int, share: float) -> np.ndarray:
        """What the confidence in one candidate is judged by: see CUES."""
        text, best = self.texts[index], self.readings[0]
        weights = np.array([reading.weight for reading in self.readings]) + 1e-9
        same = [r.text.replace("O", "0") == text.replace("O", "0") for r in self.readings]
        return np.array([
            1,
            _logit(share),
            max(self.votes[index, 0], -6),
            math.log(weights.sum() / weights.max()),
            np.average(same, weights=weights),
            self.votes[index, VOTERS.index("in format")],
            _logit(best.legible),
            math.log(min(best.width_px / len(text), 12) / 8),
            max(0, 5 - len(text)),
        ])  # fmt: skip


@dataclass(frozen=True)
class Verdict:
    candidates: tuple[tuple[str, float], ...] = ()
    """Texts with the probability that each is right, best first; none if nothing was made out."""
    in_format: bool = False
    in_doubt: bool = False
    """Neither settled nor hopeless, so that the costlier voters may help."""

    @property
    def text(self) -> str:
        return self.candidates[0][0] if self.candidates else ""

    @property
    def confidence(self) -> float:
        return self.candidates[0][1] if self.candidates else 0.0


def _logit(p: float) -> float:
    return math.log((p + 1e-4) / (1 - p + 1e-4))


class Judge:
    def __init__(
        self,
        stages: Stages,
        formats: Formats,
        sequence: SequenceReader | None,
        characters: CharacterReader | None,
        medium: str,
    ) -> None:
        """`medium` is "still" or "video"."""
        self._stages, self._formats = stages, formats
        self._sequence, self._characters = sequence, characters
        self._fuses = stages.fusion and medium == "video"  # a still's framings share their noise
        self.name = f"{'default' if sequence else 'classic'} {medium}"

    def glance(self, readings: Sequence[Reading]) -> Verdict:
        """By the quick voters alone."""
        return self._verdict(self.ballot(readings, thorough=False))

    def decide(self, readings: Sequence[Reading], quick: Verdict | None = None) -> Verdict:
        """Asks the costlier voters too, if the readings' `glance` leaves a doubt."""
        quick = quick or self.glance(readings)
        if self._sequence and quick.in_doubt:
            return self._verdict(self.ballot(readings, thorough=True))
        return quick

    def _verdict(self, ballot: Ballot | None) -> Verdict:
        if not ballot:
            return Verdict()
        calibration = Calibration.shipped(self.name)
        (first, share), *others = ballot.shares(calibration.voters)[:3]
        confidence = ballot.ceiling / (1 + math.exp(-ballot.cues(first, share) @ calibration.cues))
        rest = min((1 - confidence) / (1 - share + 1e-9), confidence / share)
        candidates = [(ballot.texts[i], s * rest) for i, s in others if s * rest >= 0.001]
        return Verdict(
            ((ballot.texts[first], confidence), *candidates),
            self._formats.odds(ballot.texts[first]) > 0,
            share < _SETTLED and ballot.votes[:, 0].max() > _HOPELESS,
        )

    def ballot(self, readings: Sequence[Reading], thorough: bool) -> Ballot | None:
        """`thorough` adds the fused crop, and the Hybrid-CNN's and SVMs' second opinion."""
        every = sorted(readings, key=lambda r: -r.weight)
        readings = [r for r in every if r.weight > 1e-6]
        if not readings:
            return None
        fused = self._fused(readings[:_FUSED]) if thorough else None
        voted = majority(readings) if self._stages.majority else readings[0].text
        texts = _candidates(voted, [*filter(None, [fused]), *readings[:_GUESSERS]])
        if not texts:
            return None
        weights = np.array([reading.weight for reading in readings])
        fits = np.maximum(log_likelihoods([*readings, fused or readings[0]], texts), _FLOOR)
        votes = np.zeros((len(texts), len(VOTERS)))
        votes[:, 0] = weights @ fits[:-1] / weights.sum()
        votes[:, 1] = votes[:, 0] * math.log(weights.sum() / weights.max())
        votes[:, 2] = fits[-1] if fused else votes[:, 0]
        votes[:, 3] = [self._stages.majority and len(readings) > 1 and t == voted for t in texts]
        if thorough and self._characters:
            votes[:, 4:6] = self._second_opinions(self._characters, fused or readings[0], texts)
        if self._stages.format_prior:
            odds = np.array([self._formats.odds(text) for text in texts])
            votes[:, 6], votes[:, 7] = odds > 0, np.log1p(odds / _RARE)
        return Ballot(readings, texts, votes, _legibility(every) if self._sequence else 1)

    def _fused(self, readings: Sequence[Reading]) -> Reading | None:
        if not (self._sequence and self._fuses and len(readings) > 1):
            return None
        crops = [reading.crop for reading in readings if reading.crop is not None]
        crop = fuse(crops, [reading.weight for reading in readings])
        return self._sequence.read_crop(crop, readings[0].width_px)

    @staticmethod
    def _second_opinions(reader: CharacterReader, reading: Reading, texts: list[str]) -> np.ndarray:
        """Each text's gain over the reading's own, at the characters that are in doubt."""
        gains = np.zeros((len(texts), 2))
        rivals = [i for i, text in enumerate(texts) if len(text) == len(reading.text)]
        places = np.flatnonzero(reading.sureness < SURE).tolist()
        if rivals and places and (opinions := reader.second_opinion(reading, places)) is not None:
            spelt = [reading.text, *(texts[i] for i in rivals)]
            labels = [[ALPHABET.index(text[place]) for place in places] for text in spelt]
            scores = opinions[:, np.arange(len(places)), labels].sum(2).T
            gains[rivals] = scores[1:] - scores[0]
        return gains


def _legibility(readings: Sequence[Reading]) -> float:
    """The first reading's, unless most of those that show as much say that a part is hidden."""
    peers = [r for r in readings if len(r.text) >= len(readings[0].text)]
    mean = sum(r.weight for r in peers) / sum(r.plainness for r in peers)
    return min(readings[0].legible, 2 * mean)


def _candidates(voted: str, readings: Sequence[Reading]) -> list[str]:
    """The majority's text and its look-alikes, and the best readings' guesses."""
    swaps = [voted[:i] + c.translate(_LOOK_ALIKES) + voted[i + 1 :] for i, c in enumerate(voted)]
    guesses = [text for reading in readings for text in reading.guesses]
    texts = dict.fromkeys([voted, *swaps, *guesses])
    return [text for text in texts if MIN_CHARACTERS <= len(text) <= MAX_CHARACTERS]
