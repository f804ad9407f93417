"""How the bots play: `python -m benchmarks.bots`. docs/bots.md gives the method and the figures."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from benchmarks.children import MIDDLING, WEAK, PatchyChild, SimulatedMind
from benchmarks.players import Spotter, action_for, greedy_move, new_pupil
from practice.activities.sheepless.machine import (
    Action,
    Answer,
    Outcome,
    Phase,
    Proceed,
    TableSettings,
    act,
    seats_against,
    start,
)
from practice.bots import Pin
from practice.games.sheepless import Deck, win_share
from practice.learning.ages import AgeBand
from practice.learning.families import FAMILIES_WITHIN_10, Family, family_of
from practice.learning.learner import Learner
from practice.learning.tries import Source

SPOTS = (0.1, 0.3, 0.7, 1.0)
WARM_UP = 5  # games of each child that are not counted
COUNTED = 15


@dataclass(frozen=True)
class Row:
    name: str
    figure: str
    target: str
    met: bool


@dataclass
class Tally:
    """What happened in the counted games of some children."""

    wins: list[float] = field(default_factory=list)
    levels: list[float] = field(default_factory=list)
    first_tries: Counter[Source] = field(default_factory=Counter)
    rounds: int = 0
    bot_sums: int = 0
    weak_bot_sums: int = 0

    def follow(
        self, child: Spotter, settings: TableSettings, games: int, weak: Collection[Family] = ()
    ) -> None:
        for game in range(WARM_UP + games):
            for outcome in child.play(settings):
                if game >= WARM_UP:
                    self._add(outcome, weak)

    def _add(self, outcome: Outcome, weak: Collection[Family]) -> None:
        self.first_tries.update(made.source for _, made in outcome.tries if made.first)
        self.rounds += outcome.round_ended
        sums = [step.fact for step in outcome.steps if step.fact and step.seat != 0]
        self.bot_sums += len(sums)
        self.weak_bot_sums += sum(family_of(fact) in weak for fact in sums)
        if outcome.state.phase is Phase.GAME_OVER:
            self.wins.append(win_share(outcome.state.totals, 0))
            self.levels.append(outcome.state.level)


def with_error(wins: list[float]) -> str:
    return f"{fmean(wins):.1%} ± {100 * stdev(wins) / sqrt(len(wins)):.1f}"


def spotters(spots: float, bots: int, deck: Deck, children: int, seed: int) -> Tally:
    tally, settings = Tally(), TableSettings(seats_against(bots), deck=deck)
    ability, age = (WEAK, AgeBand.YOUNGEST) if deck is Deck.FIVE else (MIDDLING, AgeBand.SEVEN)
    for number in range(children):
        rng = Random(f"{seed} {spots} {bots} {deck} {number}")
        tally.follow(
            Spotter(spots, SimulatedMind(ability, rng).answer, new_pupil(age), rng), settings, COUNTED
        )
    return tally


def tries_rows(tally: Tally, who: str, least: int, least_asked: int) -> Iterator[Row]:
    tries, asked = tally.first_tries.total() / tally.rounds, tally.first_tries[Source.ASKED] / tally.rounds
    yield Row(f"First tries a round, {who}", f"{tries:.1f}", f"{least} or more", tries >= least)
    yield Row("  of them on bots' sums", f"{asked:.1f}", f"{least_asked} or more", asked >= least_asked)


def close_games(scale: float, seed: int) -> Iterator[Row]:
    for bots in (1, 2):
        for spots in SPOTS:
            tally = spotters(spots, bots, Deck.CLASSIC, max(1, round(20 * scale)), seed)
            yield Row(
                f"Games won, spots {spots:.0%}, against {bots} (mean level {fmean(tally.levels):.2f})",
                with_error(tally.wins),
                "45% to 65%",
                0.45 <= fmean(tally.wins) <= 0.65,
            )
            if bots == 2:
                yield from tries_rows(tally, f"spots {spots:.0%}, Classic", 11, 3)


def five_deck(scale: float, seed: int) -> Iterator[Row]:
    for spots in SPOTS:
        tally = spotters(spots, 2, Deck.FIVE, max(1, round(3 * scale)), seed)
        yield from tries_rows(tally, f"spots {spots:.0%}, Five", 8, 2)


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
            tally.follow(child, TableSettings(deck=Deck.CLASSIC, tutoring=tally is on), COUNTED, weak)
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
    "games": close_games,
    "five": five_deck,
    "tutoring": tutoring,
    "time": action_time,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    missed = False
    for part in [options.only] if options.only else PARTS:
        for row in PARTS[part](options.scale, options.seed):
            print(
                f"{row.name:<68} {row.figure:>13}  {row.target:<13}{'' if row.met else 'MISSED'}", flush=True
            )
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
