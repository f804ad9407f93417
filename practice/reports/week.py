"""A child's last seven days: the figures of their report for those days, read for a whole family at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.models.people import Child
from practice.reports import days, troubles
from practice.reports.child import NextStep, weakest_of
from practice.reports.figures import Tally
from practice.reports.first_tries import DayRow, FirstTries
from practice.reports.path import newly_secure
from practice.reports.periods import LATELY, Period

DAYS = 7


@dataclass(frozen=True, slots=True)
class Tricky:
    fact: Fact
    misses: int


@dataclass(frozen=True, slots=True)
class ChildWeek:
    period: Period
    practised: list[date]
    tally: Tally
    before: Tally  # in the week before
    supported: Tally
    secured: list[Fact]  # newest first
    tricky: Tricky | None
    # These describe today, whichever week it is.
    weakest: NextStep | None
    has_begun: bool


def week_ending(last: date) -> Period:
    return Period.ending(last, DAYS)


def week_before(week: Period) -> Period:
    return week_ending(week.first - timedelta(1))


def weeks_of(
    learners: Mapping[Child, Learner], *, now: datetime, week: Period | None = None
) -> dict[Child, ChildWeek]:
    """In two queries. Without a `week`, each child's ends on their own today."""
    children = list(learners)
    spans = days.spans_of(children)
    # As in the report: a child's zone may have been set back since they answered.
    todays = {
        child: max(child.day_of(now), spans[child.pk].last if child.pk in spans else date.min)
        for child in children
    }
    earliest = min([now.date(), *todays.values(), *([week.last] if week else [])])
    read = Period(earliest - timedelta(weeks=LATELY), max([now.date(), *todays.values()]))
    rows = days.rows_of(children, read)
    return {
        child: _week(
            learners[child], rows[child.pk], week or week_ending(today), today, has_begun=child.pk in spans
        )
        for child, today in todays.items()
    }


def _week(
    learner: Learner, rows: Sequence[DayRow], week: Period, today: date, *, has_begun: bool
) -> ChildWeek:
    own = days.within(rows, week)
    tries, lately = FirstTries.on(own), FirstTries.on(days.within(rows, Period.weeks_ending(today, LATELY)))
    return ChildWeek(
        period=week,
        practised=[row.day for row in own],
        tally=tries.tally,
        before=FirstTries.on(days.within(rows, week_before(week))).tally,
        supported=tries.supported,
        secured=newly_secure(own, learner),
        tricky=_tricky(tries, learner),
        weakest=weakest_of(learner, learner.records(), lately),
        has_begun=has_begun,
    )


def _tricky(tries: FirstTries, learner: Learner) -> Tricky | None:
    """The fact missed most, unless it is secure by now. Of equals, the one that was met last."""
    misses = [entry for entry in tries.misses if not learner.record(entry[0].question.fact).secure]
    for fact in troubles.most_missed(reversed(misses), 1):
        return Tricky(fact, sum(times for miss, times in misses if miss.question.fact == fact))
    return None
