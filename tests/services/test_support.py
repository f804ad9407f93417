"""A cap on numbers, the picture and no timers, through the real services."""

from datetime import timedelta
from random import Random

import pytest

from practice import registry
from practice.activities.checks import sittings
from practice.activities.counting import runs
from practice.activities.echt_schaf import hunts, shared_hunts
from practice.activities.echt_schaf.machine import HuntSettings
from practice.flock.earning import SheepStage, next_sheep
from practice.learning.ages import AgeBand
from practice.learning.caps import CAPS
from practice.learning.choosing import next_fact, pick_facts
from practice.learning.facts import Fact
from practice.learning.families import FAMILIES_WITHIN_10
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import ready_deck
from practice.learning.tries import Source
from practice.learning.years import Naming
from practice.reports import assignments, child, plays, recent_levels
from practice.reports.figures import Tally
from practice.reports.path import path_of
from practice.reports.periods import Grain, Period
from practice.services import children, flock, goals, ratings
from tests.assigning import assign, play_on, progress_of, start
from tests.cast import NOW, answer, make_child
from tests.checking import set_check, sit
from tests.together import seats_for

DAY = NOW.date()


def support(who, **settings):
    children.change_settings(who, settings)
    who.refresh_from_db()


def report_on(who):
    return child.report_on(who, ratings.learner_of(who), Period.ending(DAY + timedelta(7), 14), Grain.DAY)


def largest_asked(who):
    return max(one.fact.whole for one in who.attempts.all())


@pytest.mark.parametrize("cap", CAPS)
def test_no_focus_gets_past_the_cap(cap):
    learner, rng = Learner(AgeBand.OLDEST, cap=cap), Random(cap)
    for focus in (Focus(), Focus(["times_12"]), Focus(["doubles"]), Focus(facts=[Fact.parse("12x12")])):
        asked = [next_fact(learner, focus, DAY, rng), *pick_facts(learner, focus, DAY, rng, 60)]
        assert max(fact.whole for fact in asked) <= cap


def test_a_young_child_who_runs_out_of_small_sums_is_not_asked_to_multiply():
    learner = Learner(AgeBand.YOUNGEST, cap=10)
    assert all(fact.additive for fact in pick_facts(learner, Focus(), DAY, Random(1), 200))
    assert next_sheep(learner, dict.fromkeys(FAMILIES_WITHIN_10, SheepStage.GROWN), DAY) is None


@pytest.mark.parametrize("activity", ["counting", "sheepless"])
@pytest.mark.parametrize(("skill", "capped_at"), [("add_within_10", None), ("times_7", 5)])
def test_a_capped_child_meets_the_goal_of_any_assignment(classroom, activity, skill, capped_at):
    mia = make_child(classroom=classroom, age_band="9", number_cap=5)
    assignment = assign(classroom, activity=activity, skills=[skill], goal="answers", target=3)
    play_on(mia, start(mia, assignment, activity), until=lambda: progress_of(mia, assignment).done_at)
    progress = progress_of(mia, assignment)
    assert (progress.count, progress.capped_at) == (3, capped_at)
    assert largest_asked(mia) <= 5


def test_a_cap_set_after_the_start_leaves_no_goal_out_of_reach(classroom):
    mia = make_child(classroom=classroom, age_band="9")
    assignment = assign(classroom, activity="counting", skills=["times_7"], goal="answers", target=3)
    play = start(mia, assignment, "counting")
    support(mia, number_cap=10)
    play_on(mia, play)
    support(mia, number_cap=None)
    goals.recount(mia, assignment.pk)
    assert progress_of(mia, assignment).done_at
    assert max(one.fact.whole for one in mia.attempts.filter(number__gt=1)) <= 10


def test_a_shared_table_keeps_to_the_lowest_cap(classroom):
    people = [make_child(classroom=classroom, age_band="9", number_cap=cap) for cap in (None, 20, 5)]
    play = registry.find("sheepless").start_together(
        seats_for(people, classroom=classroom), choices={}, focus=Focus(["times_2"]), now=NOW
    )
    assert play.state["round"]["deck"] == "five"


