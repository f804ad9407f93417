"""Sheepless Nights: what a game starts with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from practice.activities.sheepless import KEY, machine
from practice.activities.sheepless.machine import TableSettings
from practice.bots import Bot, Pin
from practice.games.sheepless import Deck
from practice.learning.ages import AgeBand
from practice.learning.focus import Focus
from practice.learning.readiness import decks_reached
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Play, Seat, Standing
from practice.services import moves, plays, ratings

FIRST_ROUNDS = {AgeBand.YOUNGEST: 1, AgeBand.SIX: 2}
ASSIGNED = "assigned"  # a key in a play's settings, which outlasts the assignment


@dataclass(frozen=True)
class Choices:
    """What a player may choose. The defaults are the rulebook's game."""

    rounds: int = 4
    bots: int = 2
    # For a child with an adult, these three are the adult's to set.
    deck: Deck = Deck.CLASSIC
    just_play: bool = False
    long_night: bool = False
    rivals: tuple[Bot, ...] = ()  # with none picked, the first `bots` play
    own_deck: Deck | None = None  # one of `decks_to_choose`, for a child with an adult

    @property
    def seats(self) -> tuple[Bot | None, ...]:
        return (None, *self.rivals) if self.rivals else machine.seats_against(self.bots)


def usual_choices(child: Child, *, now: datetime | None = None) -> Choices:
    """What the child chose last time, or what suits their age.

    A deck that they picked lasts for the day, so that it cannot keep them from moving on.
    """
    own = child.seats.filter(play__activity=KEY, shared=False)
    chosen = own.exclude(standing=Standing.GUIDED).exclude(play__settings__has_key=ASSIGNED)
    stored = chosen.order_by("-play").values_list("play__settings", "play__started_at").first()
    if stored is None:
        return Choices() if child.is_guest else Choices(rounds=FIRST_ROUNDS.get(AgeBand(child.age_band), 4))
    last = TableSettings.from_json(stored[0])
    rivals = tuple(filter(None, last.seats))
    today = now is not None and child.day_of(now) == child.day_of(stored[1])
    return Choices(
        rounds=last.rounds,
        bots=len(rivals) or Choices.bots,
        deck=last.deck or Deck.CLASSIC,
        just_play=last.just_play,
        long_night=last.long_night,
        rivals=rivals if rivals != machine.seats_against(len(rivals) or 1)[1:] else (),
        own_deck=last.deck if last.own_deck and today else None,
    )


def decks_to_choose(child: Child | None) -> list[Deck]:
    """A guest may pick any. Another child picks among those reached, unless an adult has set one."""
    if child is None or child.is_guest:
        return list(Deck)
    reached = set() if child.deck else decks_reached(ratings.learner_of(child))
    if reached:
        # A deck once reached stays, even after a poor spell.
        played = child.seats.filter(play__activity=KEY, standing=Standing.COUNTED)
        dealt = played.filter(play__settings__deck=None).exclude(play__settings__has_key=ASSIGNED)
        reached |= set(dealt.order_by().values_list("play__state__round__deck", flat=True).distinct())
    return [deck for deck in Deck if deck in reached and deck.keeps_to(child.number_cap)]


def settings_for(child: Child, choices: Choices) -> TableSettings:
    chosen = TableSettings(seats=choices.seats, rounds=choices.rounds)
    if child.is_guest:
        return replace(chosen, deck=choices.deck, just_play=choices.just_play, long_night=choices.long_night)
    own = choices.own_deck if choices.own_deck and choices.own_deck in decks_to_choose(child) else None
    return replace(
        chosen,
        deck=Deck(child.deck) if child.deck else own,
        own_deck=own is not None,
        level=None if child.bot_level is None else list(Pin)[child.bot_level],
        just_play=child.just_play,
        long_night=child.long_night,
    )


def start_assigned(child: Child, *, assignment: Assignment, focus: Focus, rounds: int, now: datetime) -> Play:
    """An assignment asks its questions, and its focus chooses the deck, whatever the child's settings.

    Its nights are short, so that a whole round fits a turn on a shared tablet.
    """
    rivals = tuple(dict.fromkeys((*usual_choices(child).rivals, *Bot)))[: Choices.bots]
    settings = replace(
        settings_for(child, Choices(rounds, rivals=rivals)),
        focus=focus,
        just_play=False,
        long_night=False,
        short_night=True,
    )
    if not focus.is_adaptive:
        settings = replace(settings, deck=None)
    return start(child, settings, assignment=assignment, now=now)


def start(
    child: Child,
    settings: TableSettings,
    *,
    assignment: Assignment | None = None,
    standing: Standing = Standing.COUNTED,
    rng: Random | None = None,
    now: datetime,
) -> Play:
    seats = [Seat(place=0, child=child, standing=standing, assignment=assignment)]
    return start_at(seats, settings, rng=rng, now=now)


def start_at(
    seats: Sequence[Seat], settings: TableSettings, *, rng: Random | None = None, now: datetime
) -> Play:
    seed = rng.getrandbits(62) if rng else plays.new_seed()
    outcome = machine.start(settings, seed, moves.Pupils(seats, now), rng or Random())
    stored = settings.to_json() | ({ASSIGNED: True} if any(seat.assignment_id for seat in seats) else {})
    state = outcome.state.to_json()
    return plays.open_for(
        seats, activity=KEY, settings=stored, seed=seed, state=state, entries=outcome.log, now=now
    )
