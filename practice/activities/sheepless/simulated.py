"""From a move of Sheepless Nights to what a child does at the table."""

from practice.activities.sheepless.machine import Action, DrawCard, Lay, Table
from practice.bots import fact_of
from practice.games import sheepless
from practice.games.sheepless import BlackSheep, Move, Sum


def action_for(move: Move, table: Table) -> Action:
    """The taps that make this move."""
    if isinstance(move, sheepless.Draw):
        return DrawCard()
    if isinstance(move, BlackSheep):
        return Lay(move.cards, target=(table.round.turn + move.seats_on) % len(table.settings.seats))
    return Lay(move.cards, fact_of(move).op if isinstance(move, Sum) else None)
