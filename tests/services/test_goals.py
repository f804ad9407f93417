from datetime import date, timedelta

import pytest

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.sheepless import games
from practice.activities.sheepless.machine import Table, TableSettings
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.tries import Source, Try
from practice.models.assignments import Goal
from practice.models.plays import Standing
from practice.services import assignments, attempts, goals, merging, plays, standings
from practice.services.assignments import Terms
from practice.services.transactions import writing
from tests.assigning import RIGHT, assign, play_on, progress_of, start
from tests.cast import NOW, answer, make_child

HOUR = timedelta(hours=1)


def figures(child, assignment):
    progress = progress_of(child, assignment)
    return progress.count, progress.right, progress.first_tries, progress.done_at


def test_only_right_answers_in_focus_count_and_a_retry_is_one(child, classroom):
    assignment = assign(classroom, facts=["3+4"])
    play = answer(child, [RIGHT, ("4+3", 7), ("5+5", 10), ("3+4:second", 5)], assignment=assignment)
    assert figures(child, assignment) == (2, 2, 3, None)
    attempts.record(child, play, tries=[(Try(4, 2, Fact.parse("3+4:second"), 4, Source.LAMB), None)], now=NOW)
    assert figures(child, assignment) == (3, 2, 3, None)


def test_free_and_guided_play_earn_nothing(child, classroom):
    assignment = assign(classroom)
    goals.begin(child, assignment, now=NOW)
    answer(child, [RIGHT])
    answer(child, [RIGHT], assignment=assignment, standing=Standing.GUIDED)
    assert progress_of(child, assignment).count == 0


def test_the_count_stops_at_the_goal(child, classroom):
    assignment = assign(classroom, target=2)
    answer(child, [RIGHT] * 3, assignment=assignment)
    answer(child, [RIGHT], assignment=assignment, now=NOW + HOUR)
    assert figures(child, assignment) == (2, 2, 2, NOW)


def test_crediting_an_answer_takes_two_queries(child, classroom, django_assert_num_queries):
    play = answer(child, [RIGHT], assignment=assign(classroom))
    with django_assert_num_queries(2):
        goals.credit(child, play, tries=[Try(2, 1, Fact.parse("3+4"), 7, Source.ASKED)], rounds=0, now=NOW)


def test_an_edit_changes_the_goal_only_for_children_who_have_not_started(child, classmate, classroom):
    assignment = assign(classroom, target=2)
    answer(child, [RIGHT], assignment=assignment)
    assignments.change(assignment, Terms("counting", Focus(["times_2"]), target=5), now=NOW)
    for who in (child, classmate):
        answer(who, [RIGHT, ("2x3", 6)], assignment=assignment)
    assert figures(child, assignment) == (2, 2, 2, NOW)
    assert figures(classmate, assignment) == (1, 1, 1, None)


@pytest.mark.parametrize(("edits", "kept"), [([11], 12), ([20], 20), ([20, 11], 20), ([None, 11], None)])
def test_a_child_who_has_started_gains_time_from_an_edit_and_never_loses_it(child, classroom, edits, kept):
    assignment = assign(classroom, due_on=date(2026, 3, 12))
    goals.begin(child, assignment, now=NOW)
    for day in edits:
        assignments.change(assignment, Terms(due_on=day and date(2026, 3, day)), now=NOW)
    assert progress_of(child, assignment).due_on == (kept and date(2026, 3, kept))


def test_closing_freezes_the_results_and_reopening_counts_what_was_played_meanwhile(child, classroom):
    assignment = assign(classroom, target=2)
    answer(child, [RIGHT], assignment=assignment)
    assignments.close(assignment, now=NOW + HOUR)
    answer(child, [RIGHT], assignment=assignment, now=NOW + 2 * HOUR)
    goals.recount(child, assignment.pk)
    assert figures(child, assignment) == (1, 1, 1, None)
    assignments.reopen(assignment)
    assert figures(child, assignment) == (2, 2, 2, NOW + 2 * HOUR)


def test_deleting_keeps_the_attempts_even_in_mid_play(child, classroom):
    assignment = assign(classroom, activity="counting", target=3)
    play = start(child, assignment, "counting")
    play_on(child, play, until=lambda: play.version == 1)
    assignments.delete(classroom.assignments.get())
    play_on(child, play)
    assert (child.attempts.count(), child.progress.count()) == (3, 0)


