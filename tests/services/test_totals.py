from datetime import timedelta
from random import Random

import pytest

from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.tries import Help, Source, Try
from practice.models.attempts import Rating
from practice.models.people import Child
from practice.models.plays import Standing
from practice.services import assignments, attempts, ratings, standings, totals
from tests.cast import NOW, answer, empty_play, make_child

KEYS = ("3+4", "9-2", "2+7:second", "6x7", "12/4:first", "37+8", "5+0")


def stored(child):
    rows = child.day_totals.order_by("day").values()
    return [{name: value for name, value in row.items() if name != "id"} for row in rows]


def figures(child):
    child = Child.objects.get(pk=child.pk)
    learner = ratings.learner_of(child)
    return learner.first_tries, list(child.day_totals.order_by("day").values_list("right", "first_tries"))


@pytest.mark.parametrize("seed", range(3))
def test_a_rebuild_gives_exactly_the_running_totals(db, seed):
    rng, child, now = Random(seed), make_child(time_zone="America/Los_Angeles"), NOW
    for number in range(8):
        standing = Standing.GUIDED if number == 3 else Standing.COUNTED
        play = empty_play(child, standing=standing, now=now)
        # Moving west takes the local day backwards.
        child.time_zone = rng.choice(["Pacific/Auckland", "America/Los_Angeles"])
        for question in range(8):
            fact, source = Fact.parse(rng.choice(KEYS)), rng.choice(list(Source))
            given = rng.choice([*[fact.answer] * 4, fact.answer + 1, None])
            for try_number, said in enumerate([given] if given == fact.answer else [given, fact.answer], 1):
                now += timedelta(hours=rng.choice([0, 0, 0, 9]))
                one = Try(question, try_number, fact, said, source, rng.choice([Help.NONE, Help.NUDGE]))
                attempts.record(child, play, tries=[(one, rng.choice([None, 0, 2500]))], now=now)
    running, learner = stored(child), ratings.learner_of(child)
    assert sum(row["first_tries"] for row in running) == 56
    assert ratings.rebuild(child).to_json() == learner.to_json()
    assert stored(child) == running


def test_an_answer_updates_the_totals_in_one_query(child, django_assert_num_queries):
    tries = [(Try(1, 1, Fact.parse("3+4"), 7, Source.ASKED), 900)]
    learner = ratings.learner_of(child)
    for _ in range(2):
        with django_assert_num_queries(1):
            totals.add(child, (NOW.date(), tries, learner))
    assert child.day_totals.get().first_tries == 2


def test_totals_of_another_version_are_rebuilt(child):
    answer(child, [("3+4", 7), ("9-2", 6)])
    child.day_totals.update(right=99)
    Rating.objects.update(model_version=ratings.VERSION - 1)
    assert figures(child) == (2, [(1, 2)])


def test_erased_attempts_leave_no_total_behind(child):
    old = answer(child, [("3+4", 7)], now=NOW - timedelta(days=400))
    answer(child, [("9-2", 6), ("1+1", 2)])
    old.delete()
    ratings.rebuild(child)
    assert figures(child) == (2, [(1, 2)])


def test_a_play_can_be_left_out_and_put_back(child):
    answer(child, [("3+4", 7), ("9-2", 6)])
    helped = answer(child, [("8+5", 13), ("6+6", 12), ("9-2", 7)])
    before = stored(child), ratings.learner_of(child).to_json()
    assert standings.set_counted(helped, counts=False)
    assert figures(child) == (2, [(1, 2)])
    assert not standings.set_counted(helped, counts=False)
    assert standings.set_counted(helped, counts=True)
    child.refresh_from_db()
    assert (stored(child), ratings.learner_of(child).to_json()) == before


def test_leaving_a_play_out_takes_it_from_its_assignment_too(classroom, child):
    assignment = assignments.create_for_focus(classroom, Focus(["doubles"]), None, now=NOW)
    answer(child, [("2+2", 4)], assignment=assignment)
    helped = answer(child, [("3+3", 6), ("4+4", 8)], assignment=assignment)
    standings.set_counted(helped, counts=False)
    assert child.progress.get().count == 1
    standings.set_counted(helped, counts=True)
    assert child.progress.get().count == 3


def test_a_guided_play_cannot_be_made_to_count(child):
    guided = answer(child, [("3+4", 7)], standing=Standing.GUIDED)
    assert not standings.set_counted(guided, counts=True)
    assert figures(child) == (0, [])


@pytest.mark.parametrize("answers_first", [False, True])
def test_dying_before_the_rebuild_leaves_nothing_untrue(child, monkeypatch, answers_first):
    answer(child, [("3+4", 7)])
    helped = answer(child, [("8+5", 13), ("6+6", 12)])

    def die(child):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(ratings, "rebuild", die)
        standings.set_counted(helped, counts=False)
    if answers_first:
        answer(child, [("9-2", 6)])  # from a copy of the child read before the play was left out
    assert figures(child) == ((2, [(1, 2)]) if answers_first else (1, [(1, 1)]))


def test_an_answer_to_a_play_that_was_just_left_out_does_not_count(child):
    play = answer(child, [("3+4", 7)])
    standings.set_counted(type(play).objects.get(pk=play.pk), counts=False)
    attempts.record(child, play, tries=[(Try(9, 1, Fact.parse("2+2"), 4, Source.ASKED), 800)], now=NOW)
    assert figures(child) == (0, [])


def test_an_answer_during_a_rebuild_is_not_lost(child, monkeypatch):
    answer(child, [("3+4", 7)])
    compute = totals.compute

    def interrupted(*arguments):
        computed = compute(*arguments)
        monkeypatch.setattr(totals, "compute", compute)
        answer(Child.objects.get(pk=child.pk), [("9-2", 6)])
        return computed

    monkeypatch.setattr(totals, "compute", interrupted)
    ratings.rebuild(child)
    assert figures(child) == (2, [(1, 2)])


def test_figures_from_an_older_release_are_rebuilt_ahead_of_their_readers(child, classmate):
    for one in (child, classmate):
        answer(one, [("3+4", 7)])
    child.day_totals.update(timed="")
    Rating.objects.filter(child=child).update(model_version=ratings.VERSION - 1)
    assert (ratings.rebuild_stale(), ratings.rebuild_stale()) == (1, 0)
    assert child.day_totals.get().timed == "3+4 "
