"""A child's plays, and the attempts behind a play or a fact."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count, Q, QuerySet

from practice.learning.facts import Fact
from practice.learning.tries import Help
from practice.models.archives import shown_of
from practice.models.attempts import Attempt
from practice.models.people import Child
from practice.models.plays import Play, Standing, counted
from practice.reports.figures import Tally
from practice.reports.periods import Period

_TALLY = {"tries": Count("pk"), "hits": Count("pk", filter=Q(right=True))}
_SUPPORTED = Q(help=Help.SUPPORT)


@dataclass(frozen=True, slots=True)
class PlayLine:
    play: Play
    tally: Tally
    standing: str = Standing.COUNTED
    shared: bool = False
    supported: Tally = field(default_factory=Tally)


def plays_of(child: Child) -> QuerySet[Play]:
    """Newest first, those left out too. A play opened and left untouched is no play."""
    listed = (Standing.COUNTED, Standing.EXCLUDED)
    plays = Play.objects.filter(seats__child=child, seats__standing__in=listed, version__gt=0)
    plays = plays.filter(shown_of(child, "started_at"))
    return plays.defer("settings", "state").order_by("-started_at", "-pk")


def with_tallies(child: Child, plays: Iterable[Play]) -> list[PlayLine]:
    plays = list(plays)
    # The child is matched here, not in SQL, where it would draw the planner to the index of a whole history.
    firsts = Attempt.objects.filter(shown_of(child), play__in=plays, try_number=1)
    tallies: defaultdict[tuple[int, bool], Tally] = defaultdict(Tally)
    for row in firsts.values("play", "child", "help").annotate(**_TALLY):
        if row["child"] == child.pk:
            part = row["play"], row["help"] == Help.SUPPORT
            tallies[part] = Tally.sum([tallies[part], Tally(row["hits"], row["tries"])])
    seats = child.seats.filter(play__in=plays).values_list("play", "standing", "shared")
    marks = {key: (standing, shared) for key, standing, shared in seats}
    return [
        PlayLine(play, tallies[play.pk, False], *marks[play.pk], tallies[play.pk, True]) for play in plays
    ]


def attempts_at(child: Child, fact: Fact) -> QuerySet[Attempt]:
    """Newest first, with its missing-number forms and its retries."""
    attempts = child.attempts.filter(counted(), shown_of(child), a=fact.a, operator=fact.op, b=fact.b)
    return attempts.select_related("play").defer("play__settings", "play__state").order_by("-number")


def tally_of(attempts: QuerySet[Attempt], *, supported: bool = False) -> Tally:
    counts = attempts.filter(_SUPPORTED if supported else ~_SUPPORTED, try_number=1).aggregate(**_TALLY)
    return Tally(counts["hits"], counts["tries"])


def attempts_of(child: Child, play: Play) -> list[Attempt]:
    attempts = play.attempts.filter(shown_of(child)).order_by("question", "try_number")
    return [one for one in attempts if one.child_id == child.pk]


def missed_in(child: Child, play: Play) -> list[Fact]:
    missed = play.missed_sums.filter(shown_of(child)).order_by("pk")
    return [Fact.parse(one.example) for one in missed if one.child_id == child.pk]


def attempts_in(child: Child, period: Period) -> Iterator[Any]:
    """Counted attempts as named rows, oldest first, fetched a few at a time."""
    attempts = child.attempts.filter(
        counted(), shown_of(child), day__range=(period.first, period.last)
    ).order_by("number")
    fields = (
        *("day", "at", "source", "operator", "a", "b", "unknown"),
        *("given", "try_number", "right", "help", "choices", "thinking_ms"),
    )
    return attempts.values_list(*fields, named=True).iterator()
