"""Words for the figures in reports."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import template
from django.template.defaultfilters import floatformat
from django.utils.formats import date_format

from practice import registry
from practice.learning.facts import Fact, Op
from practice.learning.skills import Skill
from practice.models.people import Child
from practice.reports.figures import Tally
from practice.reports.periods import Period
from practice.web import names, notation
from practice.web.languages import per_language
from practice.web.reports import tables, words, years

register = template.Library()
register.filter("count_of", words.count_of)
register.filter("number", words.number)
register.filter("parts_of", words.parts_of)
register.filter("short_date", words.short_date)
register.filter("percentage", words.percentage)
register.filter("in_full", words.in_full)
register.filter("with_support", words.with_support)
register.filter("seconds", words.seconds)
register.filter("short", words.short)
register.filter("skill_name", names.skill_name)
register.filter(years.year_name)
register.filter(tables.tally_cells)
register.simple_tag(tables.fact_squares)
register.filter(tables.accuracy_rows)
register.filter(tables.secure_rows)
register.filter(tables.year_rows)
register.filter(tables.stretch_rows)
register.filter(tables.class_secure_rows)

_NAMES: dict[str, Any] = {
    "activity": {activity.key: activity.name for activity in registry.every()},
    "art": {activity.key: activity.art for activity in registry.every()},
    "advice": words.ADVICE,
    "grid": words.GRIDS,
    "help": words.HELP,
    "kind": words.KINDS,
    "level": words.LEVELS,
    "mistake": words.MISTAKES,
    "operation": words.OPERATIONS,
    "source": words.SOURCES,
    "status": words.STATUSES,
}


@register.filter
@per_language
def named(value: object, vocabulary: str) -> str:
    return names.skill_name(value) if isinstance(value, Skill) else str(_NAMES[vocabulary][value])


@register.filter
def dates(period: Period, style: str = "") -> str:
    return words.dates_of(period, year=style == "year")


@register.filter
def day(one: date) -> str:
    return words.dates_of(Period(one, one))


@register.filter
def written(fact: Fact, blank: object) -> str:
    return notation.local(fact.written("?" if blank is None else blank)).replace(" ", "\N{NO-BREAK SPACE}")


@register.filter
def spoken(fact: Fact) -> str:
    return fact.written(fact.answer)


@register.filter
def sign(op: Op) -> str:
    return notation.local(op.sign)


@register.filter
def part_of(part: int, whole: int) -> str:
    """A width in an SVG, written here so that no locale changes it."""
    return f"{100 * part / whole:.1f}%"


@register.filter
def alone(tally: Tally) -> list[Tally]:
    return [tally]


@register.filter
def listed(facts: Iterable[Fact]) -> str:
    return ", ".join(map(words.short, facts))


@register.filter
def local_time(moment: datetime, child: Child) -> str:
    return date_format(moment.astimezone(ZoneInfo(child.time_zone)), "DATETIME_FORMAT")


@register.filter
def signed(change: float, places: int) -> str:
    """With a sign, unless it rounds to nothing."""
    size = floatformat(abs(change), places)
    return size if size == floatformat(0, places) else f"{'+' if change > 0 else '−'}{size}"
