"""A check's before and after, and its spreadsheets."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from practice.activities.checks import results
from practice.activities.checks.results import ChildLine
from practice.activities.checks.web.lookup import check_shown
from practice.learning.tries import Source, Try
from practice.models.assignments import Assignment
from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import assignments as reports
from practice.reports import checks
from practice.reports.checks import Comparison
from practice.web.actors import for_adult
from practice.web.assignments import words
from practice.web.groups.filters import GroupFilter
from practice.web.reports.spreadsheets import Row, download


@dataclass(frozen=True)
class PairLine:
    before: ChildLine
    after: ChildLine

    @property
    def gain(self) -> int:
        return self.after.right - self.before.right

    @property
    def time_differs(self) -> bool:
        return self.before.other_times != self.after.other_times


@dataclass(frozen=True)
class BeforeAndAfter:
    before: Assignment
    after: Assignment
    others: list[Assignment]  # that the check can be compared with
    grouping: GroupFilter
    comparison: Comparison | None
    lines: list[PairLine]
    missing: list[str]  # the children who did not finish both


@require_safe
@for_adult
def before_and_after(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    check, classroom = check_shown(request, adult, assignment_id)
    if table := _table(request, check, classroom):
        context = {"assignment": check, "classroom": classroom, "table": table, "grouping": table.grouping}
        return render(request, "checks/compare.html", context)
    return redirect(check)


@require_safe
@for_adult
def before_and_after_csv(request: HttpRequest, adult: Adult, assignment_id: str) -> StreamingHttpResponse:
    check, classroom = check_shown(request, adult, assignment_id)
    if not (table := _table(request, check, classroom)):
        raise Http404
    heads = [_("Questions"), _("Right before"), _("Right after"), _("Gain")]
    rows: list[Row] = [[*_name_heads(), *heads, _("Out of time before"), _("Out of time after")]]
    for line in table.lines:
        figures = [len(check.own_paper.keys), line.before.right, line.after.right, line.gain]
        late = [one.score.timed_out for one in (line.before, line.after) if one.score]
        rows.append([*_names(line.after), *figures, *late])
    name = f"{table.grouping.narrowing(classroom.name)} {_('Before and after')} {table.after.opens_on}"
    return download(request, rows, name=name, sample=classroom.is_sample)


@require_safe
@for_adult
def results_csv(request: HttpRequest, adult: Adult, assignment_id: str) -> StreamingHttpResponse:
    """A child a row, and a column for each fact."""
    check, classroom = check_shown(request, adult, assignment_id)
    facts, grouping = sorted(check.own_paper.facts), GroupFilter.asked(classroom, request.GET)
    heads = [_("Status"), _("Questions"), _("Right"), _("Wrong"), _("Out of time"), _("Did not know")]
    rows: list[Row] = [[*_name_heads(), *heads, _("Seconds allowed"), *(fact.written() for fact in facts)]]
    lines = results.lines_of(reports.of_assignment(check), checks.scores_in([check])[check.pk])
    for line in (line for line in lines if grouping.admits(line.result.child.pk)):
        row: list[object] = [*_names(line), str(words.STATUSES[line.result.status]), len(facts)]
        score, marks = line.score, {one.fact: _mark(one) for one in line.tries}
        row += [score.right, score.wrong, score.timed_out, score.passed] if score else [None] * 4
        rows.append([*row, line.longest_time, *map(marks.get, facts)])
    name = f"{grouping.narrowing(classroom.name)} {words.title(check)} {check.opens_on}"
    return download(request, rows, name=name, sample=classroom.is_sample)


def _table(request: HttpRequest, check: Assignment, classroom: Classroom) -> BeforeAndAfter | None:
    """Against the time that `?with=` names, or else the time before, or the time after."""
    repeats = checks.repeats_of(check)
    others = [one for one in repeats if one != check]
    if not others:
        return None
    asked = next((one for one in others if one.public_id == request.GET.get("with")), None)
    before, after = sorted((check, asked or others[max(0, repeats.index(check) - 1)]), key=repeats.index)
    grouping, scores = GroupFilter.asked(classroom, request.GET), checks.scores_in([before, after])
    first, second = (
        {
            line.result.child.pk: line
            for line in results.lines_of(shown, scores[shown.assignment.pk])
            if grouping.admits(line.result.child.pk)
        }
        for shown in reports.of_class(classroom, [before, after])
    )
    comparison = checks.compare(before, after, scores, grouping.admits)
    both = comparison.pairs if comparison else {}
    lines = [PairLine(first[child], line) for child, line in second.items() if child in both]
    missing = [line.result.label for child, line in (first | second).items() if child not in both]
    return BeforeAndAfter(before, after, others, grouping, comparison, lines, missing)


def _name_heads() -> list[str]:
    return [_("Given name"), _("Family name")]


def _names(line: ChildLine) -> list[str]:
    return [line.result.child.name, line.result.child.family_name]


def _mark(made: Try) -> int | str:
    return _("Out of time") if made.source is Source.TIMEOUT else int(made.right)