def test_an_assigned_game_is_not_the_childs_own_choice_even_once_the_assignment_is_deleted(child, classroom):
    chosen = games.Choices(rounds=1, bots=5)
    games.start(child, games.settings_for(child, chosen), now=NOW)
    start(child, assignment := assign(classroom), "sheepless")
    assignments.delete(assignment)
    assert games.usual_choices(child) == chosen


def test_progress_follows_a_play_that_is_left_out_and_put_back(child, classroom):
    assignment = assign(classroom, target=3)
    helped = answer(child, [RIGHT, RIGHT], assignment=assignment)
    answer(child, [RIGHT, ("2+2", 5)], assignment=assignment, now=NOW + HOUR)
    standings.set_counted(helped, counts=False)
    assert figures(child, assignment) == (1, 1, 2, None)
    standings.set_counted(helped, counts=True)
    assert figures(child, assignment) == (3, 3, 3, NOW + HOUR)


@pytest.mark.parametrize("activity", ["sheepless", "counting", "hunt"])
def test_rounds_are_counted_as_they_end_and_a_recount_agrees(child, classroom, activity):
    assignment = assign(classroom, activity=activity, goal=Goal.ROUNDS, target=2)
    first = play_on(child, start(child, assignment, activity))
    last = (
        first
        if activity == "sheepless"
        else play_on(child, start(child, assignment, activity, now=NOW + HOUR))
    )
    live = figures(child, assignment)
    assert (live[0], live[3]) == (2, last.finished_at)
    goals.recount(child, assignment.pk)
    assert figures(child, assignment) == live


def test_a_hunt_with_no_photo_kept_is_no_round(child, classroom):
    assignment = assign(classroom, activity="hunt", goal=Goal.ROUNDS, target=1)
    hunts.act(child, start(child, assignment, "hunt"), [HuntAction(Do.BEGIN), HuntAction(Do.STOP)], now=NOW)
    goals.recount(child, assignment.pk)
    assert progress_of(child, assignment).count == 0


def test_a_goal_can_be_met_in_mid_round_whatever_the_childs_own_settings(parent):
    child = make_child(parent=parent, just_play=True, deck="tens")
    assignment = assign(child, skills=["bonds_to_5"], target=2)
    play = start(child, assignment, "sheepless")
    play_on(child, play, until=lambda: progress_of(child, assignment).done_at)
    table = Table.from_json(play.state)
    assert (progress_of(child, assignment).count, table.scores, table.round.deck) == (2, (), "five")


@pytest.mark.parametrize(("target", "rounds"), [(1, 1), (3, 2), (9, 4)])
def test_a_game_is_no_longer_than_the_rounds_that_are_left(child, target, rounds):
    play = start(child, assign(child, goal=Goal.ROUNDS, target=target), "sheepless")
    assert TableSettings.from_json(play.settings).rounds == rounds


@pytest.mark.parametrize(("target", "length"), [(3, 3), (10, 10), (12, 6), (25, 9)])
def test_runs_of_counting_sheep_share_the_goal_evenly(child, target, length):
    assert start(child, assign(child, target=target), "counting").settings["length"] == length


def test_a_play_that_was_left_out_is_not_resumed(child):
    assignment = assign(child)
    play = start(child, assignment, "counting")
    assert plays.unfinished_for(progress_of(child, assignment)) == play
    standings.set_counted(play, counts=False)
    assert plays.unfinished_for(progress_of(child, assignment)) is None


@pytest.mark.parametrize(
    "terms",
    [
        {"activity": "sheepless", "focus": Focus(["times_12"])},
        {"activity": "hunt", "goal": Goal.ANSWERS},
        {"activity": "hunt", "goal": Goal.ROUNDS, "focus": Focus(["doubles"])},
        {"target": 0},
        {"goal": Goal.ROUNDS, "target": 21},
    ],
)
def test_terms_that_no_child_could_meet_are_refused(terms):
    with pytest.raises(ValueError):
        Terms(**terms)


def test_merging_two_records_joins_their_assignments(child, classroom, parent):
    twin = make_child("Mia", parent=parent)
    shared, chosen, at_home = assign(classroom, target=3), assign(classroom, children=[twin]), assign(twin)
    answer(child, [RIGHT], assignment=shared)
    answer(twin, [RIGHT, RIGHT], assignment=shared, now=NOW + HOUR)
    answer(twin, [RIGHT], assignment=at_home)
    with writing():
        merging.merge(kept=child, absorbed=twin)
    assert figures(child, shared) == (3, 3, 3, NOW + HOUR)
    assert progress_of(child, at_home).assignment.child == child
    assert list(chosen.chosen.all()) == [child]
