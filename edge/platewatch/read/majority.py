"""Majority voting over a track, with the competition rule (Ajanthan III-D)."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from platewatch.read.reading import Reading

_COMPETITION = 0.4


def majority(readings: Sequence[Reading]) -> str:
    """Votes at each place, among the readings whose length has the most weight."""
    lengths: dict[int, float] = {}
    for reading in readings:
        lengths[len(reading.text)] = lengths.get(len(reading.text), 0) + reading.weight
    length = max(sorted(lengths), key=lengths.__getitem__)
    voters = [reading for reading in readings if len(reading.text) == length]
    return "".join(
        _winner([(voter.text[place], float(voter.sureness[place])) for voter in voters])
        for place in range(length)
    )


def _winner(votes: list[tuple[str, float]]) -> str:
    """The commonest label; if the next is within 0.4 N of it, whichever is surer on average."""
    counts = Counter(label for label, _ in votes)
    sureness = {label: fmean(p for each, p in votes if each == label) for label in counts}
    modes = sorted(counts, key=lambda label: (-counts[label], -sureness[label], label))[:2]
    if counts[modes[0]] - counts[modes[-1]] <= _COMPETITION * len(votes):
        return max(modes, key=sureness.__getitem__)
    return modes[0]
