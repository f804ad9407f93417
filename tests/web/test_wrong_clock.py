"""What was stored under a clock a year ahead does no harm once the clock is right again."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.compat.latest_days import latest_days
from practice.learning.facts import Fact
from practice.services import plays, ratings, signin
from tests.cast import answer, client_for, empty_play


@pytest.fixture
def now():
    return timezone.now()


@pytest.fixture
def ahead(now):
    return now + timedelta(days=365)


def test_the_dashboard_stays_on_today(teacher, classroom, child, classmate, now, ahead):
    answer(classmate, [("3+4", 7), ("2+2", 5)], now=now)
    answer(child, [("3+4", 7)], now=ahead)
    page = client_for(teacher).get(reverse("reports:classroom", args=[classroom.public_id]))
    report = page.context["report"]
    assert report.period.last == classroom.day_of(now)
    assert (report.tally.right, report.tally.tries) == (1, 2)


def test_a_childs_latest_days_end_today(child, now, ahead):
    answer(child, [("3+4", 7)], now=ahead)
    answer(child, [("3+4", 7)], now=now)
    assert [one.day for one in latest_days(child, 5)] == [child.day_of(now)]


def test_play_carries_on_with_the_game_that_was_really_begun_last(child, now, ahead):
    _, last = (empty_play(child, "sheepless", now=moment) for moment in (ahead, now))
    assert plays.unfinished(child, "sheepless") == last


def test_games_from_the_future_do_not_use_up_this_hour(child, now, ahead, monkeypatch):
    monkeypatch.setattr(plays, "PLAYS_AN_HOUR", 1)
    answer(child, [], now=ahead)
    answer(child, [], now=now)
    with pytest.raises(plays.TooManyPlays):
        answer(child, [], now=now)


def test_a_fact_can_still_become_secure(child, now, ahead):
    answer(child, [("3+4", 6)], now=ahead)
    for day in (2, 1, 0):
        answer(child, [("3+4", 7)], now=now - timedelta(days=day))
    assert ratings.learner_of(child).record(Fact.parse("3+4")).secure


def test_locked_pictures_do_not_stay_locked_for_a_year(child, now, ahead):
    membership = child.memberships.get()
    for _ in range(signin.TRIES):
        signin.try_pictures(membership, tapped=["no"], now=ahead)
    assert membership.is_locked(ahead)
    assert signin.try_pictures(membership, tapped=membership.pictures.split(), now=now) == "right"
