"""Which deck suits a focus, and which suits the children at a table."""

from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from practice.bots import fact_of
from practice.games.sheepless import Deck, LambAs, Sum
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import ready_deck


@lru_cache(maxsize=256)
def decks_for(focus: Focus) -> tuple[Deck, ...]:
    """The decks whose sums can practise the focus, best first. Empty for times tables."""
    if focus.is_adaptive:
        return (Deck.CLASSIC, Deck.FIVE, Deck.TWENTY, Deck.TENS)
    fit = {}
    for deck in Deck:
        sums = _sums_of(deck)
        on_focus = sum(map(focus.includes, sums))
        # Reaching much of the focus counts for more than wasting few sums.
        fit[deck] = on_focus * on_focus / len(sums)
    return tuple(sorted(filter(fit.get, Deck), key=fit.__getitem__, reverse=True))


@cache
def _sums_of(deck: Deck) -> frozenset[Fact]:
    sums = [
        Sum(top, plus, second, lamb)
        for top in deck.values
        for second in deck.values
        for plus in (True, False)
        for lamb in (None, LambAs.SECOND)
    ]
    return frozenset(fact_of(move) for move in sums if move.result in deck.values)


def choose_deck(learners: Iterable[Learner], focus: Focus, last: Deck | None, rng: Random) -> Deck:
    """The deck that every child is ready for or, with a focus, the best for it that is no harder."""
    ready = min((_ready(learner, last, rng) for learner in learners), key=lambda deck: deck.makeup.stage)
    fitting = () if focus.is_adaptive else decks_for(focus)
    within_reach = [deck for deck in fitting if deck.makeup.stage <= ready.makeup.stage]
    return (*within_reach, *fitting, ready)[0]


def _ready(learner: Learner, last: Deck | None, rng: Random) -> Deck:
    deck = ready_deck(learner, last)
    if last is None:
        # A game starts from the age band's deck and moves one deck a round, so a child who plays
        # short games would never reach the later ones.
        if deck is Deck.CLASSIC:
            deck = ready_deck(learner, deck)
        if deck is Deck.TWENTY and rng.random() < 0.5:
            deck = ready_deck(learner, deck)
    return deck
