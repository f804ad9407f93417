"""Whether a class did better at a check the second time, judged on the children who took both."""

from collections.abc import Sequence
from dataclasses import dataclass

from practice.reports.figures import percent
from practice.reports.trend import Verdict

# Of classes that have not changed, at most this share is told that they have, both ways together.
FALSE_CLAIMS = 0.04
FEWEST_CHILDREN = 6  # five who all rise are still within chance


@dataclass(frozen=True, slots=True)
class ClassChange:
    children: int
    before: int  # percent right
    after: int
    rose: int  # children
    fell: int
    verdict: Verdict

    @property
    def points(self) -> int:
        """Between the percentages as shown, so that the three figures agree."""
        return self.after - self.before

    @property
    def too_few(self) -> bool:
        return self.children < FEWEST_CHILDREN


def change_of(pairs: Sequence[tuple[int, int]], length: int) -> ClassChange | None:
    """Each pair is one child's right answers out of `length`, before and after. None without any."""
    if not pairs:
        return None
    gains = [after - before for before, after in pairs]
    verdict = Verdict.UNCLEAR
    if by_chance(gains) <= FALSE_CLAIMS:
        verdict = Verdict.BETTER if sum(gains) > 0 else Verdict.WORSE
    before, after = (percent(sum(scores), length * len(pairs)) for scores in zip(*pairs, strict=True))
    rose, fell = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    return ClassChange(len(pairs), before, after, rose, fell, verdict)


def by_chance(gains: Sequence[int]) -> float:
    """The chance of a total this far from 0, if each child's gain could as well have been a loss.

    This is Fisher's paired permutation test, counted exactly. It assumes nothing about how scores are spread.
    """
    sizes = [abs(gain) for gain in gains if gain]
    whole = sum(sizes)
    ways = [1] + [0] * whole  # for each sum of the sizes that are taken as losses
    for size in sizes:
        ways[size:] = map(sum, zip(ways[size:], ways, strict=False))
    lesser = (whole - abs(sum(gains))) // 2
    return min(1.0, 2 * sum(ways[: lesser + 1]) / (1 << len(sizes)))
