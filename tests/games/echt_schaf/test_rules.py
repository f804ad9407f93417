from collections import Counter
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from practice.games.echt_schaf import KINDS, PHOTOS, deal, longest_run, show_rows
from tests.games.echt_schaf.piles import FAULTLESS, WITH_MISTAKES

seeds = st.integers(0, 2**62)
piles = st.builds(lambda seed, size: deal(60, seed)[:size], seeds, st.integers(0, 60))


def clash(a, b):
    return a.sheep == b.sheep or a.colour == b.colour


@given(seeds)
def test_every_deal_shows_each_sheep_and_each_colour_15_times(seed):
    photos = deal(60, seed)
    assert Counter(photos) == Counter(PHOTOS)
    assert list(Counter(photo.sheep for photo in photos).values()) == [15] * 4
    assert list(Counter(photo.colour for photo in photos).values()) == [15] * 4
    assert sorted(Counter(photos).values()) == [3] * 4 + [4] * 12


@given(seeds)
def test_the_small_table_has_one_photo_of_each_kind(seed):
    photos = deal(16, seed)
    assert len(photos) == len(set(photos)) == 16


def test_a_seed_deals_the_same_for_ever():
    assert " ".join(map(str, deal(60, 1)[:3])) == "shaun:green shirley:red shaun:red"
    assert deal(60, 2) != deal(60, 1)


def test_rows_of_3_6_3_and_5_score_6():
    rows = show_rows(WITH_MISTAKES)
    assert [len(row) for row in rows] == [3, 6, 3, 5]
    reasons = [(row.same_sheep, row.same_colour) for row in rows]
    assert reasons == [(False, False), (True, False), (False, True), (True, True)]
    assert longest_run(rows) == 6


def test_the_small_table_can_be_cleared_without_a_mistake():
    assert set(FAULTLESS) == set(KINDS)
    assert longest_run(show_rows(FAULTLESS)) == 16


@given(piles)
def test_rows_keep_the_order_and_break_exactly_at_the_mistakes(pile):
    rows = show_rows(pile)
    assert tuple(photo for row in rows for photo in row) == pile
    assert not any(clash(a, b) for row in rows for a, b in pairwise(row))
    for before, row in pairwise(rows):
        a, b = before.photos[-1], row.photos[0]
        assert clash(a, b)
        assert (row.same_sheep, row.same_colour) == (a.sheep == b.sheep, a.colour == b.colour)


@given(piles)
def test_the_score_is_the_longest_stretch_without_a_mistake(pile):
    marks = "".join("|" if clash(a, b) else "." for a, b in pairwise(pile))
    assert longest_run(show_rows(pile)) == (max(map(len, marks.split("|"))) + 1 if pile else 0)
