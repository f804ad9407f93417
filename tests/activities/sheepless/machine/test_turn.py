"""What a child's own turn records: tries, retries, missed sums and hints."""

import pytest

from practice.activities.sheepless.machine import HintKind, Phase, StepKind
from practice.activities.sheepless.machine.laying import WrongSum
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.playing.actions import Answer, DrawCard, Hint, Refusal, ShowMe, TakeBack
from tests.activities.sheepless.machine.sitting import Sitting, lay, told

DEAL = "top=6 hands=1,2,5,9,L/10,10,W,S stock=10,10,10"


def test_a_right_sum_is_a_first_try_and_a_move():
    outcome = Sitting(DEAL).do(lay("1,5"))
    assert told(outcome) == [(1, "6-1", 5, "played", "none")]
    [step] = outcome.steps
    assert (step.kind, step.cards, step.fact, step.after.top) == (StepKind.SUM, (1, 5), Fact.parse("6-1"), 5)


def test_a_wrong_sum_is_a_try_that_costs_nothing_and_keeps_its_picture():
    game = Sitting(DEAL)
    before = game.table.round
    outcome = game.do(lay("2,9"))
    assert (told(outcome), outcome.refusal, outcome.steps) == ([(1, "6+2", 9, "played", "none")], None, [])
    assert game.table.round == before
    assert game.view().wrong_sum == WrongSum(Fact.parse("6+2"), 9)
    assert game.view(1).wrong_sum is None


def test_every_sum_after_an_error_is_a_retry_of_the_same_question_until_the_next_turn():
    game = Sitting("top=6 hands=1,2,3,5,9/10,10")
    tries = [game.do(lay(cards)).tries[0][1] for cards in ("2,9", "2,5", "1,5")]
    assert [(made.question, made.number) for made in tries] == [(1, 1), (1, 2), (1, 3)]
    [(_, made)] = game.do(DrawCard(), lay("2,3")).tries
    assert (made.question, made.number) == (2, 1)


def test_the_same_wrong_sum_again_shows_its_picture_and_records_nothing():
    game = Sitting(DEAL)
    assert game.do(lay("2,9"), lay("2,5"), lay("2,9")).tries == []
    assert game.view().wrong_sum.given == 9


def test_a_sum_outside_the_deck_is_no_try():
    game = Sitting(DEAL)
    assert game.do(lay("5,9")).refusal is Refusal.OUTSIDE_DECK
    assert game.do(lay("1,5")).tries[0][1].first


@pytest.mark.parametrize(
    ("cards", "fact", "answer", "top"), [("L,9", "6+3:second", 3, 9), ("2,L", "6+2", 8, 2)]
)
def test_a_lamb_sum_takes_effect_once_its_value_is_named(cards, fact, answer, top):
    game = Sitting(DEAL)
    opened = game.do(lay(cards))
    assert (opened.tries, opened.steps, game.view().phase, game.view().top) == ([], [], Phase.LAMB, 6)
    assert told(game.do(Answer(4))) == [(1, fact, 4, "lamb", "none")]
    assert game.do(Answer(4)).refusal is Refusal.ALREADY_TRIED
    assert told(game.do(Answer(answer))) == [(2, fact, answer, "lamb", "none")]
    assert (game.view().top, len(game.view().hand)) == (top, 3)


@pytest.mark.parametrize(("between", "number"), [((), 1), ((Answer(4),), 2), ((ShowMe(),), 2)])
def test_taking_a_lamb_back_is_free_but_forgets_no_error(between, number):
    outcome = Sitting(DEAL).do(lay("L,9"), *between, TakeBack(), lay("1,5"))
    assert outcome.tries[0][1].number == number


def test_a_lamb_laid_again_remembers_its_wrong_answers():
    game = Sitting(DEAL)
    game.do(lay("L,9"), Answer(4), TakeBack(), lay("L,9"))
    assert game.view().question.wrong == (4,)


def test_a_lamb_after_a_wrong_sum_is_a_retry():
    assert told(Sitting(DEAL).do(lay("2,5"), lay("L,9"), Answer(3)))[0][0] == 2


def test_drawing_with_a_sum_in_hand_is_a_missed_sum_and_no_try():
    outcome = Sitting(DEAL).do(DrawCard())
    assert (outcome.missed, outcome.tries) == ([(0, Fact.parse("6-1"))], [])


@pytest.mark.parametrize(
    "actions", [[DrawCard()], [lay("W,6"), DrawCard()], [lay("S"), DrawCard()], [lay("6"), lay("L")]], ids=str
)
def test_no_sum_is_missed_by_a_forced_draw_or_by_another_move(actions):
    assert Sitting("top=6 hands=6,W,S,10/1,5,L").do(*actions).missed == []


def test_the_hint_goes_from_a_nudge_to_a_card_to_the_picture_of_the_most_needed_sum():
    game = Sitting("top=6 hands=1,3,5,9/10", focus=Focus(facts=[Fact.parse("9-6")]))
    seen = []
    for _ in range(3):
        outcome = game.do(Hint())
        hint = game.view().hint
        seen.append((hint.kind, hint.card, hint.fact, hint.more, told(outcome)))
    assert seen == [
        ("sum", None, None, True, []),
        ("sum", 9, None, True, []),
        ("sum", 9, Fact.parse("9-6"), False, [(1, "9-6", None, "played", "picture")]),
    ]
    assert game.do(Hint()).refusal is Refusal.ALREADY_SHOWN
    assert told(game.do(lay("9,3"))) == [(2, "9-6", 3, "played", "picture")]


@pytest.mark.parametrize(("hints", "help_"), [(1, "nudge"), (2, "card")])
def test_the_first_two_steps_are_recorded_as_help_on_a_first_try(hints, help_):
    assert told(Sitting(DEAL).do(*[Hint()] * hints, lay("1,5"))) == [(1, "6-1", 5, "played", help_)]
    assert told(Sitting(DEAL).do(*[Hint()] * hints, lay("L,9"), Answer(3)))[0][-1] == help_


def test_the_picture_after_a_wrong_sum_records_nothing_more():
    assert Sitting(DEAL).do(lay("2,9"), Hint(), Hint(), Hint()).tries == []


@pytest.mark.parametrize(
    ("hand", "kind", "card"),
    [("6,9", HintKind.MATCH, 6), ("9,W", HintKind.OTHER, "W"), ("9", HintKind.DRAW, None)],
)
def test_without_a_sum_the_hint_says_what_else_to_do_and_records_nothing(hand, kind, card):
    game = Sitting(f"top=6 hands={hand}/10")
    assert game.view().must_draw == (kind is HintKind.DRAW)
    assert [game.do(Hint()).tries for _ in range(4)] == [[]] * 4
    assert (game.view().hint.kind, game.view().hint.card, game.view().hint.more) == (kind, card, False)


def test_the_hint_is_offered_after_two_missed_sums_until_a_sum_is_laid():
    game = Sitting("top=6 hands=1,2,3,5/10")
    offers = []
    for action in (DrawCard(), DrawCard(), lay("1,5")):
        game.do(action, DrawCard())
        offers.append(game.view().offer_hint)
    assert offers == [False, True, False]
