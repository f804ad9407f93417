"""Scores in checks, and the before and after of a check that was repeated."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from django.db.models import Count, Q, QuerySet

from practice import access
from practice.learning.tries import Source
from practice.models.assignments import Assignment
from practice.models.attempts import Attempt
from practice.models.classes import Classroom
from practice.models.people import Adult, Child
from practice.models.plays import Seat, Standing
from practice.reports.change import ClassChange, change_of
from practice.reports.figures import Tally

Scores = dict[int, "Score"]  # by child


@dataclass(frozen=True, slots=True)
class Score:
    """One child's answers in one check. The three kinds of miss are apart."""

    play_id: int
    length: int
    answered: int = 0
    right: int = 0
    timed_out: int = 0
    passed: int = 0

    @property
    def wrong(self) -> int:
        return self.answered - self.right - self.timed_out - self.passed

    @property
    def finished(self) -> bool:
        return self.answered == self.length

    @property
    def tally(self) -> Tally:
        return Tally(self.right, self.answered)


@dataclass(frozen=True)
class Comparison:
    before: Assignment
    after: Assignment
    pairs: dict[int, tuple[Score, Score]]  # by child, for those who finished both
    change: ClassChange


@dataclass(frozen=True)
class Taken:
    """A check that a child finished."""

    assignment: Assignment
    score: Score
    earlier: "Taken | None"  # the last time that they finished the same paper

    @property
    def gain(self) -> int | None:
        return self.score.right - self.earlier.score.right if self.earlier else None


def among(assignments: QuerySet[Assignment]) -> QuerySet[Assignment]:
    """The checks, oldest first."""
    checks = assignments.filter(paper__isnull=False).select_related("paper", "classroom")
    return checks.order_by("opens_on", "pk")


def repeats_of(check: Assignment) -> list[Assignment]:
    """Each time that its class was set this paper, this one included."""
    return list(among(check.own_paper.checks.all()))


def is_overtaken(check: Assignment, child: Child) -> bool:
    """The child has begun a repeat of it, so a sitting now would be a "before" that came after."""
    same_day = Q(assignment__opens_on=check.opens_on, assignment__gt=check.pk)
    later = Q(assignment__opens_on__gt=check.opens_on) | same_day
    return bool(check.paper_id) and child.progress.filter(later, assignment__paper=check.paper_id).exists()


def scores_in(checks: Sequence[Assignment], *, only: Child | None = None) -> dict[int, Scores]:
    """By each check's primary key, in two queries.

    A sitting that an adult left out is no score. Of two that count, the first that was finished stands.
    """
    by_key = {check.pk: check for check in checks}
    seats = Seat.objects.filter(Q(child=only) if only else Q(), assignment__in=checks)
    seats = seats.filter(standing=Standing.COUNTED)
    set_for = dict(seats.values_list("play", "assignment"))
    counts = (
        Attempt.objects.filter(play__in=seats.values("play"))
        .values_list("play", "child")
        .annotate(
            answered=Count("pk"),
            hits=Count("pk", filter=Q(right=True)),
            timed_out=Count("pk", filter=Q(source=Source.TIMEOUT)),
            passed=Count("pk", filter=Q(source=Source.CHECK, given=None)),
        )
    )
    found: dict[int, Scores] = {key: {} for key in by_key}
    for play, child, *figures in counts.order_by("play"):
        if check := by_key.get(set_for.get(play, 0)):  # unless it began between the two queries
            standing = found[check.pk].get(child)
            if not (standing and standing.finished):
                found[check.pk][child] = Score(play, len(check.own_paper.keys), *figures)
    return found


def compare(
    before: Assignment,
    after: Assignment,
    scores: dict[int, Scores],
    admits: Callable[[int], bool] = lambda child: True,
) -> Comparison | None:
    """None until some child has finished both."""
    pairs = {
        child: (first, second)
        for child, first in scores[before.pk].items()
        if first.finished and (second := scores[after.pk].get(child)) and second.finished and admits(child)
    }
    change = change_of(
        [(first.right, second.right) for first, second in pairs.values()], len(after.own_paper.keys)
    )
    return Comparison(before, after, pairs, change) if change else None


def gains_of(classrooms: Collection[Classroom]) -> dict[int, Comparison]:
    """By primary key, each class's latest repeat that has a result, against the time before."""
    repeated = [
        pair
        for checks in _by_paper(among(Assignment.objects.filter(classroom__in=classrooms)))
        for pair in pairwise(checks)
    ]
    # A class may take a check every week, so only the two that are shown are scored.
    finished = defaultdict(set)
    seats = Seat.objects.filter(
        assignment__in={check for pair in repeated for check in pair},
        standing=Standing.COUNTED,
        play__finished_at__isnull=False,
    )
    for key, child in seats.values_list("assignment", "child"):
        finished[key].add(child)
    latest = {
        after.owner.pk: (before, after)
        for before, after in sorted(repeated, key=lambda pair: (pair[1].opens_on, pair[1].pk))
        if finished[before.pk] & finished[after.pk]
    }
    scores = scores_in([check for pair in latest.values() for check in pair])
    return {key: found for key, pair in latest.items() if (found := compare(*pair, scores))}


def of_child(child: Child, *, seen_by: Adult) -> list[Taken]:
    """Newest first. A parent sees them all, and a teacher those of their own classes."""
    begun = Assignment.objects.filter(pk__in=child.progress.values("assignment"))
    if not access.family_of(seen_by).filter(pk=child.pk).exists():
        begun = begun.filter(classroom__in=access.readable_classrooms(seen_by).values("pk"))
    checks = list(among(begun))
    scores = scores_in(checks, only=child)
    latest: dict[int | None, Taken] = {}
    taken = []
    for check in checks:
        if (score := scores[check.pk].get(child.pk)) and score.finished:
            latest[check.paper_id] = Taken(check, score, latest.get(check.paper_id))
            taken.append(latest[check.paper_id])
    return taken[::-1]


def _by_paper(checks: Iterable[Assignment]) -> Iterable[list[Assignment]]:
    found: dict[int | None, list[Assignment]] = defaultdict(list)
    for check in checks:
        found[check.paper_id].append(check)
    return found.values()
