"""A shared game with known cards."""

from random import Random

from practice.activities.sheepless import machine
from practice.activities.sheepless.machine import TableSettings
from practice.bots import Bot, Pin
from practice.games.sheepless import Deck
from practice.services import moves, plays


def deal_to(seats, cards="", *, bots=0, rounds=1, now, **more):
    settings = TableSettings(
        (*[None] * len(seats), *list(Bot)[:bots]),
        rounds,
        more.pop("deck", Deck.CLASSIC),
        Pin.DOZING,
        deal=cards,
        grown_ups=tuple(seat.place for seat in seats if seat.child is None),
        one_device=seats[0].table.one_device,
        **more,
    )
    outcome = machine.start(settings, 1, moves.Pupils(seats, now), Random(1))
    stored = {"settings": settings.to_json(), "state": outcome.state.to_json(), "entries": outcome.log}
    return plays.open_for(seats, activity="sheepless", seed=1, now=now, **stored)
