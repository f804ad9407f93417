"""Functions and properties that only a program written against 0.1.0 still calls."""

from collections import Counter
from random import Random

import pytest

from practice.activities.sheepless.machine import CountView
from practice.activities.sheepless.machine.hand_count import CountItem
from practice.games.sheepless import BLACK_SHEEP
from practice.learning import choosing, skills
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact
from practice.learning.skills import Skill, facts_of
from practice.models.families import Invitation
from practice.reports import assignments as reports
from practice.services import assignments, goals, invitations, plays
from tests.cast import NOW

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


@pytest.mark.parametrize("skill", Skill)
def test_one_place_or_a_middle_number_scores_no_better_than_chance(skill):
    rng, places, ranks = Random(skill.value), Counter(), Counter()
    for f in rng.choices(facts_of(skill), k=2000):
        choices = choosing.four_choices(f, rng)
        assert len(set(choices)) == 4
        assert min(choices) >= 0
        places[choices.index(f.answer)] += 1
        ranks[sorted(choices).index(f.answer)] += 1
    assert max(*places.values(), ranks[1], ranks[2], ranks[3]) < 570  # chance is 500, give or take 19


@pytest.mark.parametrize(("key", "step"), [("3+4", 1), ("30+40", 10), ("7x8", 7), ("56/7", 1)])
def test_choices_are_evenly_spaced_near_misses_with_the_answer_at_any_rank(key, step):
    rng, answer = Random(1), Fact.parse(key).answer
    offered = {tuple(sorted(choosing.four_choices(Fact.parse(key), rng))) for _ in range(40)}
    assert offered == {tuple(answer + step * (place - rank) for place in range(4)) for rank in range(4)}


def test_older_bands_have_met_more():
    assert skills.skills_for(AgeBand.YOUNGEST) == (Skill.BONDS_TO_5,)
    assert skills.skills_for(AgeBand.OLDEST) == tuple(Skill)


def test_a_play_is_opened_for_one_child(classroom, child):
    assignment = assignments.create(classroom, assignments.Terms(), now=NOW)
    play = plays.open_play(
        child,
        activity="counting",
        settings={},
        seed=0,
        state={},
        assignment=assignment,
        standing="guided",
        now=NOW,
    )
    assert list(play.seats.values_list("child", "assignment", "standing")) == [
        (child.pk, assignment.pk, "guided")
    ]


def test_results_are_counted_by_status_and_listed_for_a_child(teacher, classroom, child, classmate):
    assignment = assignments.create(classroom, assignments.Terms(), now=NOW)
    goals.begin(child, assignment, now=NOW)
    counted = {"not_started": 1, "in_progress": 1, "done": 0, "done_late": 0}
    assert reports.of_assignment(assignment).by_status == counted
    assert [result.assignment for result in reports.of_child(child, seen_by=teacher)] == [assignment]


def test_a_teacher_is_invited(teacher, classroom):
    assert invitations.invite_teacher(teacher.teachings.get(), now=NOW).kind == Invitation.Kind.CO_TEACHER


@pytest.mark.parametrize("copies", [1, 3])
def test_a_count_says_whether_it_has_three_black_sheep(copies):
    item = CountItem(BLACK_SHEEP, 0, 0, copies)
    assert CountView(0, (item,), None, 0).three_black_sheep is (copies == 3)


def test_everything_can_be_imported_at_once_from_a_module_that_is_gone():
    names = {}
    exec("from practice.table import *", names)
    assert {"act", "Settings", "Lay", "CountItem", "question_view"} <= names.keys()
