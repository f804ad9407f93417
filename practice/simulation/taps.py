"""From a move of Sheepless Nights to what a child does at the table."""

from practice.bots import fact_of
from practice.games import sheepless
from practice.games.sheepless import BlackSheep, Move, Sum
from practice.table import Action, Draw, Lay, Table


def action_for(move: Move, table: Table) -> Action:
    """The taps that make this move."""
    if isinstance(move, sheepless.Draw):
        return Draw()
    if isinstance(move, BlackSheep):
        return Lay(move.cards, target=(table.round.turn + move.seats_on) % len(table.settings.seats))
    return Lay(move.cards, fact_of(move).op if isinstance(move, Sum) else None)
