"""Learning to play: a guided play on a fixed deal before a child's first game, and what they have met."""

from dataclasses import replace
from datetime import datetime

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.lesson import LESSON
from practice.activities.sheepless import games
from practice.activities.sheepless.machine import TableSettings, seats_against
from practice.bots import Pin
from practice.games.sheepless import Card, Deck
from practice.models.people import Child
from practice.models.plays import Activity, Play, Standing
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
THEN = "then"  # in a guided play's settings: the public id of the play that it leads to


def lead_in(child: Child, play: Play, *, now: datetime) -> Play:
    """The play to open first: the lesson, until it has been finished or skipped.

    A guest chose a game, not a lesson, so is only offered one.
    """
    if child.is_guest:
        return play
    if play.activity == Activity.SHEEPLESS and lesson_of(play) not in child.introduced:
        unfinished = Play.objects.filter(
            seats__child=child, activity=Activity.SHEEPLESS, seats__standing=Standing.GUIDED, finished_at=None
        )
        left = next((one for one in unfinished.order_by("-pk") if lesson_of(one) == lesson_of(play)), None)
        return _leading_to(play, left) if left else start(child, then=play, now=now)
    if play.activity in (Activity.HUNT, Activity.PHOTOS) and Activity.HUNT not in child.introduced:
        return start_hunt(child, then=play, now=now)
    return play


def lesson_of(play: Play) -> str:
    """What a child must have met to play this card game: the Times decks have their own lesson."""
    return Deck.TIMES if Deck(play.state["round"]["deck"]).multiplies else Activity.SHEEPLESS


def start(child: Child, *, then: Play | None, times: bool | None = None, now: datetime) -> Play:
    """Unless `times` says which, the lesson for the game that follows."""
    if times is None:
        times = then is not None and then.activity == Activity.SHEEPLESS and lesson_of(then) == Deck.TIMES
    with writing():
        guided = games.start(child, TIMES if times else SHEEPLESS, standing=Standing.GUIDED, now=now)
        return _leading_to(then, guided)


def start_hunt(child: Child, *, then: Play | None, now: datetime) -> Play:
    """Unlike any other new hunt, it lets the one under way wait, with its clock stopped."""
    running = hunts.suspend_running(child, now=now)
    with writing():
        guided = hunts.open_hunt(child, LESSON, standing=Standing.GUIDED, now=now)
        hunts.act(child, guided, [HuntAction(Do.BEGIN)], now=now)
        return _leading_to(then or running, guided)


def skip_hunt(child: Child, lesson: Play, *, now: datetime) -> None:
    hunts.act(child, lesson, [HuntAction(Do.STOP)], now=now)
    note_met(child, Activity.HUNT)


def _leading_to(then: Play | None, guided: Play) -> Play:
    guided.settings[THEN] = then and then.public_id
    guided.save(update_fields=["settings"])
    return guided


def note_met(child: Child, what: str) -> None:
    """Remember that a game or a special card has been explained."""
    with writing():
        row = Child.objects.filter(pk=child.pk)
        child.introduced = sorted({*row.select_for_update().values_list("introduced", flat=True).get(), what})
        row.update(introduced=child.introduced)
