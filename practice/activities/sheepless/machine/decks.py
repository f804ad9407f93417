"""Which deck suits a focus, and which suits the children at a table."""

from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from practice.bots import fact_of
from practice.games.sheepless import Deck, LambAs, Product, Sum
from practice.learning.facts import Fact, Op
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import ready_adding_deck, ready_deck

MAIN_DECKS = tuple(deck for deck in Deck if not deck.table)
MOST_SINGLE_TABLES = 3  # a focus on more tables than this is dealt the whole Times deck


@lru_cache(maxsize=256)
def decks_for(focus: Focus) -> tuple[Deck, ...]:
    """The decks whose sums can practise the focus, best first."""
    if focus.is_adaptive:
        return tuple(sorted(MAIN_DECKS, key=lambda deck: deck is not Deck.CLASSIC))
    fit = {}
    for deck in (*_single_tables(focus), *MAIN_DECKS):
        sums = _sums_of(deck)
        on_focus = sum(map(focus.includes, sums))
        # Reaching much of the focus counts for more than wasting few sums.
        fit[deck] = on_focus * on_focus / len(sums)
    return tuple(sorted(filter(fit.get, fit), key=fit.__getitem__, reverse=True))


def _single_tables(focus: Focus) -> list[Deck]:
    """The decks of the focus's few tables or, with none, of a table that has all its picked products."""
    tables = {skill.table for skill in focus.skills if skill.table}
    if not tables and (picked := [set(fact.parts) for fact in focus.picked if not fact.additive]):
        tables = set.intersection(*picked)
    return [deck for deck in Deck if deck.table in tables] if len(tables) <= MOST_SINGLE_TABLES else []


@cache
def _sums_of(deck: Deck) -> frozenset[Fact]:
    pairs = [(top, second) for top in deck.values for second in deck.values]
    if deck.multiplies:
        products = [fact_of(Product(*pair)) for pair in pairs]
        return frozenset((*products, *(Fact(fact.result, Op.DIV, fact.a) for fact in products)))
    lambs = (None, LambAs.SECOND)
    sums = [Sum(top, plus, second, lamb) for top, second in pairs for plus in (True, False) for lamb in lambs]
    return frozenset(fact_of(move) for move in sums if move.result in deck.values)


def choose_deck(learners: Iterable[Learner], focus: Focus, last: Deck | None, rng: Random) -> Deck:
    """The deck that every child is ready for or, with a focus, the best for it that is no harder.

    A game adds or multiplies throughout, because the same two cards mean another thing on each.
    """
    learners = list(learners)
    cap = lowest_cap(learners)
    readies = (capped(_ready(learner, last, rng), cap) for learner in learners)
    ready = min(readies, key=lambda deck: deck.makeup.stage)
    fitting = [] if focus.is_adaptive else [deck for deck in decks_for(focus) if deck.keeps_to(cap)]
    if last:
        fitting = [deck for deck in fitting if deck.multiplies == last.multiplies]
    within_reach = [deck for deck in fitting if deck.makeup.stage <= ready.makeup.stage]
    best = (*within_reach, *fitting, ready)[0]
    if not best.table:
        return best
    tables = [deck for deck in fitting if deck.table]
    return tables[(tables.index(last) + 1) % len(tables)] if last in tables else rng.choice(tables)


def lowest_cap(learners: Iterable[Learner]) -> int | None:
    return min((learner.cap for learner in learners if learner.cap), default=None)


def capped(deck: Deck, cap: int | None) -> Deck:
    """The deck itself, or else the largest that keeps to the cap."""
    return next(one for one in (deck, Deck.TWENTY, Deck.CLASSIC, Deck.FIVE) if one.keeps_to(cap))


def _ready(learner: Learner, last: Deck | None, rng: Random) -> Deck:
    if last:
        return Deck.TIMES if last.multiplies else ready_adding_deck(learner, last)
    # A game starts from the age band's deck and moves one deck a round, so a child who plays
    # short games would never reach the later ones.
    deck = ready_deck(learner)
    if deck is Deck.CLASSIC:
        deck = ready_deck(learner, deck)
    if deck is Deck.TWENTY and rng.random() < 0.5:
        deck = ready_deck(learner, deck)
    return deck
