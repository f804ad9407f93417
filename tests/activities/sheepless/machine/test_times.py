"""The Times decks at the table."""

from collections import Counter
from random import Random

import pytest

from benchmarks.players import Spotter, new_pupil
from practice.activities.sheepless.machine import HintKind, Phase, TableSettings
from practice.activities.sheepless.machine.decks import choose_deck
from practice.bots import Bot
from practice.games.sheepless import Deck
from practice.learning.facts import Fact, Op
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import decks_reached, ready_deck
from practice.learning.skills import Skill
from practice.learning.tries import Source
from practice.playing.actions import Answer, DrawCard, Hint, Refusal, ShowMe, TakeBack
from tests.activities.sheepless.machine.sitting import Sitting, lay, told
from tests.learning.histories import drilled

SEVENS = Focus(["times_7"])
ADDING = [skill for skill in Skill if not skill.table]


def sit(deal, **settings):
    return Sitting(deal, deck=Deck.TIMES, **settings)


@pytest.mark.parametrize("deck", [deck for deck in Deck if deck.table])
def test_a_single_table_deck_has_twenty_of_its_number_and_four_of_each_other(deck):
    sheep = Counter(card for card in deck.cards if isinstance(card, int))
    assert sheep == dict.fromkeys(range(1, 11), 4) | {deck.table: 20}


@pytest.mark.parametrize("cards", ["8,6", "6,8"])
def test_the_child_lays_the_factor_and_the_last_digit_then_names_the_product(cards):
    sitting = sit("top=7 hands=1,6,8")
    assert not sitting.do(lay(cards)).tries
    asked = sitting.view().question
    assert (asked.a, asked.b, asked.result, asked.limit) == (7, 8, None, 100)
    assert told(sitting.do(Answer(46))) == [(1, "7x8", 46, "played", "none")]
    assert told(sitting.do(Answer(56))) == [(2, "7x8", 56, "played", "none")]
    assert (sitting.table.round.sheep_pile, sitting.table.round.hands[0]) == ((7, 6, 8), (1,))


@pytest.mark.parametrize(("cards", "asked"), [("2,8", "4x2"), ("8,2", "4x8"), ("L,8", "4x8")])
def test_the_first_sheep_is_the_factor_where_either_could_be(cards, asked):
    sitting = sit("top=4 hands=2,8,L")
    sitting.do(lay(cards))
    assert sitting.table.pending.question.fact.key == asked


def test_a_wrong_last_digit_costs_nothing_and_the_answer_stored_is_a_whole_product():
    sitting = sit("top=7 hands=2,6,9")
    sitting.do(lay("6,9"))
    assert told(sitting.do(Answer(49))) == [(1, "7x6", 49, "played", "none")]
    assert told(sitting.do(Answer(42))) == [(2, "7x6", 42, "played", "none")]
    seen = sitting.view()
    assert (seen.phase, seen.hand, seen.top, seen.stray.cards) == (Phase.TURN, (2, 6, 9), 7, (6, 9))
    sitting.do(lay("6,2"))
    assert not sitting.answer().tries  # one turn is one question, and it has been answered
    assert sitting.table.round.top == 6


def test_taking_a_product_back_does_not_wipe_a_mistake():
    sitting = sit("top=7 hands=1,6,8")
    sitting.do(lay("8,6"), ShowMe(), TakeBack(), lay("8,6"))
    assert told(sitting.answer()) == [(2, "7x8", 56, "played", "picture")]


def test_a_plus_sign_is_refused():
    assert sit("top=2 hands=1,3,9").do(lay("1,3", "+")).refusal is Refusal.MALFORMED


@pytest.mark.parametrize(
    ("focus", "known"), [(Focus(), False), (SEVENS, True), (Focus(facts=[Fact.parse("8x7")]), True)]
)
def test_only_a_known_table_is_hinted_or_missed(focus, known):
    sitting = sit("top=7 hands=6,8", focus=focus)
    sitting.do(Hint())
    assert sitting.view().hint.kind is (HintKind.SUM if known else HintKind.DRAW)
    assert sitting.do(DrawCard()).missed == [(0, Fact.parse("7x8"))] * known


def test_a_division_shows_the_product_and_hides_the_factor():
    def asked(seed):
        table = {"seats": (None, Bot.OLLI), "focus": SEVENS, "just_play": False, "seed": seed}
        sitting = sit("top=7 hands=1,1/1,6,8", **table)
        sitting.answer_all()
        sitting.do(DrawCard())
        question = sitting.view().question
        return question.a, question.op, question.b, question.cards, question.limit

    assert set(map(asked, range(12))) == {(7, Op.MUL, 8, (8,), 100), (56, Op.DIV, 7, (6,), 10)}


def test_the_bots_ask_only_the_tables_set_and_some_as_divisions():
    rng = Random(1)
    child = Spotter(0.5, lambda fact, day: fact.answer + 1, new_pupil(), rng)
    games = [child.play(TableSettings(deck=Deck.TIMES_7)) for _ in range(2)]
    tries = [made for game in games for outcome in game for _, made in outcome.tries]
    asked = [made.fact for made in tries if made.source is Source.ASKED and made.first]
    assert all(7 in fact.parts for fact in asked)
    assert {fact.b for fact in asked if fact.op is Op.DIV} == {7}
    assert Op.MUL in {fact.op for fact in asked}


def test_a_bot_lays_the_product_that_the_child_can_be_asked():
    sitting = sit("top=3 hands=1,1/1,4,7,8,10", seats=(None, Bot.OLLI), focus=SEVENS)
    assert sitting.do(DrawCard()).steps[-1].fact.key == "3x7"


def test_a_child_moves_to_times_when_ready_and_keeps_the_earlier_decks():
    adds = drilled(Learner.start("6"), *ADDING)
    assert ready_deck(adds, "twenty") is Deck.TENS
    assert decks_reached(adds) == {"five", "classic", "twenty", "tens"}
    multiplies = drilled(adds, Skill.TIMES_2)
    assert choose_deck([multiplies], Focus(), None, Random(1)) is Deck.TIMES
    assert decks_reached(multiplies) == decks_reached(adds) | {"times"}
    assert ready_deck(drilled(adds, Skill.TIMES_2, right=False)) is not Deck.TIMES
    assert decks_reached(Learner.start("5")) == {"five"}


def test_a_game_adds_or_multiplies_throughout():
    ready = drilled(Learner.start("9"), *Skill)
    assert choose_deck([ready], Focus(), Deck.TWENTY, Random(1)) is Deck.TENS
    assert choose_deck([Learner.start("9")], Focus(), Deck.TIMES, Random(1)) is Deck.TIMES


def test_the_decks_of_two_tables_take_turns():
    learner, focus = Learner.start("8"), Focus(["times_3", "times_4"])
    assert choose_deck([learner], focus, Deck.TIMES_3, Random(1)) is Deck.TIMES_4
    assert choose_deck([learner], focus, Deck.TIMES_4, Random(1)) is Deck.TIMES_3
