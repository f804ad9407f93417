"""The guided game before a child's first."""

from dataclasses import replace
from datetime import datetime

from practice.activities.sheepless import KEY, games
from practice.activities.sheepless.machine import TableSettings, seats_against
from practice.bots import Pin
from practice.games.sheepless import Card, Deck
from practice.models.people import Child
from practice.models.plays import Play, Standing
from practice.services.lessons import leading_to
from practice.services.transactions import writing

# The owl holds only fives and draws only fives, so the child's four turns always go the same way.
SHEEPLESS = TableSettings(
    seats_against(1), 1, Deck.FIVE, Pin.DOZING, just_play=True, deal="top=3 hands=1,1,3,5/5,5,5 stock=5,4,5,5"
)
# For each hand on the way, the cards to tap: a match, a draw, a sum and a difference.
SHEEPLESS_TAPS: dict[tuple[Card, ...], tuple[Card, ...]] = {
    (1, 1, 3, 5): (3,),
    (1, 1, 5): (),
    (1, 1, 4, 5): (1, 4),
    (1, 5): (5, 1),
}
# Here the owl holds only nines, which make no product on these tops.
TIMES = replace(SHEEPLESS, deck=Deck.TIMES, deal="top=2 hands=2,2,3,4,6,10/9 stock=9,9,9,5,9")
# A match, a product of one digit, one of two, a draw, and a product that ends in 0.
TIMES_TAPS: dict[tuple[Card, ...], tuple[Card, ...]] = {
    (2, 2, 3, 4, 6, 10): (2,),
    (2, 3, 4, 6, 10): (3, 6),
    (2, 4, 10): (4, 2),
    (10,): (),
    (5, 10): (5, 10),
}


def lead_in(child: Child, play: Play, *, now: datetime) -> Play:
    if lesson_of(play) in child.introduced:
        return play
    unfinished = Play.objects.filter(
        seats__child=child, activity=KEY, seats__standing=Standing.GUIDED, finished_at=None
    )
    left = next((one for one in unfinished.order_by("-pk") if lesson_of(one) == lesson_of(play)), None)
    return leading_to(play, left) if left else start(child, then=play, now=now)


def lesson_of(play: Play) -> str:
    """What a child must have met to play this card game: the Times decks have their own lesson."""
    return Deck.TIMES if Deck(play.state["round"]["deck"]).multiplies else KEY


def start(child: Child, *, then: Play | None, times: bool | None = None, now: datetime) -> Play:
    """Unless `times` says which, the lesson for the game that follows."""
    if times is None:
        times = then is not None and then.activity == KEY and lesson_of(then) == Deck.TIMES
    with writing():
        guided = games.start(child, TIMES if times else SHEEPLESS, standing=Standing.GUIDED, now=now)
        return leading_to(then, guided)
