"""Scores the learner model: on files of real answers, or with no file on simulated children."""

import argparse
import json
import sys
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time

from benchmarks.answers import (
    Answer,
    BadFileError,
    auc,
    elo_forecasts,
    gain_interval,
    log_loss,
    model_forecasts,
    read_answers,
)
from benchmarks.children import MIDDLING, STRONG, WEAK, Ability, PatchyChild, SimulatedMind
from practice.learning.ages import AgeBand
from practice.learning.choosing import next_fact
from practice.learning.facts import Fact
from practice.learning.families import CATALOGUE, FAMILIES_WITHIN_10
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.skills import Skill
from practice.learning.tries import Source, Try

ATTEMPTS = 300
A_DAY = 20
FIRST_DAY = date(2026, 1, 5)
WITHIN_10 = Focus([Skill.ADD_WITHIN_10, Skill.SUBTRACT_WITHIN_10])


def practise(
    child: SimulatedMind | PatchyChild, age_band: AgeBand, focus: Focus, rng: Random, *, chosen: bool = True
) -> tuple[Learner, float]:
    """The learner after Counting sheep (or after random facts), and the share answered right."""
    learner, rights = Learner.start(age_band), 0
    asked: list[Fact] = []
    for number in range(ATTEMPTS):
        day = FIRST_DAY + timedelta(number // A_DAY)
        fact = next_fact(learner, focus, day, rng, avoid=asked[-3:]) if chosen else rng.choice(focus.facts())
        attempt = Try(number, 1, fact, child.answer(fact, day), Source.COUNTING)
        learner = learner.learn([attempt], day)
        asked.append(fact)
        rights += attempt.right
    return learner, rights / ATTEMPTS


def success(ability: Ability, age_band: AgeBand, seed: int) -> float:
    rng = Random(f"success {ability} {age_band} {seed}")
    return practise(SimulatedMind(ability, rng), age_band, Focus(), rng)[1]


def weak_families_found(seed: int, *, chosen: bool) -> int:
    rng = Random(f"families {seed}")
    weak = rng.sample(FAMILIES_WITHIN_10, 5)
    learner, _ = practise(PatchyChild(weak, rng), AgeBand.SIX, WITHIN_10, rng, chosen=chosen)
    return len(set(weak) & set(learner.weakest_families(5)))


def print_costs() -> None:
    """CPU time for a new child and for one who has met the whole catalogue. There is no target."""
    rng = Random("costs")
    child = PatchyChild((), rng)
    tries = [
        Try(0, 1, f, child.answer(f, FIRST_DAY), Source.ASKED) for f in rng.choices(CATALOGUE, k=100_000)
    ]
    new = veteran = Learner.start(AgeBand.SEVEN)
    started = process_time()
    for number in range(1000):
        veteran = veteran.learn(tries[100 * number : 100 * (number + 1)], FIRST_DAY + timedelta(number))
    print(f"Rebuilding from 100,000 tries: {process_time() - started:.1f} s")
    for learner in (new, veteran):
        stored, started = json.dumps(learner.to_json()), process_time()
        for attempt in tries[:1000]:
            json.dumps(Learner.from_json(json.loads(stored)).learn([attempt], FIRST_DAY).to_json())
        cost = f"{process_time() - started:.2f} ms, {len(stored) / 1000:.1f} kB"
        print(f"Load, learn and save after {learner.first_tries:,} tries: {cost}")


def score_simulations() -> bool:
    met = True
    for name, ability in (("weak", WEAK), ("middling", MIDDLING), ("strong", STRONG)):
        shares = [success(ability, age_band, seed) for age_band in AgeBand for seed in range(3)]
        figure = f"{fmean(shares):.1%} (children from {min(shares):.1%} to {max(shares):.1%})"
        met &= _row(f"Counting sheep success, {name}", figure, "75% to 90%", 0.75 <= fmean(shares) <= 0.9)
    for name, chosen, children in (("Counting sheep", True, 60), ("random facts", False, 200)):
        found = [weak_families_found(seed, chosen=chosen) for seed in range(children)]
        figure = f"{fmean(found):.2f} of 5 (standard error {stdev(found) / children**0.5:.2f})"
        met &= _row(f"Weak families found, {name}", figure, "3.5 or more", fmean(found) >= 3.5)
    print_costs()
    return met


def compare(answers: list[Answer], model: list[float], *, informed: bool) -> tuple[float, str]:
    """The model's gain in log loss over one baseline, and the figures in words."""
    outcomes, name = [answer.right for answer in answers], "informed Elo" if informed else "plain Elo"
    elo = elo_forecasts(answers, informed=informed)
    loss, elo_loss = log_loss(model, outcomes), log_loss(elo, outcomes)
    gain, (low, high) = 1 - loss / elo_loss, gain_interval(answers, model, elo)
    return gain, (
        f"log loss {loss:.4f} ({name} {elo_loss:.4f}), "
        f"gain {gain:.1%} (95% interval {low:.1%} to {high:.1%}), "
        f"AUC {auc(model, outcomes):.3f} ({name} {auc(elo, outcomes):.3f})"
    )


def score_files(files: Sequence[tuple[Path, list[Answer]]]) -> bool:
    met, gains = True, []
    for path, answers in files:
        model = model_forecasts(answers)
        gain, figure = compare(answers, model, informed=False)
        gains.append(gain)
        met &= _row(path.name, figure, "no worse than plain Elo", gain >= 0)
        print(f"  With the same start and floor: {compare(answers, model, informed=True)[1]}; no target")
    if len(gains) > 1:
        met &= _row("Average gain in log loss", f"{fmean(gains):.1%}", "2% or more", fmean(gains) >= 0.02)
    return met


def _row(name: str, figure: str, target: str, met: bool) -> bool:
    print(f"{name}: {figure}; target {target}: {'met' if met else 'MISSED'}", flush=True)
    return met


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.learner", description=__doc__)
    parser.add_argument(
        "files", metavar="FILE", nargs="*", type=Path, help="CSV with learner,a,op,b,choices,correct"
    )
    parser.add_argument("--predictions", action="store_true", help="print only one forecast for each row")
    options = parser.parse_intermixed_args(arguments)
    if options.predictions and not options.files:
        parser.error("--predictions needs a FILE")
    try:
        files = [(path, read_answers(path)) for path in options.files]
    except BadFileError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    if options.predictions:
        print(*(f"{forecast:.6f}" for _, answers in files for forecast in model_forecasts(answers)), sep="\n")
        return 0
    return 0 if (score_files(files) if files else score_simulations()) else 1


if __name__ == "__main__":
    sys.exit(main())
