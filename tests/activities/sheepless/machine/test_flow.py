"""The game's own questions, the steps, and the way from round to round."""

from dataclasses import replace

import pytest

from benchmarks.players import new_pupil
from practice.activities.sheepless.machine import (
    Phase,
    StepKind,
    Table,
    TableSettings,
    flow,
    replay,
    seats_against,
)
from practice.bots import Bot, Pin, Strength
from practice.games.sheepless import WOLF, Deck, Ending
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact, Op
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.playing.actions import Answer, DrawCard, Proceed, Refusal, ShowMe
from tests.activities.sheepless.machine.sitting import Sitting, lay, told


def with_questions(deal="", bots=1, **settings):
    game = Sitting(deal, **{"seats": seats_against(bots), "just_play": False} | settings)
    game.answer_all()
    return game


@pytest.mark.parametrize(("age", "facts"), [(AgeBand.YOUNGEST, 3), (AgeBand.SIX, 4), (AgeBand.OLDEST, 5)])
def test_in_the_first_edition_counting_sheep_comes_before_the_deal(age, facts):
    game = Sitting(seats=seats_against(2), just_play=False, edition=1, pupil=new_pupil(age))
    assert game.do(DrawCard()).refusal is Refusal.WRONG_PHASE
    for position in range(1, facts + 1):
        shown = game.view()
        assert (shown.phase, shown.question.position, shown.question.total) == (
            Phase.COUNTING,
            position,
            facts,
        )
        outcome = game.answer()
    assert ([step.kind for step in outcome.steps], game.view().phase) == ([StepKind.DEAL], Phase.TURN)


def test_after_show_me_the_child_still_taps_the_answer():
    game = Sitting(seats=seats_against(1), just_play=False, edition=1)
    assert told(game.do(ShowMe()))[0][2] is None
    assert (game.view().question.shown, game.view().question.position) == (True, 1)
    assert game.do(ShowMe()).refusal is Refusal.ALREADY_SHOWN
    assert told(game.answer())[0][0] == 2


def test_the_next_fact_is_chosen_knowing_the_answer_just_given(monkeypatch):
    known = []
    monkeypatch.setattr(
        flow, "next_fact", lambda learner, *_, **__: known.append(learner.first_tries) or Fact(1, Op.ADD, 1)
    )
    Sitting(seats=seats_against(1), just_play=False, edition=1).answer()
    assert known == [0, 1]


def test_the_focus_steers_counting_sheep_the_deck_and_the_bots_sums():
    game = Sitting(
        seats=seats_against(1), just_play=False, edition=1, deck=None, focus=Focus([Skill.WHOLE_TENS])
    )
    assert game.table.round.deck is Deck.TENS
    assert all(map(game.settings.focus.includes, game.answer_all()))
    for key in ("7-3", "7-4"):
        game = with_questions("top=7 hands=10/3,4", focus=Focus(facts=[Fact.parse(key)]))
        game.do(DrawCard())
        assert game.table.pending.question.fact.plain.key == key


def test_the_bots_stop_at_an_asked_sum_and_ask_once_between_the_childs_turns():
    game = with_questions(
        "top=7 hands=10/3,4,9/2,6,1,5,5,10 stock=9", bots=2, edition=1, focus=Focus(facts=[Fact.parse("7-3")])
    )
    drawn, ask = game.do(DrawCard()).steps
    assert (drawn.drawn, ask.kind, ask.cards, ask.fact) == (1, StepKind.ASK, (3,), None)
    shown = game.view()
    assert (shown.phase, shown.top, ask.after.top, shown.seats[1].cards) == (Phase.ASKED, 7, 7, 1)
    question = shown.question
    assert (question.a, question.b, question.result, question.fact, question.asker) == (7, 3, None, None, 1)
    assert game.do(Answer(5)).steps == []
    outcome = game.do(Answer(4))
    assert told(outcome) == [(2, "7-3", 4, "asked", "none")]
    assert [(step.seat, step.kind, step.asked) for step in outcome.steps] == [
        (1, "sum", True),
        (2, "sum", False),
    ]
    assert game.view().phase is Phase.TURN


def test_steps_tell_of_wolves_shepherds_and_black_sheep():
    game = Sitting("top=7 hands=W,3,S,B,5,1/2,2")
    [wolf], [taken], [shepherd], _ = (
        game.do(action).steps for action in (lay("W,3"), DrawCard(), lay("S"), DrawCard())
    )
    assert (wolf.threat, wolf.target, wolf.after.threat, wolf.after.special_top) == (3, 1, 3, WOLF)
    assert (taken.drawn, taken.forced, taken.cards, taken.after.sizes) == (3, True, (), (4, 5))
    assert (shepherd.target, shepherd.after.shepherd, shepherd.after.turns_left) == (1, True, 19)
    [black] = Sitting("top=7 hands=B,2/1,1").do(lay("B,2")).steps
    assert (black.kind, black.target, black.after.sizes, black.ending) == (
        "black_sheep",
        1,
        (0, 3),
        Ending.OUT,
    )


