"""The markbook, as a page and as a spreadsheet."""

from dataclasses import dataclass
from datetime import date

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import groups, markbook
from practice.reports.markbook import Markbook, Marks
from practice.services import weeks
from practice.web.actors import for_adult
from practice.web.assignments import words
from practice.web.classes.lookup import class_shown
from practice.web.groups.filters import GroupFilter
from practice.web.reports import spreadsheets

WEEKS_ON_A_PAGE = 8
WEEKS_TO_ACT_ON = 2  # a struggle in an older week is marked, but no longer listed


@dataclass(frozen=True)
class Opening:
    """The part of a class's markbook that the address asks for."""

    classroom: Classroom
    today: date
    grouping: GroupFilter
    page: "Page[date]"

    def book(self, *, every_week: bool = False) -> Markbook:
        mondays = list(self.page.paginator.object_list if every_week else self.page)
        return markbook.of_class(self.classroom, mondays, self.today, self.grouping.admits)


def _opening(request: HttpRequest, adult: Adult, class_id: str) -> Opening:
    classroom, now = class_shown(request, adult, class_id), timezone.now()
    weeks.set_current(classroom.assignments.all(), now=now)
    today = classroom.day_of(classroom.archived_at or now)
    pages = Paginator(markbook.mondays_of(classroom, today), WEEKS_ON_A_PAGE)
    grouping = GroupFilter.asked(classroom, request.GET)
    return Opening(classroom, today, grouping, pages.get_page(request.GET.get("page")))


@require_safe
@for_adult
def page(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    opening = _opening(request, adult, class_id)
    book = opening.book()
    lately = book.weeks[-WEEKS_TO_ACT_ON:]
    context = {
        "classroom": opening.classroom,
        "grouping": opening.grouping,
        "page": opening.page,
        "book": book,
        "lately": [result for week in lately for result in week.total.results],
        "since": lately[0].monday if lately else None,
        "marks": words.MARKS,
        "separator": spreadsheets.usual_separator(),
    }
    return render(request, "markbook/page.html", context)


@require_safe
@for_adult
def export(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponseBase:
    opening = _opening(request, adult, class_id)
    classroom, book = opening.classroom, opening.book(every_week=request.GET.get("weeks") == "all")
    last = book.weeks[-1].monday if book.weeks else opening.today
    name = f"{opening.grouping.narrowing(classroom.name)} {gettext('Markbook')} {last}"
    return spreadsheets.download(request, _rows(classroom, book), name=name, sample=classroom.is_sample)


def _rows(classroom: Classroom, book: Markbook) -> list[spreadsheets.Row]:
    """Counts stand in columns of their own: Excel would read "7/9" as a date."""
    any_support = book.total.supported

    def figures(marks: Marks) -> list[int]:
        tallies = [marks.tally, marks.supported] if any_support else [marks.tally]
        return [count for tally in tallies for count in (tally.tries, tally.right)]

    counts = [gettext("First tries"), gettext("Right first time")]
    counts += spreadsheets.support_heads() if any_support else []
    heads = [gettext("Given name"), gettext("Family name"), gettext("Maths group")]
    heads += [gettext("Assignments"), gettext("Finished"), *counts]
    parts = [gettext("Assignments"), gettext("Result"), *counts]
    rows: list[spreadsheets.Row] = [[*heads, *(f"{w.monday}: {part}" for w in book.weeks for part in parts)]]
    placed = groups.by_child(classroom)
    titles = {one.pk: words.title(one) for week in book.weeks for one in week.assignments}
    for row in book.rows:
        child, total = row.child, row.total
        cells: list[object] = [child.name, child.family_name, str(placed.get(child.pk, ""))]
        cells += [len(total.results), total.finished, *figures(total)]
        for week in row.weeks:
            cells.append("; ".join(titles[result.assignment.pk] for result in week.results))
            cells.append("; ".join(map(words.outcome, week.results)))
            cells += figures(week) if week.results else [""] * len(counts)
        rows.append(cells)
    return rows
