"""A written record of seeded rounds. Run this module to rewrite it after a deliberate change of rules."""

from pathlib import Path
from random import Random

from practice.games.sheepless import Deck, apply, deal, legal_moves, write_cards

RECORD = Path(__file__).with_name("playthrough.txt")


def playthrough():
    lines = []
    for seed, (deck, seats) in enumerate(
        ((Deck.CLASSIC, 3), (Deck.FIVE, 2), (Deck.TWENTY, 6), (Deck.TENS, 2))
    ):
        state, rng = deal(deck, seats, seed), Random(seed)
        lines.append(f"{deck} top={state.top} hands={'/'.join(map(write_cards, state.hands))}")
        while not state.ending:
            moves = sorted(legal_moves(state.position(state.turn)), key=str)
            seat, move = state.turn, moves[int(rng.random() * len(moves))]
            state = apply(state, move)
            lines.append(f"  {seat}: {move!s:<12} top={state.top} hand={write_cards(state.hands[seat])}")
        lines.append(f"  {state.ending} reshuffles={state.reshuffles} points={state.points}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    RECORD.write_text(playthrough(), encoding="utf-8")