def test_the_next_sheep_keeps_to_the_cap(db):
    mia = make_child(age_band="9", number_cap=5)
    mia.sheep.create(family_key="7x8", look=1, stage=SheepStage.LAMB)
    answer(mia, [("7x8", 56), ("56/7", 8)] * 2, now=NOW - timedelta(1))
    assert flock.gather(mia, now=NOW).next_sheep().family.whole <= 5


def test_answers_with_the_picture_stand_apart_and_still_meet_the_goal(classroom):
    mia = make_child(classroom=classroom, always_picture=True)
    assignment = assign(classroom, activity="counting", goal="answers", target=4)
    play = answer(mia, [("3+4", 6)] * 8 + [("3+4", 7)] * 4, assignment=assignment)
    answer(mia, [("2+2", 4)], source=Source.PLAYED)
    for _ in ("as added up", "as rebuilt"):
        report, (result,) = report_on(mia), assignments.of_assignment(assignment).children
        assert (report.tally, report.supported, report.days) == (Tally(1, 1), Tally(4, 12), {DAY: 13})
        assert (report.patterns, report.weakest, report.asked_enough) == ([], None, 0)
        assert (result.mark, result.tally, result.supported) == ("done", Tally(), Tally(4, 12))
        ratings.rebuild(mia)
        goals.recount(mia, assignment.pk)
    (line,) = plays.with_tallies(mia, [play])
    assert (line.tally, line.supported) == (Tally(), Tally(4, 12))
    assert recent_levels.in_order(recent_levels.of([mia])) == [mia.pk]


def test_the_picture_brings_sheep_and_bigger_decks_but_no_secure_fact(db):
    mia = make_child(age_band="5", always_picture=True)
    sums = [(fact.key, fact.answer) for family in FAMILIES_WITHIN_10[:9] for fact in family.facts]
    for day in range(3):
        answer(mia, sums, now=NOW + timedelta(day))
    meadow = flock.gather(mia, now=NOW + timedelta(2))
    assert meadow.stages == dict.fromkeys(FAMILIES_WITHIN_10[:9], SheepStage.GROWN)
    assert len(meadow.gifts) == 1
    assert ready_deck(meadow.learner) == "classic"
    assert (meadow.learner.secure_count, meadow.learner.records()) == (0, {})
    assert ratings.replay(mia)[0] == meadow.learner
    year_1 = path_of(meadow.learner, Naming.ENGLAND).stretches[1].known
    assert (year_1.secure, year_1.learning) == (0, len(sums))


@pytest.mark.parametrize(("at_first", "helps"), [(False, "none support"), (True, "support none")])
def test_an_answer_is_recorded_with_what_was_on_the_screen(db, at_first, helps):
    mia = make_child(always_picture=at_first)
    play = runs.start(mia, focus=Focus(), length=2, now=NOW)
    support(mia, always_picture=not at_first)
    play_on(mia, play)
    assert list(mia.attempts.order_by("number").values_list("help", flat=True)) == helps.split()


def test_a_check_is_the_same_for_a_child_with_support(classroom):
    mia = make_child(classroom=classroom, always_picture=True, number_cap=5)
    check = set_check(classroom, skills=["crossing_ten"])
    sit(mia, check, "rrrww")
    assert (report_on(mia).tally, progress_of(mia, check).capped_at) == (Tally(3, 5), None)
    assert largest_asked(mia) > 10


def test_no_timers_reach_hunts_and_checks_and_hide_the_clock_of_a_race(classroom):
    mia, ben = (make_child(classroom=classroom, no_timers=off) for off in (True, False))
    assert [sittings.time_allowed(one, 6) for one in (mia, ben)] == [None, 6000]
    assert hunts.setup_for(mia, sums=True).seconds is None
    for racing, terms in ((False, [(None, False), (90, True)]), (True, [(300, False), (300, True)])):
        seats = seats_for([mia, ben], classroom=classroom, activity="hunt")
        play = shared_hunts.start(seats, sums=False, racing=racing, focus=Focus(), now=NOW)
        own = HuntSettings.from_json(play.settings).together.seats
        assert [(one.seconds, one.timer_shown) for one in own] == terms
