"""How often simulated children earn something for their flock: `python -m benchmarks.flock`."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from random import Random
from statistics import mean, median

from benchmarks.children import MIDDLING, STRONG, WEAK, Ability, SimulatedMind
from benchmarks.players import Spotter, new_pupil
from practice.activities.counting import machine
from practice.activities.sheepless.machine import TableSettings
from practice.flock import earning
from practice.flock.earning import SheepStage
from practice.learning.ages import AgeBand
from practice.learning.families import Family
from practice.learning.focus import Focus

SITTINGS = 24  # two a week for twelve weeks
# Wrong in a quarter of the sums that they know, with no method past 5.
WEAKEST = Ability(step_error=0.2, reach=5, multiplies=False, memorises=0.02, careless=0.25)
CHILDREN = {
    "weakest, 5": (WEAKEST, AgeBand.YOUNGEST, 0.5),
    "weak, 6": (WEAK, AgeBand.SIX, 0.5),
    "weak, capped": (WEAK, AgeBand.SIX, 0.5),
    "middling, 7": (MIDDLING, AgeBand.SEVEN, 0.75),
    "strong, 9": (STRONG, AgeBand.OLDEST, 0.95),
}
CAPS = {"weak, capped": 5}  # the lowest, which leaves six families


@dataclass
class Shepherd:
    """A child and their flock. No assignment is set, so its gift is not counted."""

    player: Spotter
    flock: dict[Family, SheepStage] = field(default_factory=dict)
    gift_days: set[date] = field(default_factory=set)

    def count(self, focus: Focus, length: int) -> None:
        player, run = self.player, machine.Run(length)
        while not run.finished:
            learner, day = player.pupil.learner, player.pupil.day
            run, _ = run.after(machine.next_entry(run, learner, focus, day, player.rng))
            fact = run.asked[-1]
            run, made = run.after(["answer", player.answer(fact, day)])
            assert made is not None
            player.pupil = replace(player.pupil, learner=learner.learn([made], day))
            if run.question:
                run, _ = run.after(["answer", fact.answer])
        self.gather()

    def counting(self) -> None:
        self.count(Focus(), machine.LENGTH)

    def cards(self) -> None:
        player = self.player
        player.pupil = replace(player.pupil, day=player.pupil.day - timedelta(days=1))  # `play` adds one
        for _ in player.play(TableSettings(rounds=1)):
            pass
        self.gather()

    def next_sheep(self) -> None:
        pupil = self.player.pupil
        if coming := earning.next_sheep(pupil.learner, self.flock, pupil.day):
            self.count(earning.focus_for(coming.family), earning.ROUND_LENGTH)

    def gather(self) -> None:
        pupil = self.player.pupil
        self.flock |= earning.earned(pupil.learner, self.flock, pupil.day)
        if day := earning.gift_day(pupil.learner):
            self.gift_days.add(day)

    def sitting(self, number: int, habit: "Habit") -> tuple[bool, bool]:
        """Whether it earned anything, and whether a lamb came or grew up."""
        before, pupil = dict(self.flock), self.player.pupil
        self.player.pupil = replace(pupil, day=pupil.day + timedelta(days=3 + number % 2))
        for activity in habit:
            activity(self)
        sheep = self.flock != before
        return sheep or self.player.pupil.day in self.gift_days, sheep


Habit = tuple[Callable[[Shepherd], None], ...]
HABITS: dict[str, Habit] = {
    "a card round, then the next sheep": (Shepherd.cards, Shepherd.next_sheep),
    "Counting sheep, then the next sheep": (Shepherd.counting, Shepherd.next_sheep),
    "only a card round": (Shepherd.cards,),
    "only Counting sheep": (Shepherd.counting,),
}


def twelve_weeks(who: str, habit: Habit, rng: Random) -> tuple[list[tuple[bool, bool]], Shepherd]:
    ability, age_band, spots = CHILDREN[who]
    pupil = new_pupil(age_band)
    pupil = replace(pupil, learner=replace(pupil.learner, cap=CAPS.get(who)))
    child = Shepherd(Spotter(spots, SimulatedMind(ability, rng).answer, pupil, rng))
    return [child.sitting(number, habit) for number in range(SITTINGS)], child


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=20, help="of each kind, for each habit")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("Targets: every child earns in the first sitting, and in more than half of the later ones.")
    print(f"{'':52}first  later  least  sheep  flock")
    missed = False
    for name, habit in HABITS.items():
        for who in CHILDREN:
            rng = Random(f"{options.seed} {name} {who}")
            runs = [twelve_weeks(who, habit, rng) for _ in range(options.children)]
            first = sum(earned[0][0] for earned, _ in runs) / len(runs)
            later = [mean(anything for anything, _ in earned[1:]) for earned, _ in runs]
            sheep = mean(came for earned, _ in runs for _, came in earned[1:])
            size = median(len(child.flock) for _, child in runs)
            miss = first < 1 or min(later) <= 0.5
            missed |= miss
            figures = f"{first:5.0%}{mean(later):7.0%}{min(later):7.0%}{sheep:7.0%}{size:7.0f}"
            print(f"{name:38}{who:14}{figures}{'  MISSED' * miss}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
