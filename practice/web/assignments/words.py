"""How pages name an assignment and its parts."""

from datetime import date, datetime

from django.utils.formats import date_format
from django.utils.translation import gettext, gettext_lazy, ngettext

from practice import registry
from practice.learning.facts import Fact, Place
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import Assignment, Criteria, Goal, Stage
from practice.reports.assignments import STRUGGLED, Result, ResultStatus
from practice.web import notation
from practice.web.names import skill_name

STATUSES = {
    ResultStatus.NOT_STARTED: gettext_lazy("Not started"),
    ResultStatus.IN_PROGRESS: gettext_lazy("In progress"),
    ResultStatus.DONE: gettext_lazy("Done"),
    ResultStatus.DONE_LATE: gettext_lazy("Done late"),
}
MARKS = {STRUGGLED: gettext_lazy("Done, but struggled")} | STATUSES
MARK_ART = {
    STRUGGLED: "i-flag",
    ResultStatus.IN_PROGRESS: "i-nearly",
    ResultStatus.DONE: "i-tick",
    ResultStatus.DONE_LATE: "i-timer",
}
NAMED_IN_A_TITLE = 3


def outcome(result: Result) -> str:
    return outcome_of(result.mark, result.status)


def outcome_of(mark: str, status: ResultStatus) -> str:
    late = mark == STRUGGLED and status is ResultStatus.DONE_LATE
    return gettext("Done late, and struggled") if late else str(MARKS[mark])


def activity_name(activity: str) -> str:
    return str(registry.find(activity).name) if activity else gettext("The child’s choice")


def activity_art(activity: str) -> str:
    return registry.find(activity).art if activity else "basket"


def fact_name(fact: Fact) -> str:
    text = f"{fact.a} {fact.op.sign} {fact.b}" if fact.unknown is Place.RESULT else fact.written()
    return notation.local(text)


def focus_parts(focus: Focus) -> list[str]:
    return [*map(skill_name, focus.skills), *map(fact_name, focus.picked)]


def title(assignment: Assignment) -> str:
    parts = focus_parts(assignment.focus)
    if assignment.title:
        return assignment.title
    if not parts:
        return (
            gettext("Memory practice")
            if assignment.activity and not registry.find(assignment.activity).has_sums
            else gettext("Adaptive practice")
        )
    if len(parts) <= NAMED_IN_A_TITLE:
        return ", ".join(parts)
    more = len(parts) - NAMED_IN_A_TITLE + 1
    named = {"first": ", ".join(parts[: NAMED_IN_A_TITLE - 1]), "count": more}
    return ngettext("%(first)s and %(count)d more", "%(first)s and %(count)d more", more) % named


def goal(criteria: Criteria) -> str:
    count = criteria.target
    if criteria.goal == Goal.ANSWERS:
        text = ngettext("%(count)d right answer", "%(count)d right answers", count)
    elif criteria.goal == Goal.DAYS:
        days = ngettext("%(count)d day with %(answers)s", "%(count)d days with %(answers)s each", count)
        answers = ngettext("%(count)d right answer", "%(count)d right answers", criteria.per_day)
        return days % {"count": count, "answers": answers % {"count": criteria.per_day}}
    elif criteria.activity and (own := registry.find(criteria.activity).rounds_in_words(count)):
        return own
    else:
        text = ngettext("%(count)d round", "%(count)d rounds", count)
    return text % {"count": count}


def work(criteria: Criteria) -> str:
    named = {"activity": activity_name(criteria.activity), "goal": goal(criteria)}
    return gettext("%(activity)s, %(goal)s.") % named


def timing(assignment: Assignment, now: datetime) -> str:
    today, due_on = assignment.day_of(now), assignment.due_on
    if assignment.closed_at:
        return gettext("Closed %(day)s.") % {"day": day(assignment.day_of(assignment.closed_at), today)}
    if assignment.stage == Stage.SKIPPED:
        return gettext("The week of %(day)s is skipped.") % {"day": day(assignment.opens_on, today)}
    if week_state(assignment, today) == "passed":
        return gettext("The week of %(day)s was not set.") % {"day": day(assignment.opens_on, today)}
    opens = gettext("Opens %(day)s.") % {"day": day(assignment.opens_on, today)}
    if due_on is None:
        due = gettext("No due date.")
    elif due_on == today:
        due = gettext("Due today.")
    else:
        text = gettext("Due %(day)s.") if due_on > today else gettext("Was due %(day)s.")
        due = text % {"day": day(due_on, today)}
    return f"{opens} {due}" if assignment.opens_on > today else due


def week_state(week: Assignment, today: date) -> str:
    """Its stage, or "passed" for one that was never set and now cannot be."""
    return "passed" if week.stage != Stage.SET and (week.due_on or date.max) < today else week.stage


def day(when: date, today: date) -> str:
    return date_format(when, "MONTH_DAY_FORMAT" if when.year == today.year else "DATE_FORMAT")


def curriculum(skill: Skill) -> str:
    """Its Common Core code and its year in England, where it has them."""
    year = skill.english_year
    england = "" if year is None else school_year(year)
    return " · ".join(filter(None, (skill.common_core, england)))


def school_year(year: int) -> str:
    return gettext("Year %(year)d") % {"year": year} if year else gettext("Reception")
