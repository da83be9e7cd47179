import itertools
from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from platewatch.config import Stages
from platewatch.formats import ALPHABET, Formats
from platewatch.read.characters import evidence
from platewatch.read.decide import Judge
from platewatch.read.majority import majority
from platewatch.read.reading import BLANK, Reading, log_likelihoods, spelt

texts = st.text(ALPHABET.replace("O", ""), min_size=4, max_size=10)


def table(text, sure=0.9999):
    rows = np.full((len(text), BLANK + 1), (1 - sure) / BLANK)
    rows[np.arange(len(text)), [ALPHABET.index(c) for c in text]] = sure
    return rows


def reading(text, sure=0.9999):
    return Reading(spelt(table(text, sure)), 1, 1, 100)


def judge(*regions):
    return Judge(Stages(), Formats(regions), None, None, "video")


@given(st.integers(0, 10**6), st.integers(2, 5))
def test_likelihoods_are_the_sum_over_every_path(seed, steps):
    lattice = np.zeros((steps, BLANK + 1))
    lattice[:, [1, 2, BLANK]] = 0.1 + 0.7 * np.random.default_rng(seed).dirichlet([1, 1, 1], steps)
    totals = defaultdict(float)
    for path in itertools.product([1, 2, BLANK], repeat=steps):
        text = "".join(ALPHABET[i] for i, _ in itertools.groupby(path) if i != BLANK)
        totals[text] += lattice[range(steps), path].prod()
    del totals[""]
    fits = log_likelihoods([Reading(lattice, 1, 1, 100), reading("1212121")], list(totals))
    assert np.exp(fits[0]) == pytest.approx(list(totals.values()))


@given(texts, st.sampled_from([(), ("uk",), ("us", "in")]))
def test_no_format_rewrites_a_clear_text(text, regions):
    assert judge(*regions).decide([reading(text)] * 3).text == text


@given(texts, st.data())
def test_a_few_readings_of_other_lengths_are_outvoted_in_any_order(text, data):
    place = data.draw(st.integers(0, len(text) - 1))
    slips = [text[:place] + text[place + 1 :], text[:place] + "X" + text[place:]]
    readings = data.draw(st.permutations([reading(t) for t in [text] * 6 + slips]))
    verdict = judge().decide(readings)
    assert verdict.text == majority(readings) == text
    chances = [chance for _, chance in verdict.candidates]
    assert sum(chances) <= 1 + 1e-6 and chances[0] == max(chances)


def test_the_format_settles_a_toss_up():
    rows = table("AB21CDE") * 0.4 + table("AB2ICDE") * 0.6
    assert judge().decide([Reading(spelt(rows), 1, 1, 100)]).text == "AB21CDE"


def test_a_split_vote_is_not_sure():
    assert judge().decide([reading("AB12CDE"), reading("AB12CDF")] * 4).confidence < 0.7


@pytest.mark.parametrize(("commoner", "winner"), [(7, "A8"), (8, "AB")])
def test_the_competition_rule(commoner, winner):
    """Of ten votes, a lead of four is a competition, which the surer label wins."""
    assert (
        majority([reading("AB", 0.6)] * commoner + [reading("A8", 0.9)] * (10 - commoner)) == winner
    )


def test_the_product_prefers_a_whole_plate_to_a_part_railings_or_clutter():
    rivals = table("AB1", 0.95), table("IIIIIIIII", 0.99), table("AB12CDE", 0.4)
    assert evidence(table("AB12CDE", 0.9)) > max(map(evidence, rivals))
