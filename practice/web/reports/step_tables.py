"""The rows of the table under each chart, newest first. By day there are up to 92 of them."""

from collections.abc import Iterable, Sequence
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from practice.reports.child import ChildStep
from practice.reports.classroom import ClassStep
from practice.reports.figures import Tally, percent
from practice.web.reports import words


def accuracy_rows(steps: Sequence[ChildStep | ClassStep]) -> SafeString:
    nothing, likely = _nothing(), gettext("%(low)d%% to %(high)d%%")

    def cells(tally: Tally) -> str:
        low, high = (percent(share, 1) for share in tally.likely)
        return _cells(words.in_full(tally), likely % {"low": low, "high": high})

    return _rows(steps, (cells(step.tally) if step.tally else nothing for step in steps))


def secure_rows(steps: Sequence[ChildStep]) -> SafeString:
    nothing, levels = _nothing(), {level: str(name) for level, name in words.LEVELS.items()}

    def practice(step: ChildStep) -> str:
        if step.level is None:
            return nothing
        return _cells(
            levels[step.level],
            f"{words.seconds(step.thinking.typical_ms)} ({words.number(step.thinking.answers)})",
        )

    return _rows(steps, (_cells(words.number(step.secure)) + practice(step) for step in steps))


def class_secure_rows(steps: Sequence[ClassStep]) -> SafeString:
    return _rows(steps, (_cells(words.number(step.secure), step.children) for step in steps))


def _nothing() -> str:
    return f'<td colspan="2">{escape(gettext("No answers"))}</td>'


def _cells(*values: object) -> str:
    return "".join([f"<td>{escape(str(value))}</td>" for value in values])


def _rows(steps: Sequence[ChildStep | ClassStep], cells: Iterable[str]) -> SafeString:
    whens = words.dates_of_each(step.period for step in steps)
    rows = [
        f'<tr><th scope="row">{escape(when)}</th>{own}</tr>' for when, own in zip(whens, cells, strict=True)
    ]
    return SafeString("".join(reversed(rows)))
