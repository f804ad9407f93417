"""The words on a week's cards. They are made here so that the page and both parts of a mail cannot differ."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext, ngettext, pgettext

from practice.learning.facts import Fact
from practice.models.people import Child
from practice.reports.assignments import Result
from practice.reports.figures import Tally
from practice.web.assignments import words as assignments
from practice.web.names import skill_name
from practice.web.reports import words
from practice.web.reports.years import year_name
from practice.web.week.cards import ChildCard, ClassCard

FACTS_NAMED = 3
ASSIGNMENTS_NAMED = 5


@dataclass(frozen=True, slots=True)
class WeekLine:
    label: str  # blank goes on from the line above
    figure: str
    aside: str = ""
    url: str = ""


def child_lead(card: ChildCard) -> str:
    week = card.week
    if count := len(week.practised):
        return ngettext("Practised on %(count)d day", "Practised on %(count)d days", count) % {"count": count}
    if week.has_begun:
        return gettext("A quiet week, and that is fine. Five minutes is enough to start again.")
    return gettext("No sums yet. After %(name)s’s first game, the week will show here.") % {
        "name": card.child.name
    }


def child_lines(card: ChildCard, now: datetime) -> Iterator[WeekLine]:
    week, known = card.week, card.stretch.known
    yield from _accuracy(week.tally, week.before, week.supported, card.report_url)
    if week.secured:
        yield WeekLine(
            gettext("Newly secure"), _facts(week.secured[:FACTS_NAMED]), _more(week.secured, FACTS_NAMED)
        )
    if week.has_begun:
        label = gettext("%(year)s facts") % {"year": year_name(card.stretch.year)}
        yield WeekLine(
            label, gettext("%(secure)d of %(total)d secure") % {"secure": known.secure, "total": known.total}
        )
    if tricky := week.tricky:
        missed = ngettext("missed once", "missed %(count)d times", tricky.misses) % {"count": tricky.misses}
        yield WeekLine(gettext("Tricky"), words.short(tricky.fact), missed)
    if card.due:
        yield _due(card.due, now)
    elif week.has_begun:
        yield WeekLine(gettext("To do"), "", gettext("Nothing is due."))


def class_lead(card: ClassCard) -> str:
    pupils = card.figures.pupils
    if count := sum(pupil.days > 0 for pupil in pupils):
        text = ngettext(
            "%(count)d of %(all)d children practised", "%(count)d of %(all)d children practised", count
        )
        return text % {"count": count, "all": len(pupils)}
    return gettext("A quiet week: nobody answered a sum.")


def class_lines(card: ClassCard, now: datetime) -> Iterator[WeekLine]:
    figures = card.figures

    def named(children: Iterable[Child]) -> str:
        return ", ".join(card.labels.get(child.pk, child.name) for child in children)

    yield from _accuracy(figures.tally, card.before, figures.supported, card.report_url)
    if figures.secure_gained > 0:
        yield WeekLine(gettext("Secure facts gained"), words.number(figures.secure_gained))
    for place, group in enumerate(figures.groups):
        skill = skill_name(group.skill) if group.skill else gettext("Across several skills")
        yield WeekLine("" if place else gettext("Needs help"), skill, named(group.children))
    if figures.hardest:
        yield WeekLine(gettext("Tricky"), _facts(hard.fact for hard in figures.hardest[:FACTS_NAMED]))
    away = [pupil.child for pupil in figures.pupils if not pupil.days]
    if 0 < len(away) < len(figures.pupils):
        yield WeekLine(gettext("Did not practise"), "", named(away))
    for place, results in enumerate(card.work[:ASSIGNMENTS_NAMED]):
        one, count = results.assignment, {"done": results.finished, "all": len(results.children)}
        title = assignments.title(one) + (f" ({one.group.name})" if one.group else "")
        state = f"{gettext('%(done)d of %(all)d done.') % count} {assignments.timing(one, now)}"
        yield WeekLine("" if place else gettext("Assignments"), title, state, one.get_absolute_url())
    if more := _more(card.work, ASSIGNMENTS_NAMED):
        yield WeekLine("", "", more)


def _accuracy(tally: Tally, before: Tally, supported: Tally, url: str) -> Iterator[WeekLine]:
    """A quiet week is not held against the one before."""
    if tally:
        earlier = gettext("week before: %(figure)s") % {"figure": words.in_full(before)} if before else ""
        yield WeekLine(gettext("Right first time"), words.in_full(tally), earlier, url)
    if supported:
        yield WeekLine(
            gettext("With support"),
            pgettext("with support", "%(figure)s right") % {"figure": words.count_of(supported)},
        )


def _due(due: Sequence[Result], now: datetime) -> WeekLine:
    first = due[0].assignment
    aside = assignments.timing(first, now)
    if others := len(due) - 1:
        aside += " " + ngettext("%(count)d more is set.", "%(count)d more are set.", others) % {
            "count": others
        }
    # A class's assignment has a page only for its teachers.
    return WeekLine(
        gettext("To do"),
        assignments.title(first),
        aside,
        "" if first.classroom_id else first.get_absolute_url(),
    )


def _facts(facts: Iterable[Fact]) -> str:
    return ", ".join(map(words.short, facts))


def _more(things: Sequence[object], named: int) -> str:
    more = len(things) - named
    return ngettext("and %(count)d more", "and %(count)d more", more) % {"count": more} if more > 0 else ""
