from random import Random

import pytest

from benchmarks.players import FIRST_DAY
from practice.activities.sheepless.machine import decks_for
from practice.activities.sheepless.machine.decks import choose_deck
from practice.games.sheepless import Deck
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.skills import Skill, facts_of
from practice.learning.tries import Source, Try


@pytest.mark.parametrize(
    ("skill", "best"),
    [
        (Skill.BONDS_TO_5, Deck.FIVE),
        (Skill.ADD_WITHIN_10, Deck.CLASSIC),
        (Skill.CROSSING_TEN, Deck.TWENTY),
        (Skill.WHOLE_TENS, Deck.TENS),
    ],
)
def test_the_best_deck_for_a_skill_comes_first(skill, best):
    assert decks_for(Focus([skill]))[0] is best


def test_only_decks_that_can_lay_the_focus_are_offered():
    assert decks_for(Focus(["times_11", "times_12"])) == ()
    assert decks_for(Focus(["times_7"])) == (Deck.TIMES_7, Deck.TIMES)
    assert decks_for(Focus(["times_2", "times_3", "times_4", "times_5"])) == (Deck.TIMES,)
    assert decks_for(Focus(facts=map(Fact.parse, ("7x8", "42/6")))) == (Deck.TIMES_7, Deck.TIMES)
    assert decks_for(Focus(facts=[Fact.parse("3+4")])) == (Deck.CLASSIC, Deck.TWENTY)
    assert set(decks_for(Focus())) == {"five", "classic", "twenty", "tens", "times"}


@pytest.mark.parametrize(
    ("ages", "skills", "deck"),
    [
        ("5", [], Deck.FIVE),
        ("7", [], Deck.CLASSIC),
        ("75", [], Deck.FIVE),
        ("7", ["times_7"], Deck.TIMES_7),
        ("7", ["times_12"], Deck.CLASSIC),
        ("5", [Skill.ADD_WITHIN_10], Deck.FIVE),
        ("5", [Skill.CROSSING_TEN], Deck.TWENTY),
    ],
)
def test_the_deck_suits_the_youngest_child_and_the_focus(ages, skills, deck):
    assert choose_deck(map(Learner.start, ages), Focus(skills), None, Random(1)) is deck


def test_a_young_child_who_plays_single_rounds_still_reaches_both_big_decks():
    facts = [fact for skill in Skill if not skill.table for fact in facts_of(skill)[:40]]
    tries = [Try(1, 1, fact, fact.answer, Source.COUNTING) for fact in facts]
    learner = Learner.start(AgeBand.YOUNGEST).learn(tries, FIRST_DAY)
    assert {choose_deck([learner], Focus(), None, Random(seed)) for seed in range(8)} == {
        Deck.TWENTY,
        Deck.TENS,
    }
