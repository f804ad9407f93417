"""What a simulated child does at the table."""

from practice.activities.sheepless.machine import Phase, Table
from practice.activities.sheepless.machine.hints import OFFER_AFTER
from practice.bots import fact_of
from practice.games import sheepless
from practice.games.sheepless import BlackSheep, Move, Sum, legal_moves
from practice.learning.facts import Op
from practice.playing.actions import Action, DrawCard, Hint, Lay, Proceed
from practice.simulation.characters import SimulatedPlayer


def action_for(move: Move, table: Table) -> Action:
    """The taps that make this move."""
    if isinstance(move, sheepless.Draw):
        return DrawCard()
    if isinstance(move, BlackSheep):
        return Lay(move.cards, target=(table.round.turn + move.seats_on) % len(table.settings.seats))
    return Lay(move.cards, fact_of(move).op if isinstance(move, Sum) else None)


def at_table(player: SimulatedPlayer, table: Table) -> tuple[Action, int]:
    if pending := table.pending:
        on_cards = pending.move and pending.question.fact.op is not Op.MUL
        return player.reply(pending.question, table.round.deck.highest if on_cards else None)
    if table.phase is Phase.ROUND_OVER:
        return Proceed(), player.about(6000)
    if table.turn.hinted:
        return action_for(table.turn.hinted, table), player.about(6000)
    moves = [move for move in legal_moves(table.round.position(0)) if move.cards]
    sums = [move for move in moves if isinstance(move, Sum)]
    if sums and table.turn.wrong_sum:
        return action_for(sums[0], table), player.about(5000)
    if sums and table.misses[0] >= OFFER_AFTER:
        return Hint(), player.about(7000)
    if sums and player.rng.random() < 0.5 + 0.5 * player.fluency:
        move = player.rng.choice(sums)
        ms = player.thinking_ms(fact_of(move)) + player.about(3000)
        if lay := _lay(player, move, table):
            return lay, ms
    others = [move for move in moves if move not in sums]
    return action_for(player.rng.choice(others), table) if others else DrawCard(), player.about(4000)


def _lay(player: SimulatedPlayer, move: Sum, table: Table) -> Action | None:
    """None when the child gets a wrong result and holds no such card, and so sees no sum."""
    fact = fact_of(move)
    if move.lamb or fact.op is Op.MUL or (given := player.answer(fact)) == fact.answer:
        return action_for(move, table)
    held = table.round.hands[0].count(given) > (given == move.second)
    return Lay((move.second, given), fact.op) if held else None
