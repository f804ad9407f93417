from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from practice.reports.figures import Band, Tally
from practice.reports.periods import Grain, Period


@pytest.mark.parametrize(
    ("right", "tries", "shown"),
    [
        (199, 200, 99),
        (200, 200, 100),
        (1, 300, 1),
        (0, 10, 0),
        (20, 30, 67),
        (5, 40, 13),
        (9, 9, None),
        (0, 0, None),
    ],
)
def test_a_percentage_is_never_rounded_into_an_untruth(right, tries, shown):
    assert Tally(right, tries).percent == shown


@pytest.mark.parametrize(
    ("right", "tries", "band"),
    [(0, 0, Band.NONE), (0, 9, Band.FEW), (59, 100, Band.WEAK), (6, 10, Band.STEADY), (17, 20, Band.STRONG)],
)
def test_bands_follow_the_legend(right, tries, band):
    assert Tally(right, tries).band is band


def test_the_likely_range_holds_the_rates_that_a_score_test_would_not_reject():
    for rate in Tally(15, 24).likely:
        assert abs(15 / 24 - rate) / (rate * (1 - rate) / 24) ** 0.5 == pytest.approx(1.96)
    assert Tally(3, 3).likely == (pytest.approx(3 / (3 + 1.96**2)), 1)
    assert Tally(0, 3).likely[0] == 0


@settings(max_examples=25)
@given(st.dates(date(2023, 1, 1), date(2029, 1, 1)), st.integers(1, 400), st.sampled_from(Grain))
def test_steps_cover_a_period_once_and_keep_to_the_calendar(last, length, grain):
    period = Period.ending(last, length)
    parts = period.split(grain)
    assert [day for part in parts for day in part.days()] == list(period.days())
    style = {Grain.DAY: "%Y-%m-%d", Grain.WEEK: "%G-%V", Grain.MONTH: "%Y-%m"}[grain]
    names = [{day.strftime(style) for day in part.days()} for part in parts]
    assert sum(map(len, names)) == len(set().union(*names)) == len(parts)
