from datetime import UTC, date, datetime, timedelta

import pytest

from practice.learning.facts import Fact
from practice.models.attempts import Rating
from practice.models.people import Child
from practice.models.plays import Standing
from practice.services import moves, plays, ratings
from tests.cast import NOW, answer, make_child


def test_attempts_are_numbered_through_a_childs_history(child):
    answer(child, [("3+4", 7), ("9-2", 6)])
    answer(child, [("2+2", None)])
    stored = child.attempts.order_by("number").values_list("number", "given", "right")
    assert list(stored) == [(1, 7, True), (2, 6, False), (3, None, False)]


def test_an_attempt_falls_on_the_childs_own_day(db):
    child = make_child(time_zone="America/Los_Angeles")
    answer(child, [("3+4", 7)], now=datetime(2026, 3, 9, 3, 0, tzinfo=UTC))
    assert child.attempts.get().day == date(2026, 3, 8)


def test_a_write_from_an_out_of_date_copy_of_the_child_loses_nothing(child):
    answer(child, [("1+1", 2)])
    other_tab = Child.objects.select_related("rating").get(pk=child.pk)
    answer(child, [("3+4", 7)])
    answer(other_tab, [("5+2", 7)])
    assert ratings.learner_of(Child.objects.get(pk=child.pk)).first_tries == 3
    assert sorted(child.attempts.values_list("number", flat=True)) == [1, 2, 3]


def test_a_guided_play_moves_no_rating(child):
    answer(child, [("3+4", 7)], standing=Standing.GUIDED)
    assert ratings.learner_of(child).first_tries == 0
    assert ratings.rebuild(child).first_tries == 0


def test_a_rating_from_another_model_version_is_rebuilt_to_the_same_state(child):
    for days in range(3):
        answer(child, [("3+4", 7), ("9-2", 6), ("8+5", 13)], now=NOW + timedelta(days=days))
    before = ratings.learner_of(child)
    Rating.objects.update(model_version=0, state={})
    after = ratings.learner_of(Child.objects.get(pk=child.pk))
    assert after.to_json() == before.to_json()
    assert after.record(Fact.parse("3+4")).secure


@pytest.mark.parametrize(
    ("claimed", "elapsed", "stored"),
    [(2500, 10, 2500), (99_000, 4, 4000), (-1, 4, None), (None, 4, None), (400_000, 900, None)],
)
def test_thinking_time_is_bounded_by_the_servers_clock(claimed, elapsed, stored):
    assert moves.thinking_ms(claimed, since=NOW, now=NOW + timedelta(seconds=elapsed)) == stored


def test_a_child_can_start_only_so_many_plays_in_an_hour(child, monkeypatch):
    monkeypatch.setattr(plays, "PLAYS_AN_HOUR", 2)
    answer(child, [])
    answer(child, [])
    with pytest.raises(plays.TooManyPlays):
        answer(child, [], now=NOW + timedelta(minutes=59))
    assert answer(child, [], now=NOW + timedelta(minutes=61)).pk
