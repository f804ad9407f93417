"""Words for the figures in reports."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache, lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from django import template
from django.utils.formats import date_format, number_format
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from practice.learning.facts import Fact
from practice.models.people import Child
from practice.reports.classroom import Pupil
from practice.reports.figures import Tally, percent
from practice.reports.periods import Period
from practice.web import names, notation
from practice.web.reports import cells, words

register = template.Library()
register.filter("count_of", words.count_of)
register.filter("percentage", words.percentage)
register.filter("short", words.short)
register.filter("skill_name", names.skill_name)
register.simple_tag(cells.tally_cells)
register.simple_tag(cells.calendar_cells)
register.simple_tag(cells.fact_grid)
register.simple_tag(cells.fact_list)

_NAMES: dict[str, Any] = {
    "activity": names.ACTIVITIES,
    "art": names.ACTIVITY_ART,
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
def named(value: object, vocabulary: str) -> str:
    return _named(value, vocabulary, get_language())


@cache
def _named(value: object, vocabulary: str, language: str) -> str:
    return str(_NAMES[vocabulary][value])


@register.filter
def dates(period: Period, style: str = "") -> str:
    return words.dates_of(period, year=style == "year")


@register.filter
def likely(tally: Tally) -> str:
    low, high = (percent(share, 1) for share in tally.likely)
    return gettext("%(low)d%% to %(high)d%%") % {"low": low, "high": high}


@register.filter
def seconds(milliseconds: float | None) -> str:
    if milliseconds is None:
        return "–"
    return _seconds(f"{milliseconds / 1000:.1f}", get_language())


@lru_cache(maxsize=1024)
def _seconds(number: str, language: str) -> str:
    return gettext("%(seconds)s s") % {"seconds": number_format(number)}


@register.filter
def written(fact: Fact, blank: object) -> str:
    return notation.local(fact.written("?" if blank is None else blank)).replace(" ", "\N{NO-BREAK SPACE}")


@register.filter
def listed(facts: Iterable[Fact]) -> str:
    return ", ".join(map(words.short, facts))


@register.filter
def local_time(moment: datetime, child: Child) -> str:
    return date_format(moment.astimezone(ZoneInfo(child.time_zone)), "DATETIME_FORMAT")


@register.filter
def in_full(tally: Tally) -> str:
    """The count, and the percentage when there are answers enough for one."""
    if tally.percent is None:
        return words.count_of(tally)
    figures = {"right": tally.right, "tries": tally.tries, "percent": tally.percent}
    return gettext("%(right)d of %(tries)d (%(percent)d%%)") % figures


@register.filter
def secure_of(pupil: Pupil) -> str:
    return words.count_of(Tally(pupil.secure, pupil.asked_enough)) if pupil.asked_enough else "–"


@register.simple_tag
def tally_cell(tally: Tally) -> SafeString:
    return cells.tally_cells([tally])
