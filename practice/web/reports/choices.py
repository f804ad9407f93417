"""What the adult chose to look at. It all lives in the query string, so a view can be bookmarked."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.learning.facts import Op
from practice.learning.skills import Skill
from practice.learning.tries import Kind
from practice.reports.first_tries import Filter
from practice.reports.periods import Grain, Period
from practice.web.groups.filters import GroupFilter
from practice.web.reports import words

PRESETS = {
    "1w": _("7 days"),
    "4w": _("4 weeks"),
    "12w": _("12 weeks"),
    "year": _("A year"),
    "all": _("All time"),
}
CHILD_PERIOD, CLASS_PERIOD = "12w", "4w"  # as their pages open
EARLIEST = date(2000, 1, 1)
MOST_DAYS = 92  # drawn one by one
MOST_WEEKS = 106
SORTS = ("name", "all", "secure", "days", *Skill)


def _one_of(values: Iterable[str]) -> forms.ChoiceField:
    return forms.ChoiceField(required=False, choices=[(value, value) for value in values])


class ChoiceForm(forms.Form):
    period = _one_of(PRESETS)
    start = forms.DateField(required=False)
    end = forms.DateField(required=False)
    by = _one_of(Grain)
    op = _one_of(Op)
    skill = _one_of(Skill)
    kind = _one_of(Kind)
    group = forms.SlugField(required=False)
    sort = _one_of([*SORTS, *(f"-{sort}" for sort in SORTS)])


class Link(NamedTuple):
    label: object
    query: str
    current: bool


@dataclass(frozen=True)
class Choice:
    values: dict[str, str]  # only those that were understood
    preset: str  # blank for chosen dates
    period: Period
    grain: Grain
    only: Filter
    today: date
    problems: list[str]
    grouping: GroupFilter | None = None  # on a class's pages

    def query(self, **changes: str) -> str:
        return "?" + urlencode({name: value for name, value in (self.values | changes).items() if value})

    @property
    def periods(self) -> list[Link]:
        return [
            Link(label, self.query(period=preset, start="", end="", by=""), preset == self.preset)
            for preset, label in PRESETS.items()
        ]

    @property
    def grains(self) -> list[Link]:
        fitting = [grain for grain in Grain if _fits(grain, self.period)]
        return [Link(words.GRAINS[grain], self.query(by=grain), grain is self.grain) for grain in fitting]

    @property
    def kinds(self) -> list[Link]:
        names = {"": gettext("All answers")} | words.KINDS
        return [
            Link(name, self.query(kind=kind), kind == (self.only.kind or "")) for kind, name in names.items()
        ]

    @property
    def operations(self) -> list[Link]:
        names = {"": gettext("All operations")} | words.OPERATIONS
        return [Link(name, self.query(op=op), op == (self.only.op or "")) for op, name in names.items()]

    @property
    def kept_by_dates(self) -> list[tuple[str, str]]:
        return [item for item in self.values.items() if item[0] not in ("period", "start", "end", "by")]

    @property
    def kept_by_filter(self) -> list[tuple[str, str]]:
        return [item for item in self.values.items() if item[0] not in ("op", "skill", "kind")]

    @property
    def onward(self) -> str:
        """The same days on a page that would open on others, so that both show the same figures."""
        return self.query(period=self.preset, sort="", skill="", group="")

    @property
    def all_time(self) -> str:
        return self.query(period="all", start="", end="", by="")

    @property
    def unfiltered(self) -> str:
        return self.query(op="", skill="", kind="")


def choose(query: QueryDict, *, default: str, today: date, spans: Iterable[Period]) -> Choice:
    """`spans` run from each child's first answer to their last. A bad value is ignored, and noted."""
    form = ChoiceForm(query)
    problems = (
        [] if form.is_valid() else [gettext("Part of that address was not understood, and was ignored.")]
    )
    clean: dict[str, Any] = {name: value for name, value in form.cleaned_data.items() if value}
    spans = list(spans)
    today = max([today, *(span.last for span in spans)])  # a child's zone may be ahead of their class's
    began = min((span.first for span in spans), default=today)

    period = None
    if "start" in clean or "end" in clean:
        last = min(clean.get("end", today), today)
        first = clean.get("start", min(began, last))
        if EARLIEST <= first <= last:
            period = Period(first, last)
        else:
            problems.append(
                gettext("Choose a first day between the year 2000 and today, and a last day after it.")
            )
            clean = {name: value for name, value in clean.items() if name not in ("start", "end")}
    preset = "" if period else clean.get("period", default)
    if period is None:
        period = Period(max(began, _first_day(preset, today)), today)

    grain = Grain(clean.get("by", period.natural_grain))
    if not _fits(grain, period):
        problems.append(gettext("That period is too long to draw in such small steps."))
        grain = period.natural_grain
        del clean["by"]
    only = Filter(
        Op(clean["op"]) if "op" in clean else None,
        Skill(clean["skill"]) if "skill" in clean else None,
        Kind(clean["kind"]) if "kind" in clean else None,
    )
    values = {name: str(value) for name, value in clean.items()}
    return Choice(values, preset, period, grain, only, today, problems)


def _first_day(preset: str, today: date) -> date:
    return {
        "1w": Period.ending(today, 7).first,
        "4w": Period.weeks_ending(today, 4).first,
        "12w": Period.weeks_ending(today, 12).first,
        "year": Period.ending(today, 365).first,
    }.get(preset, EARLIEST)


def _fits(grain: Grain, period: Period) -> bool:
    return period.length <= {Grain.DAY: MOST_DAYS, Grain.WEEK: 7 * MOST_WEEKS}.get(grain, period.length)
