"""Each child's level lately, and the groups that those levels suggest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from practice.models.people import Child
from practice.reports import days
from practice.reports.figures import ENOUGH, Tally
from practice.reports.first_tries import FirstTries
from practice.reports.levels import Level
from practice.reports.periods import LATELY, Period


@dataclass(frozen=True, slots=True)
class RecentLevel:
    level: Level
    tally: Tally
    supported: Tally = field(default_factory=Tally)


def of(children: Sequence[Child]) -> dict[int, RecentLevel]:
    """By primary key, for those with enough answers.

    The weeks end with the last answer that any of them gave, so that a holiday wipes out no level.
    """
    last = max((span.last for span in days.spans_of(children).values()), default=None)
    if last is None:
        return {}
    rows = days.rows_of(children, Period.weeks_ending(last, LATELY), brief=True)
    lately = {child: FirstTries.on(own) for child, own in rows.items()}
    return {
        child: RecentLevel(tries.level, tries.tally, tries.supported)
        for child, tries in lately.items()
        if tries.level and tries.tally.tries + tries.supported.tries >= ENOUGH
    }


def in_order(levels: Mapping[int, RecentLevel]) -> list[int]:
    """The children, from the smallest numbers to the largest, and within a level by accuracy."""

    def place(child: int) -> tuple[Level, float, int]:
        tally = levels[child].tally
        return levels[child].level, tally.share if tally.enough else 0, child  # 0: mostly with support

    return sorted(levels, key=place)


def suggest(levels: Mapping[int, RecentLevel], count: int) -> list[list[int]]:
    """Groups of about one size, lowest first. A border moves a little, if that keeps a level together."""
    children = in_order(levels)
    size = len(children) / count
    steps = [
        place
        for place, (below, above) in enumerate(pairwise(children), 1)
        if levels[below].level != levels[above].level
    ]

    def border(even: float) -> int:
        near = [place for place in steps if abs(place - even) <= size / 3]
        return min(near, key=lambda place: abs(place - even), default=round(even))

    borders = [0, *(border(size * number) for number in range(1, count)), len(children)]
    return [children[start:end] for start, end in pairwise(borders)]
