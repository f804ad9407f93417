"""Plays a shared game of Sheepless Nights through the services, whatever was dealt."""

from datetime import timedelta

from practice.activities.sheepless.machine import Phase, Table
from practice.activities.sheepless.simulated import action_for
from practice.games.sheepless import legal_moves
from practice.models.plays import Play
from practice.playing.actions import Answer, Proceed
from practice.services import moves


def move_at(play):
    """One right move by whoever the table waits for. Returns the play as it is then stored."""
    table = Table.from_json(play.state)
    place = table.waiting_for[0]
    if pending := table.pending_for(place):
        action = Answer(pending.question.fact.answer)
    elif table.phase is Phase.TURN:
        action = action_for(
            max(legal_moves(table.round.position(place)), key=lambda one: len(one.cards)), table
        )
    else:
        action = Proceed()
    seat = next(seat for seat in play.seating if seat.place == place)
    assert not moves.act(seat, action, version=play.version, now=play.moved_at + timedelta(seconds=1)).refusal
    return Play.objects.get(pk=play.pk)
