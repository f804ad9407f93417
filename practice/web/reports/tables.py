"""The cells of the tables in reports. They come in hundreds, so each phrase is translated once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from practice.learning.facts import Fact
from practice.learning.records import Status
from practice.reports.child import ChildStep
from practice.reports.classroom import ClassStep
from practice.reports.figures import Tally, percent
from practice.reports.grids import Cell
from practice.reports.path import Stretch
from practice.reports.periods import Period
from practice.web.languages import per_language
from practice.web.names import skill_name
from practice.web.reports import words
from practice.web.reports.years import year_name

_URL = "URL-OF-THE-CHILDS-FACTS"
StepRow = tuple[str, list[str], bool]  # when, the cells, and whether "No answers" ends the row


def tally_cells(tallies: Iterable[Tally]) -> Iterator[tuple[str, str, str]]:
    """The band, the percentage and the count of each."""
    nothing, too_few, count, share = _tally_words()
    for tally in tallies:
        if tally:
            figure = share % {"number": tally.percent} if tally.enough else too_few
            yield (
                tally.band,
                figure,
                count % {"right": words.number(tally.right), "tries": words.number(tally.tries)},
            )
        else:
            yield tally.band, nothing, ""


@per_language
def _tally_words() -> tuple[str, str, str, str]:
    return (
        gettext("No answers"),
        gettext("Too few"),
        gettext("%(right)s of %(tries)s"),
        gettext("%(number)d%%"),
    )


def fact_squares(cells: Iterable[Cell], url: str, *, as_list: bool = False) -> SafeString:
    """`url` is that of the child's page for one fact, or blank on paper."""
    language = get_language()
    squares = "".join([_square(fact, record.status, as_list, bool(url), language) for fact, record in cells])
    return SafeString(squares.replace(_URL, escape(url)))


@cache  # A report has up to 860 squares, and every child's are alike. The catalogue bounds them.
def _square(fact: Fact, status: Status, as_list: bool, linked: bool, language: str) -> str:
    context = {"fact": fact, "status": status, "as_list": as_list, "url": _URL if linked else ""}
    context["text"] = words.short(fact) if as_list else fact.whole
    return render_to_string("reports/parts/fact_square.html", context).strip()


def accuracy_rows(steps: Sequence[ChildStep | ClassStep]) -> list[StepRow]:
    likely = gettext("%(low)d%% to %(high)d%%")

    def cells(tally: Tally) -> list[str]:
        low, high = (percent(share, 1) for share in tally.likely)
        return [words.in_full(tally), likely % {"low": low, "high": high}]

    return _newest_first(steps, ((cells(step.tally), False) if step.tally else ([], True) for step in steps))


def secure_rows(steps: Sequence[ChildStep]) -> list[StepRow]:
    levels = {level: str(name) for level, name in words.LEVELS.items()}

    def cells(step: ChildStep) -> tuple[list[str], bool]:
        if step.level is None:
            return [words.number(step.secure)], True
        thinking = f"{words.seconds(step.thinking.typical_ms)} ({words.number(step.thinking.answers)})"
        return [words.number(step.secure), levels[step.level], thinking], False

    return _newest_first(steps, map(cells, steps))


def class_secure_rows(steps: Sequence[ClassStep]) -> list[StepRow]:
    return _newest_first(steps, (([words.number(step.secure), str(step.children)], False) for step in steps))


def year_rows(history: Sequence[tuple[Period, Sequence[int]]]) -> list[StepRow]:
    return [(words.dates_of(period), list(map(str, counts)), False) for period, counts in history]


def stretch_rows(stretches: Iterable[Stretch]) -> Iterator[list[tuple[str, str, str]]]:
    """For each year, its own row and one for each skill: the name, the secure facts and those not asked."""
    for one in stretches:
        named = {year_name(one.year): one.known} | {skill_name(key): n for key, n in one.skills.items()}
        yield [(name, words.count_of(Tally(n.secure, n.total)), str(n.unasked)) for name, n in named.items()]


def _newest_first(
    steps: Sequence[ChildStep | ClassStep], rest: Iterable[tuple[list[str], bool]]
) -> list[StepRow]:
    whens = words.dates_of_each(step.period for step in steps)
    return [(when, *own) for when, own in zip(whens, rest, strict=True)][::-1]