def test_the_count_is_a_running_total_that_shows_nothing_past_the_pending_step():
    game = with_questions("top=7 hands=S,1,2,3,W/7", edition=1)
    assert not game.do(lay("S")).round_ended
    shown = game.view()
    assert (shown.phase, shown.ending, shown.went_out, shown.count.owner) == (Phase.COUNT, Ending.OUT, 1, 0)
    assert [(item.points, item.total) for item in shown.count.items] == [
        (1, 1),
        (2, None),
        (3, None),
        (10, None),
    ]
    assert (shown.results, shown.scores, shown.seats[0].total) == ((), (), 0)
    assert told(game.answer()) == [(1, "1+2", 3, "count", "none")]
    assert (game.view().count.start, game.view().count.pending, game.view().question.position) == (1, 2, 2)
    game.answer_all()
    shown = game.view()
    assert [item.total for item in shown.count.items] == [1, 3, 6, 16]
    assert [(result.seat, result.points, result.place) for result in shown.results] == [(1, 0, 1), (0, 16, 2)]


def test_in_the_first_edition_a_child_who_went_out_helps_to_count_a_bots_hand():
    game = with_questions("top=7 hands=7/9/1,1,1,1,1,1", bots=2, edition=1)
    game.do(lay("7"))
    assert game.view().count.owner == 2
    assert len(game.answer_all()) == 3


def test_the_count_stays_within_the_childs_range():
    game = with_questions("top=7 hands=7/2,3,9,10", edition=1, pupil=new_pupil(AgeBand.YOUNGEST))
    game.do(lay("7"))
    assert game.answer_all() == [Fact.parse("2+3")]


def test_three_black_sheep_count_themselves():
    game = with_questions("top=7 hands=7/1,2,B,B,B", edition=1)
    game.do(lay("7"))
    assert game.answer_all() == [Fact.parse("1+2")]
    count = game.view().count
    assert (max(item.copies for item in count.items), count.items[-1].total, game.view().scores) == (
        3,
        -27,
        ((0, -27),),
    )


def test_just_play_asks_nothing():
    game = Sitting("top=7 hands=1,2/3,4", seats=seats_against(1))
    outcome = game.do(DrawCard())
    assert (outcome.tries, outcome.round_ended, game.view().phase) == ([], True, Phase.ROUND_OVER)


def test_a_game_ends_after_its_last_result_and_a_tie_is_shared():
    game = Sitting("top=7 hands=7,B/5,10", rounds=1)
    game.do(lay("7"))
    assert (game.view().phase, game.view().finished) == (Phase.ROUND_OVER, True)
    game.do(Proceed(), Proceed())
    assert (game.view().phase, game.view().winners) == (Phase.GAME_OVER, (0, 1))
    assert game.do(Proceed(), seat=0).refusal is Refusal.WRONG_PHASE


def test_the_child_starts_and_the_start_moves_on_each_round():
    game = Sitting("top=7 hands=1/7/2", seats=(Bot.OLLI, None, Bot.HAZEL))
    steps = game.do(lay("7"), Proceed()).steps
    assert (steps[0].kind, steps[0].seat, steps[1].seat, game.view(1).round) == (StepKind.DEAL, 2, 2, 2)


def test_the_bots_follow_the_childs_results_unless_pinned():
    deal, pupil = "top=7 hands=7/1", replace(new_pupil(), strength=Strength(0.5, 3))
    game = Sitting(deal, seats=seats_against(1), level=None, pupil=pupil)
    assert game.view().seats[1].sleepiness == 2
    assert game.do(lay("7")).strengths[0].level > 0.5
    game = Sitting(deal, seats=seats_against(1), level=Pin.DOZING, pupil=pupil)
    assert (game.view().seats[1].sleepiness, game.do(lay("7")).strengths) == (4, {})


def test_a_long_night_has_100_turns_and_a_short_one_10():
    assert Sitting(short_night=True).view().turns_left == 10
    assert Sitting(long_night=True).view().turns_left == 100


@pytest.mark.parametrize(
    "settings",
    [{"seats": (None,)}, {"seats": (Bot.OLLI, Bot.HAZEL)}, {"rounds": 3}, {"deal": "top=20"}, {"deal": "?"}],
)
def test_settings_that_cannot_be_played_are_an_error(settings):
    with pytest.raises(ValueError, match=r"\w"):
        TableSettings(**settings)


def test_another_format_or_a_log_that_does_not_fit_is_an_error():
    game = Sitting()
    with pytest.raises(ValueError, match="format"):
        Table.from_json(game.table.to_json() | {"format": 0})
    for log in ([], [*game.log, ["answer", 3]], [*game.log, ["move", "wolf"]]):
        with pytest.raises(ValueError, match=r"\w"):
            replay(game.settings, 1, log)
