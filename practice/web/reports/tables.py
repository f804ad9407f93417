"""The cells of reports' tables, as plain text. They come in hundreds, so each phrase is translated once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from urllib.parse import quote

from django.utils.translation import get_language, gettext

from practice.learning.facts import Fact
from practice.learning.records import Status
from practice.reports.child import ChildStep
from practice.reports.classroom import ClassStep
from practice.reports.figures import Tally, percent
from practice.reports.grids import Cell
from practice.web.reports import words

StepRow = tuple[str, list[str], bool]  # when, the cells, and whether "No answers" ends the row


def tally_cells(tallies: Iterable[Tally]) -> Iterator[tuple[str, str, str]]:
    """The band, the percentage and the count of each."""
    nothing, too_few, count, share = _tally_words(get_language())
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


@cache
def _tally_words(language: str) -> tuple[str, str, str, str]:
    return (
        gettext("No answers"),
        gettext("Too few"),
        gettext("%(right)s of %(tries)s"),
        gettext("%(number)d%%"),
    )


def fact_squares(cells: Iterable[Cell], in_full: bool = False) -> list[tuple[str, str, str, str]]:
    """The status, spoken label, text and address of each. In a grid the text is the whole: 7 for 7 − 3."""
    language = get_language()
    return [_square(fact, record.status, in_full, language) for fact, record in cells]


@cache  # the catalogue bounds it
def _square(fact: Fact, status: Status, in_full: bool, language: str) -> tuple[str, str, str, str]:
    name = str(words.STATUSES[status])
    if status is Status.UNSEEN:
        return status, name, "", ""
    text = words.short(fact) if in_full else str(fact.whole)
    return status, f"{fact.written(fact.answer)}: {name}", text, quote(fact.key, safe="")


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


def _newest_first(
    steps: Sequence[ChildStep | ClassStep], rest: Iterable[tuple[list[str], bool]]
) -> list[StepRow]:
    whens = words.dates_of_each(step.period for step in steps)
    return [(when, *own) for when, own in zip(whens, rest, strict=True)][::-1]
