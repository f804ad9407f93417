"""A class's dashboard, its printed reports and its exports."""

from dataclasses import dataclass, replace
from typing import Any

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
from practice.web.classes.lookup import class_shown
from practice.web.groups.filters import GroupFilter
from practice.web.reports import charts, spreadsheets
from practice.web.reports.choices import CLASS_PERIOD, Choice, choose
from practice.web.reports.sheets import sheet_of
from practice.web.reports.skill_table import by_skill, sorted_skill, table_of
from practice.web.reports.years import naming_for


@dataclass(frozen=True)
class Scope:
    classroom: Classroom
    learners: dict[Child, Learner]
    spans: dict[int, Period]
    choice: Choice

    def report(self) -> figures.ClassFigures:
        choice = self.choice
        return figures.ClassFigures(self.learners, self.spans, choice.period, choice.grain, choice.only)

    def context(self) -> dict[str, Any]:
        """What each of the Progress pages needs."""
        return {
            "classroom": self.classroom,
            "choice": self.choice,
            "report": self.report(),
            "started": bool(self.spans),
            "transferred": [
                child
                for child in self.learners
                if child.as_of and child.as_of.at != self.classroom.archived_at
            ],
            "across": self.choice.query(sort="", skill=""),
        }


def scope_of(request: HttpRequest, adult: Adult, class_id: str) -> Scope:
    classroom = class_shown(request, adult, class_id)
    grouping = GroupFilter.asked(classroom, request.GET)
    children = [child for child in figures.children_in(classroom) if grouping.admits(child.pk)]
    archives.look_back_in(classroom, children)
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
    scope = scope_of(request, adult, class_id)
    context = scope.context()
    choice, report, gone = scope.choice, context["report"], context["transferred"]
    context |= {
        "table": table_of(report, choice, sorted_skill(choice)),
        "separator": spreadsheets.usual_separator(),
        "quiet": figures.quiet([one for one in report.pupils if one.child not in gone], choice.today),
        "hard_facts": [hard.fact for hard in report.hardest],
        "hard_for": list(dict.fromkeys(child for hard in report.hardest for child in hard.missed_by)),
    }
    return render(request, "reports/classroom.html", context)


@require_safe
@for_adult
def skills(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    scope = scope_of(request, adult, class_id)
    context = scope.context()
    table, links = by_skill(context["report"], scope.choice)
    return render(request, "reports/class/skills.html", context | {"table": table, "links": links})


@require_safe
@for_adult
def over_time(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    context = scope_of(request, adult, class_id).context()
    steps, grain = context["report"].steps, context["report"].grain
    context |= {
        "accuracy": charts.accuracy_chart([(step.period, step.tally) for step in steps], grain),
        "secure": charts.column_chart(
            [(step.period, step.secure, bool(step.children)) for step in steps], grain
        ),
    }
    return render(request, "reports/class/over_time.html", context)


@require_safe
@for_adult
def every_report(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    scope = scope_of(request, adult, class_id)
    choice = scope.choice
    sheets = [sheet_of(child, learner, choice) for child, learner in scope.learners.items()]
    context = {"classroom": scope.classroom, "choice": choice, "sheets": sheets}
    return render(request, "reports/every_report.html", context)


@require_safe
@for_adult
def summary_csv(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponseBase:
    scope = scope_of(request, adult, class_id)
    name = spreadsheets.file_name(scope.classroom.name, gettext("summary"), scope.choice)
    rows = spreadsheets.summary_rows(scope.report(), scope.choice.only, naming_for(adult))
    return spreadsheets.download(request, rows, name=name, sample=scope.classroom.is_sample)


@require_safe
@for_adult
def attempts_csv(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponseBase:
    scope = scope_of(request, adult, class_id)
    name = spreadsheets.file_name(scope.classroom.name, gettext("attempts"), scope.choice)
    rows = spreadsheets.attempt_rows(list(scope.learners), scope.choice.period, scope.choice.only)
    return spreadsheets.download(request, rows, name=name, sample=scope.classroom.is_sample)
