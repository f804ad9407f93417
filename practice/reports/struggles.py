"""The children who finished an assignment with many mistakes, and the facts that they missed."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from practice.learning.facts import Fact, Op, Place
from practice.learning.tries import Help
from practice.models.attempts import Attempt
from practice.models.plays import Seat, Standing
from practice.reports.assignments import Result
from practice.reports.classroom import FACTS_TO_SET
from practice.reports.figures import Tally


@dataclass(frozen=True)
class Struggle:
    results: list[Result]  # all one child's
    facts: list[Fact]  # most missed first


def among(results: Iterable[Result]) -> list[Struggle]:
    """One for each child who struggled and has not left, the lowest accuracy first. It takes two queries."""
    hard = {(one.child.pk, one.assignment.pk): one for one in results if one.struggled and not one.has_left}
    seats = Seat.objects.filter(
        child__in={child for child, _ in hard},
        assignment__in={assignment for _, assignment in hard},
        standing=Standing.COUNTED,
    )
    counted = {
        key: (one.progress.done_at, one.progress.counted_focus)
        for key, one in hard.items()
        if one.progress and one.progress.done_at
    }
    progress = {
        (play, child): counted[child, assignment]
        for play, child, assignment in seats.values_list("play", "child", "assignment")
        if (child, assignment) in counted
    }
    wrong = Attempt.objects.filter(play__in={play for play, _ in progress}, try_number=1, right=False)
    wrong = wrong.exclude(help=Help.SUPPORT)
    missed: defaultdict[int, Counter[Fact]] = defaultdict(Counter)
    for play, child, at, a, op, b, unknown in wrong.order_by("number").values_list(
        "play", "child", "at", "a", "operator", "b", "unknown"
    ):
        if own := progress.get((play, child)):
            (done_at, focus), fact = own, _fact(a, op, b, unknown)
            if at <= done_at and focus.includes(fact):
                missed[child][fact.plain] += 1
    by_child = defaultdict(list)
    for result in hard.values():
        by_child[result.child.pk].append(result)
    found = (
        Struggle(own, [fact for fact, _ in missed[child].most_common(FACTS_TO_SET)])
        for child, own in by_child.items()
    )
    return sorted(found, key=lambda one: Tally.sum(result.tally for result in one.results).share)


@lru_cache(maxsize=4096)
def _fact(a: int, op: str, b: int, unknown: str) -> Fact:
    return Fact(a, Op(op), b, Place(unknown))
