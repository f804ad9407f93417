from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import checks as benchmark
from practice.reports.change import by_chance, change_of
from practice.reports.figures import Tally
from practice.reports.levels import Level, placed_level


@settings(max_examples=40)
@given(st.lists(st.integers(-6, 6), max_size=8))
def test_the_chance_is_that_of_trying_every_sign(gains):
    totals = [sum(signed) for signed in product(*((gain, -gain) for gain in gains))]
    assert by_chance(gains) == sum(abs(total) >= abs(sum(gains)) for total in totals) / len(totals)


@pytest.mark.parametrize(
    ("pairs", "verdict"),
    [
        ([(10, 20)] * 5, "unclear"),
        ([(10, 20)] * 6, "better"),
        ([(20, 10)] * 6, "worse"),
        ([(0, 25), *[(12, 12)] * 27], "unclear"),
    ],
)
def test_a_change_needs_many_children_to_agree(pairs, verdict):
    assert change_of(pairs, 25).verdict == verdict


def test_the_benchmarks_classes_rise_by_ten_points_and_are_mostly_found():
    false, found, rise = benchmark.run(0.65, None, 20, Random(0))
    assert false <= 15 < 80 <= found
    assert 8.5 < rise < 11.5


@pytest.mark.parametrize(
    ("rights", "level"),
    [((6, 6, 6), 100), ((6, 2, 1), 20), ((1, 0, 0), 10), ((4, 6, 6), 100), ((5, 3, 3), 20)],
)
def test_a_check_places_a_child_at_the_first_level_that_is_not_sound(rights, level):
    levels = (Level.WITHIN_10, Level.WITHIN_20, Level.WITHIN_100)
    assert placed_level({one: Tally(right, 6) for one, right in zip(levels, rights, strict=True)}) == level
