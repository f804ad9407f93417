"""Starting a game that several people play."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any

from practice.activities.sheepless import games
from practice.activities.sheepless.machine import TableSettings
from practice.activities.sheepless.machine.decks import choose_deck
from practice.bots import Bot, Pin
from practice.games.sheepless import Deck
from practice.learning.focus import Focus
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.playing.activity import ADAPTIVE
from practice.services import ratings

ROUNDS = 2  # with several people thinking, a round takes about twice as long


def deck_for(children: Sequence[Child], focus: Focus) -> Deck:
    """The one that the least advanced child is ready for, or that an adult has kept them to."""
    learners = [ratings.learner_of(child) for child in children]
    ready = choose_deck(learners, focus, None, Random(0)) if learners else Deck.CLASSIC
    kept_to = [Deck(child.deck) for child in children if child.deck and focus.is_adaptive]
    return min(ready, *kept_to, key=lambda deck: deck.makeup.stage) if kept_to else ready


def start(
    seats: Sequence[Seat],
    *,
    bots: int = 0,
    choices: Mapping[str, Any] = {},
    focus: Focus = ADAPTIVE,
    now: datetime,
) -> Play:
    for place, seat in enumerate(seats):
        seat.place = place
    children = [seat.child for seat in seats if seat.child]
    pinned = [child.bot_level for child in children if child.bot_level is not None]
    assigned = any(seat.assignment_id for seat in seats)
    settings = TableSettings(
        seats=(*[None] * len(seats), *list(Bot)[:bots]),
        rounds=choices.get("rounds", ROUNDS),
        deck=Deck(choices.get("deck") or deck_for(children, focus)),
        level=list(Pin)[min(pinned)] if pinned else None,
        just_play=not assigned and all(child.just_play for child in children),
        short_night=assigned,
        focus=focus,
        grown_ups=tuple(seat.place for seat in seats if seat.child is None),
        one_device=choices.get("one_device", False),
        open_hands=choices.get("one_device", False) and choices.get("open_hands", False),
    )
    return games.start_at(seats, settings, now=now)
