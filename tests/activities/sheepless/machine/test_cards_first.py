"""When the table asks, how often, and in which form."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from benchmarks.players import FIRST_DAY, Spotter, new_pupil
from practice.activities.sheepless.machine import Phase, StepKind, TableSettings, seats_against
from practice.activities.sheepless.machine.asking import ask_sum, laid_for_balance
from practice.bots import Pin, fact_of
from practice.games.sheepless import Deck, Sum
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact, Op, Place
from practice.learning.focus import Focus
from practice.learning.reviewing import facts_to_review
from practice.learning.skills import Skill
from practice.learning.tries import Source, Try
from practice.playing.actions import DrawCard, Proceed
from tests.activities.sheepless.machine.sitting import Sitting, lay

# The child matches five times and goes out. The owl can only draw.
EASY_WIN = "top=7 hands=7,7,7,7,L/1,1,1 stock=1,1,1,2"


def who_answered(*, wrongly="", rightly="", days_ago=0, pupil=None):
    pupil = pupil or new_pupil()
    given = [(key, 99) for key in wrongly.split()] + [
        (key, Fact.parse(key).answer) for key in rightly.split()
    ]
    tries = [Try(1, 1, Fact.parse(key), answer, Source.COUNTING) for key, answer in given]
    return replace(pupil, learner=pupil.learner.learn(tries, FIRST_DAY - timedelta(days=days_ago)))


def alone(deal="", **settings):
    return Sitting(deal, seats=seats_against(1), just_play=False, level=Pin.DOZING, **settings)


def after_an_easy_win(pupil, **settings):
    game = alone(EASY_WIN, pupil=pupil, **settings)
    game.do(*[lay("7")] * 4, lay("L"))
    return game


def test_a_game_opens_on_the_dealt_hand_even_with_mistakes_to_review():
    shown = alone(pupil=who_answered(wrongly="3+4")).view()
    assert (shown.phase, len(shown.hand), shown.question) == (Phase.TURN, 7, None)


@pytest.mark.parametrize(
    ("pupil", "focus", "asked"),
    [
        (new_pupil(), Focus(), []),
        (who_answered(rightly="3+4"), Focus(), []),
        (who_answered(wrongly="9-4"), Focus(), ["9-4"]),
        (who_answered(wrongly="9-4 3+4:second 8-5"), Focus(), ["9-4", "3+4:second"]),
        (who_answered(wrongly="9-4 3+4"), Focus([Skill.ADD_WITHIN_10]), ["3+4"]),
        (who_answered(wrongly="9-4", pupil=who_answered(rightly="2+6", days_ago=7)), Focus(), ["9-4", "2+6"]),
    ],
)
def test_between_rounds_come_two_facts_at_most_and_only_mistakes_or_those_due(pupil, focus, asked):
    game = after_an_easy_win(pupil, focus=focus)
    game.do(Proceed())
    keys = []
    while game.table.phase is Phase.COUNTING:
        assert game.view().question.total == len(asked)
        keys.append(game.table.pending.question.fact.key)
        game.answer()
    assert keys == asked


def test_a_fact_is_reviewed_once_and_only_within_the_childs_cap():
    learner = who_answered(wrongly="3+4 3+4:second 9+8", days_ago=30).learner
    assert [fact.key for fact in facts_to_review(replace(learner, cap=10), Focus(), FIRST_DAY)] == ["3+4"]


def test_a_nearly_secure_fact_is_due_on_the_next_day():
    learner = who_answered(rightly="3+4 3+4").learner
    days = (FIRST_DAY, FIRST_DAY + timedelta(days=1))
    assert [facts_to_review(learner, Focus(), day) for day in days] == [[], [Fact.parse("3+4")]]


def test_a_winner_never_adds_up_a_bots_hand():
    shown = after_an_easy_win(new_pupil()).view()
    assert (shown.phase, shown.round_winners, shown.count.owner) == (Phase.ROUND_OVER, (0,), 0)


def test_a_short_round_leaves_room_for_a_short_count_and_the_winner_is_known_before_it():
    game = Sitting("top=7 hands=1,2,3,4/7 stock=5", seats=seats_against(1), just_play=False)
    game.do(DrawCard())
    shown = game.view()
    assert (shown.phase, shown.round_winners, shown.results) == (Phase.COUNT, (1,), ())
    assert len(game.answer_all()) == 1


def test_over_many_games_questions_stay_under_two_for_three_turns_and_half_of_the_bots_add():
    child = Spotter(1.0, lambda fact, day: fact.answer, new_pupil(), Random(1))
    turns, put, forms = 0, 0, Counter()
    for _ in range(6):
        for outcome in child.play(TableSettings(deck=Deck.CLASSIC)):
            turns += sum(step.seat == 0 and step.kind is not StepKind.DEAL for step in outcome.steps)
            for _, made in outcome.tries:
                put += made.source not in (Source.PLAYED, Source.LAMB)
                forms.update([made.fact.op, made.fact.unknown] if made.source is Source.ASKED else [])
    assert 0.5 < put / turns <= 2 / 3
    assert 0.35 < forms[Op.ADD] / (forms[Op.ADD] + forms[Op.SUB]) < 0.65
    assert 0 < forms[Place.SECOND] < forms[Place.RESULT]


@pytest.mark.parametrize(
    ("move", "skills", "ways"),
    [
        (Sum(3, False, 7), [], {"3+4", "7-3"}),
        (Sum(3, True, 4), [Skill.SUBTRACT_WITHIN_10], {"7-3"}),
        (Sum(3, False, 7), [Skill.ADD_WITHIN_10], {"3+4"}),
        (Sum(7, False, 3), [], {"7-3"}),
    ],
)
def test_two_cards_are_laid_either_way_unless_the_focus_decides(move, skills, ways):
    laid = {laid_for_balance(move, Focus(skills), Random(seed)) for seed in range(40)}
    assert {fact_of(way).key for way in laid} == ways
    assert all(sorted(way.cards) == sorted(move.cards) for way in laid)


@pytest.mark.parametrize(
    ("move", "age", "skills", "forms"),
    [
        (Sum(3, True, 4), AgeBand.EIGHT, [], {"3+4", "3+4:second"}),
        (Sum(3, False, 7), AgeBand.EIGHT, [], {"7-3"}),
        (Sum(3, True, 4), AgeBand.EIGHT, [Skill.MISSING_NUMBERS], {"3+4:second"}),
        (Sum(17, False, 9), AgeBand.YOUNGEST, [], {"17-9"}),
    ],
)
def test_the_second_number_is_hidden_when_it_is_no_top_and_within_reach(move, age, skills, forms):
    assert {ask_sum(move, new_pupil(age), Focus(skills), Random(seed)).key for seed in range(20)} == forms


def test_a_hidden_second_number_is_in_no_view_and_no_step():
    game = Sitting(
        "top=3 hands=10/4,7", seats=seats_against(1), just_play=False, focus=Focus([Skill.MISSING_NUMBERS])
    )
    ask = game.do(DrawCard()).steps[-1]
    question = game.view().question
    assert (question.a, question.b, question.result, question.cards, ask.cards) == (3, None, 7, (7,), (7,))
