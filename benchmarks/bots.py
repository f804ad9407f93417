"""How the bots play: `python -m benchmarks.bots`. docs/bots.md gives the method and the figures."""

import argparse
import sys
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from benchmarks.children import MIDDLING, PatchyChild, SimulatedMind
from benchmarks.players import Spotter, action_for, greedy_move, new_pupil
from benchmarks.tables import COUNTED, DECKS, WARM_UP, Tally, played
from practice.activities.sheepless.machine import Phase, TableSettings, act, seats_against, start
from practice.bots import Pin
from practice.games.sheepless import Deck, win_share
from practice.learning.facts import Op
from practice.learning.families import FAMILIES_WITHIN_10
from practice.learning.learner import Learner
from practice.playing.actions import Action, Answer, Proceed

SPOTS = (0.1, 0.3, 0.7, 1.0)


@dataclass(frozen=True)
class Row:
    name: str
    figure: str
    target: str
    met: bool


def with_error(wins: list[float]) -> str:
    return f"{fmean(wins):.1%} ± {100 * stdev(wins) / sqrt(len(wins)):.1f}"


def between(name: str, share: float, least: float, most: float, figure: str = "") -> Row:
    return Row(name, figure or f"{share:.1%}", f"{least:.0%} to {most:.0%}", least <= share <= most)


def question_rows(first: Tally, later: Tally, deck: Deck) -> Iterator[Row]:
    each, tries = later.questions / later.turns, later.first_tries.total() / later.rounds
    least = 7 if deck is Deck.FIVE else 9
    yield Row("  questions for each card turn", f"{each:.3f}", "0.65 or fewer", each <= 0.65)
    yield Row("  first tries a round", f"{tries:.2f}", f"{least} or more", tries >= least)
    op, name = (Op.MUL, "products") if deck.multiplies else (Op.ADD, "additions")
    for when, tally in (("first three games", first), ("later", later)):
        yield between(
            f"  {name} among the bots' questions, {when}", tally.asked[op] / tally.asked.total(), 0.35, 0.65
        )


def on_deck(deck: Deck, scale: float, seed: int, rivals: Collection[int] = range(1, 6)) -> Iterator[Row]:
    for bots, spots in product(rivals, SPOTS):
        children, staying = (max(1, round(n * scale)) for n in ((50, 15) if bots <= 2 else (4, 4)))
        first, later = played(deck, spots, bots, children=children, staying=staying, seed=seed)
        name = f"Games won, {deck}, spots {spots:.0%}, against {bots} (mean level {fmean(later.levels):.2f})"
        won, even = fmean(later.wins), 1 / (bots + 1)
        if bots > 2:
            yield Row(name, with_error(later.wins), f"over {even:.0%}", won > even)
            continue
        yield between(name, won, 0.45, 0.65, with_error(later.wins))
        yield between("  in the first three games", fmean(first.wins), 0.5, 0.8, with_error(first.wins))
        if bots == 2:
            yield from question_rows(first, later, deck)


def every_deck(scale: float, seed: int) -> Iterator[Row]:
    for deck in DECKS:
        yield from on_deck(deck, scale, seed)


def top_bot(scale: float, seed: int) -> Iterator[Row]:
    """The greedy bot takes the child's seat. The time is of whole `act` calls, so it is an upper bound."""
    settings = TableSettings(seats_against(1), deck=Deck.CLASSIC, level=Pin.WIDE_AWAKE, just_play=True)
    rng, pupils = Random(f"{seed} top"), {0: new_pupil()}
    wins, moves, seconds = [], 0, 0.0
    for _ in range(max(2, round(1000 * scale))):
        table = start(settings, rng.getrandbits(62), pupils, rng).state
        while not table.finished:
            if table.pending:
                action: Action = Answer(table.pending.question.fact.answer)
            elif table.phase is Phase.TURN:
                action = action_for(greedy_move(table.round.position(0), rng), table)
            else:
                action = Proceed()
            began = process_time()
            outcome = act(table, 0, action, pupils, rng)
            seconds += process_time() - began
            table = outcome.state
            moves += sum(entry[0] == "move" for entry in outcome.log[1:])
        wins.append(win_share(table.totals, 1))
    each = 1000 * seconds / moves
    yield Row("Top bot's wins against a greedy bot", with_error(wins), "63% or more", fmean(wins) >= 0.63)
    yield Row("  CPU time a move", f"{each:.2f} ms", "1 ms or less", each <= 1)


def tutoring(scale: float, seed: int) -> Iterator[Row]:
    """The weak families are hidden: the bots know only what the learner model has found out."""
    on, off = Tally(), Tally()
    for number in range(max(1, round(100 * scale))):
        weak = Random(f"{seed} weak {number}").sample(FAMILIES_WITHIN_10, 8)
        for tally in (on, off):
            rng = Random(f"{seed} tutoring {number}")
            child = Spotter(SPOTS[number % len(SPOTS)], PatchyChild(weak, rng).answer, new_pupil(), rng)
            settings = TableSettings(deck=Deck.CLASSIC, tutoring=tally is on)
            Tally().follow(child, settings, WARM_UP)
            tally.follow(child, settings, COUNTED, weak)
    share_on, share_off = (tally.weak_bot_sums / tally.bot_sums for tally in (on, off))
    yield Row(
        f"Bots' sums on weak families, tutoring on ({share_on:.1%}) against off ({share_off:.1%})",
        f"{share_on / share_off:.2f} times",
        "1.3 or more",
        share_on / share_off >= 1.3,
    )
    moved = 100 * (fmean(on.wins) - fmean(off.wins))
    yield Row(
        f"  games won, on ({with_error(on.wins)}) against off ({with_error(off.wins)})",
        f"{moved:+.1f} points",
        "3 or less",
        abs(moved) <= 3,
    )


def action_time(scale: float, seed: int) -> Iterator[Row]:
    """As in a request, each action meets a learner that has just been read from storage."""
    rng = Random(f"{seed} time")
    child = Spotter(0.7, SimulatedMind(MIDDLING, rng).answer, new_pupil(), rng)
    seconds = []
    for _ in range(max(1, round(20 * scale))):
        for outcome in child.play(TableSettings()):
            if outcome.state.phase is not Phase.GAME_OVER:
                learner = Learner.from_json(child.pupil.learner.to_json())
                pupils, action = {0: replace(child.pupil, learner=learner)}, child.action(outcome.state)
                began = process_time()
                act(outcome.state, 0, action, pupils, rng)
                seconds.append(process_time() - began)
    each = 1000 * fmean(seconds)
    yield Row(
        "CPU time of a child's action, with the bots' replies", f"{each:.2f} ms", "1 ms or less", each <= 1
    )


PARTS: dict[str, Callable[[float, int], Iterator[Row]]] = {
    "top": top_bot,
    "games": every_deck,
    "tutoring": tutoring,
    "time": action_time,
}
ONE_DECK = {deck.value: partial(on_deck, deck) for deck in DECKS}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--only", choices=PARTS | ONE_DECK, help="run one part, or the games of one deck")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    missed = False
    for part in [options.only] if options.only else PARTS:
        for row in (PARTS | ONE_DECK)[part](options.scale, options.seed):
            print(
                f"{row.name:<68} {row.figure:>13}  {row.target:<13}{'' if row.met else 'MISSED'}", flush=True
            )
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
