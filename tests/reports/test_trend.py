from datetime import date, timedelta
from random import Random

from practice.reports.first_tries import DayRow
from practice.reports.trend import Verdict, trend_of

EASY, HARD = "Q2+1", "Q8+5"


def history(*days):
    """Each day maps a question to its right first tries and all its first tries."""
    rows = []
    for number, day in enumerate(days):
        asked = "".join(f"{word} " * tries for word, (_, tries) in day.items())
        missed = "".join(f"{word}=0 " * (tries - right) for word, (right, tries) in day.items())
        rows.append(DayRow(date(2026, 3, 2) + timedelta(number), 0, 0, asked=asked, missed=missed))
    return rows


def test_a_clear_rise_is_claimed_with_its_counts():
    trend = trend_of(history(*[{EASY: (15, 25)}] * 2, *[{EASY: (23, 25)}] * 2))
    assert trend.verdict is Verdict.BETTER
    assert (trend.earlier.percent, trend.earlier.answers, trend.later.percent) == (60, 50, 92)
    assert (trend.earlier.period.last, trend.later.period.first) == (date(2026, 3, 3), date(2026, 3, 4))


def test_a_clear_fall_is_told_too():
    assert trend_of(history(*[{EASY: (23, 25)}] * 2, *[{EASY: (15, 25)}] * 2)).verdict is Verdict.WORSE


def test_easier_questions_are_no_improvement():
    hard_days, easy_days = [{EASY: (9, 10), HARD: (45, 90)}] * 2, [{EASY: (81, 90), HARD: (5, 10)}] * 2
    trend = trend_of(history(*hard_days, *easy_days))  # 54% and then 86%, taken raw
    assert (trend.verdict, trend.earlier.percent, trend.later.percent) == (Verdict.UNCLEAR, 70, 70)


def test_improvement_shows_even_when_harder_questions_lower_the_raw_figure():
    before, after = [{EASY: (64, 80), HARD: (6, 20)}] * 2, [{EASY: (19, 20), HARD: (44, 80)}] * 2
    trend = trend_of(history(*before, *after))  # 70% and then 63%, taken raw
    assert (trend.verdict, trend.earlier.percent, trend.later.percent) == (Verdict.BETTER, 55, 75)


def test_own_sums_and_photos_play_no_part():
    before, after = {EASY: (14, 20), "P2+1": (5, 40)}, {EASY: (14, 20), "O2+1": (40, 40), "P2+1": (40, 40)}
    trend = trend_of(history(before, before, after, after))
    assert (trend.verdict, trend.later.answers) == (Verdict.UNCLEAR, 40)


def test_nothing_is_compared_on_few_answers_few_days_or_different_skills():
    assert trend_of(history(*[{EASY: (2, 14)}] * 2, *[{EASY: (14, 14)}] * 2)) is None
    assert trend_of(history({EASY: (20, 100)}, {EASY: (99, 100)})) is None
    assert trend_of(history(*[{HARD: (10, 50)}] * 2, *[{EASY: (50, 50)}] * 2)) is None


def test_luck_is_seldom_taken_for_a_change():
    rng = Random(1)

    def day():
        return {
            word: (sum(rng.random() < p for _ in range(10)), 10) for word, p in ((EASY, 0.85), (HARD, 0.6))
        }

    verdicts = [trend_of(history(*(day() for _ in range(8)))).verdict for _ in range(300)]
    assert verdicts.count(Verdict.UNCLEAR) >= 291
