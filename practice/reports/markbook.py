"""A class's assignments as a table of children by weeks."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import QuerySet

from practice.models.assignments import Assignment, Stage
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.reports import assignments
from practice.reports.assignments import Result
from practice.reports.class_list import pupils
from practice.reports.figures import Tally
from practice.reports.periods import monday_of


@dataclass(frozen=True)
class Marks:
    """Some results, added up: a cell of the table, a row or a column."""

    results: list[Result]

    @property
    def finished(self) -> int:
        return sum(result.done_on is not None for result in self.results)

    @property
    def tally(self) -> Tally:
        return Tally.sum(result.tally for result in self.results)

    @property
    def supported(self) -> Tally:
        return Tally.sum(result.supported for result in self.results)


@dataclass(frozen=True)
class MarkbookRow:
    child: Child
    label: str
    has_left: bool
    weeks: list[Marks]

    @property
    def total(self) -> Marks:
        return Marks([result for week in self.weeks for result in week.results])


@dataclass(frozen=True)
class MarkbookWeek:
    monday: date
    total: Marks

    @property
    def assignments(self) -> list[Assignment]:
        found = {result.assignment.pk: result.assignment for result in self.total.results}
        return [found[key] for key in sorted(found)]


@dataclass(frozen=True)
class Markbook:
    weeks: list[MarkbookWeek]
    rows: list[MarkbookRow]

    @property
    def total(self) -> Marks:
        return Marks([result for week in self.weeks for result in week.total.results])


def mondays_of(classroom: Classroom, today: date) -> list[date]:
    """Of the weeks in which any assignment opened, the latest first."""
    days = _opened(classroom, today).values_list("opens_on", flat=True)
    return sorted(set(map(monday_of, days)), reverse=True)


def of_class(
    classroom: Classroom, mondays: Sequence[date], today: date, admits: Callable[[int], bool]
) -> Markbook:
    """An assignment stands in the week in which it opened. `admits` takes a child's primary key."""
    mondays = sorted(mondays)
    if not mondays:
        return Markbook([], [])
    shown = _opened(classroom, min(today, mondays[-1] + timedelta(6))).filter(opens_on__gte=mondays[0])
    roll = {pupil.membership.child: (pupil.label, False) for pupil in pupils(classroom)}
    cells: defaultdict[tuple[int, date], list[Result]] = defaultdict(list)
    for results in assignments.of_class(classroom, list(shown.select_related("group").order_by("pk"))):
        monday = monday_of(results.assignment.opens_on)
        for result in results.children:
            roll.setdefault(result.child, (result.label, result.has_left))
            cells[result.child.pk, monday].append(result)
    rows = [
        MarkbookRow(child, label, has_left, [Marks(cells[child.pk, monday]) for monday in mondays])
        for child, (label, has_left) in sorted(roll.items(), key=lambda item: item[1][1])
        if admits(child.pk)
    ]
    weeks = [
        MarkbookWeek(monday, Marks([result for row in rows for result in row.weeks[place].results]))
        for place, monday in enumerate(mondays)
    ]
    return Markbook(weeks, rows)


def _opened(classroom: Classroom, by: date) -> QuerySet[Assignment]:
    return classroom.assignments.filter(stage=Stage.SET, opens_on__lte=by)
