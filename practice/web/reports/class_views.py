"""A class's dashboard, its printed reports and its exports."""

from dataclasses import dataclass, replace

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from practice.learning.learner import Learner
from practice.models.classes import Classroom
from practice.models.people import Adult, Child
from practice.reports import classroom as figures
from practice.reports import days
from practice.reports.periods import Period
from practice.services import archives
from practice.web.actors import for_adult
from practice.web.classes.lookup import class_of
from practice.web.groups.filters import GroupFilter
from practice.web.reports import charts, spreadsheets, words
from practice.web.reports.choices import CLASS_PERIOD, Choice, Link, choose
from practice.web.reports.sheets import sheet_of
from practice.web.reports.skill_table import table_of


@dataclass(frozen=True)
class Scope:
    classroom: Classroom
    learners: dict[Child, Learner]
    spans: dict[int, Period]
    choice: Choice

    def report(self) -> figures.ClassFigures:
        choice = self.choice
        return figures.ClassFigures(self.learners, self.spans, choice.period, choice.grain, choice.only)


def _scope(request: HttpRequest, adult: Adult, class_id: str) -> Scope:
    classroom = class_of(adult, class_id)
    grouping = GroupFilter.asked(classroom, request.GET)
    children = [child for child in figures.children_in(classroom) if grouping.admits(child.pk)]
    for child in children:
        archives.look_back(child, classroom.archived_at)
    learners = {child: archives.learner_shown(child) for child in children}
    spans = days.spans_of(list(learners))
    today = classroom.day_of(classroom.archived_at or timezone.now())
    choice = choose(request.GET, default=CLASS_PERIOD, today=today, spans=spans.values())
    # A class's table has a column for each skill.
    choice = replace(choice, only=replace(choice.only, skill=None), grouping=grouping)
    return Scope(classroom, learners, spans, choice)


@require_safe
@for_adult
def dashboard(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    scope = _scope(request, adult, class_id)
    choice, report = scope.choice, scope.report()
    kinds = {"": gettext("All answers")} | {kind.value: str(name) for kind, name in words.KINDS.items()}
    ops = {"": gettext("All operations")} | {op.value: str(name) for op, name in words.OPERATIONS.items()}
    secure = [(step.period, step.secure, bool(step.tally)) for step in report.steps]
    context = {
        "classroom": scope.classroom,
        "choice": choice,
        "report": report,
        "started": bool(scope.spans),
        "kinds": [
            Link(kinds[kind], choice.query(kind=kind), kind == (choice.only.kind or "")) for kind in kinds
        ],
        "operations": [Link(ops[op], choice.query(op=op), op == (choice.only.op or "")) for op in ops],
        "accuracy": charts.accuracy_chart([(step.period, step.tally) for step in report.steps], report.grain),
        "secure": charts.column_chart(secure, report.grain),
        "table": table_of(report, choice),
        "separator": spreadsheets.usual_separator(),
        "quiet": figures.quiet(report.pupils, choice.today),
        "hard_facts": [hard.fact for hard in report.hardest],
        "hard_for": list(dict.fromkeys(child for hard in report.hardest for child in hard.missed_by)),
    }
    return render(request, "reports/classroom.html", context)


@require_safe
@for_adult
def every_report(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    scope = _scope(request, adult, class_id)
    choice = scope.choice
    sheets = [sheet_of(child, learner, choice) for child, learner in scope.learners.items()]
    context = {"classroom": scope.classroom, "choice": choice, "sheets": sheets}
    return render(request, "reports/every_report.html", context)


@require_safe
@for_adult
def summary_csv(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponseBase:
    scope = _scope(request, adult, class_id)
    name = spreadsheets.file_name(scope.classroom.name, gettext("summary"), scope.choice)
    rows = spreadsheets.summary_rows(scope.report(), scope.choice.only)
    return spreadsheets.download(request, rows, name=name, sample=scope.classroom.is_sample)


@require_safe
@for_adult
def attempts_csv(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponseBase:
    scope = _scope(request, adult, class_id)
    name = spreadsheets.file_name(scope.classroom.name, gettext("attempts"), scope.choice)
    rows = spreadsheets.attempt_rows(list(scope.learners), scope.choice.period, scope.choice.only)
    return spreadsheets.download(request, rows, name=name, sample=scope.classroom.is_sample)
