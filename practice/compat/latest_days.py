"""In 0.1.0 a child's card listed their last days played. It shows their week now."""

from dataclasses import dataclass
from datetime import date

from practice.models.people import Child
from practice.reports import days
from practice.reports.figures import Tally


@dataclass(frozen=True, slots=True)
class DayTally:
    day: date
    tally: Tally


def latest_days(child: Child, count: int) -> list[DayTally]:
    span = days.spans_of([child]).get(child.pk)
    rows = days.rows_of([child], span)[child.pk][::-1][:count] if span else []
    return [DayTally(row.day, Tally(row.right, row.first_tries)) for row in reversed(rows)]
