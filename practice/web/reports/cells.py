"""The markup of table cells that come in hundreds. A template loop would cost most of a page's time."""

from collections.abc import Iterable, Mapping
from functools import cache
from html import escape
from itertools import starmap
from urllib.parse import quote

from django.urls import reverse
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from practice.learning.facts import Fact, Op
from practice.learning.records import Status
from practice.learning.skills import Skill
from practice.learning.tries import Kind
from practice.reports.classroom import ChildFigures
from practice.reports.figures import Band, Tally, band_of
from practice.reports.grids import Cell, Grid
from practice.web import notation
from practice.web.names import skill_name
from practice.web.reports import words
from practice.web.reports.charts import Calendar, Square


@cache
def _tally_words(language: str) -> list[str]:
    texts = (
        gettext("No answers"),
        gettext("Too few"),
        gettext("%(right)s of %(tries)s"),
        gettext("%(number)d%%"),
    )
    return list(map(escape, texts))


def tally_cells(tallies: Iterable[Tally]) -> SafeString:
    nothing, too_few, count, share = _tally_words(get_language())

    def cell(tally: Tally) -> str:
        if not tally.tries:
            return f'<td class="band none">{nothing}</td>'
        shown = tally.percent
        figure, band = (too_few, Band.FEW) if shown is None else (share % {"number": shown}, band_of(shown))
        counted = count % {"right": words.number(tally.right), "tries": words.number(tally.tries)}
        return f'<td class="band {band}"><b>{figure}</b> <small>{counted}</small></td>'

    return SafeString("".join(map(cell, tallies)))


def tally_rows(tallies: Mapping[Skill, Tally] | Mapping[Kind, Tally]) -> SafeString:
    rows = (
        _row(
            escape(skill_name(key) if isinstance(key, Skill) else str(words.KINDS[key])), tally_cells([tally])
        )
        for key, tally in tallies.items()
    )
    return SafeString("".join(rows))


def pupil_rows(rows: Iterable[tuple[ChildFigures, list[Tally]]], query: str) -> SafeString:
    """`query` takes the class's period to each child's report."""

    def row(pupil: ChildFigures, tallies: list[Tally]) -> str:
        url = escape(reverse("reports:child", args=[pupil.child.public_id]) + query)
        secure = words.count_of(Tally(pupil.secure, pupil.asked_enough)) if pupil.asked_enough else "–"
        return _row(
            f'<a href="{url}"><bdi>{escape(pupil.child.full_name)}</bdi></a>',
            f"<td>{pupil.days}</td><td>{escape(secure)}</td>{tally_cells(tallies)}",
        )

    return SafeString("".join(starmap(row, rows)))


def _row(heading: str, cells: str) -> str:
    return f'<tr><th scope="row">{heading}</th>{cells}</tr>'


def fact_grid(grid: Grid, url: str) -> SafeString:
    """Each square shows the whole: the sum or product, or what is taken from or divided."""
    url, statuses, size = escape(url), _statuses(), len(grid.rows)
    forwards, sign = grid.op in (Op.ADD, Op.MUL), notation.local(grid.op.sign)
    corner = f'<th scope="col">{sign}</th>' if forwards else "<td></td>"
    heads = "".join(f'<th scope="col">{"" if forwards else "="}{n}</th>' for n in range(1, size + 1))
    rows = "".join(
        f'<tr><th scope="row">{"" if forwards else sign}{n}</th>'
        + "".join(f"<td>{_square(cell, cell.fact.whole, url, statuses)}</td>" for cell in row)
        + "</tr>"
        for n, row in enumerate(grid.rows, 1)
    )
    name = escape(str(words.GRIDS[grid.op]))
    head = f"<thead><tr>{corner}{heads}</tr></thead>"
    table = f'<table class="facts of-{size}" aria-label="{name}">{head}<tbody>{rows}</tbody></table>'
    return SafeString(f'<div class="scroll">{table}</div>')


def fact_list(cells: Iterable[Cell], url: str) -> SafeString:
    url, statuses, language = escape(url), _statuses(), get_language()
    items = "".join(f"<li>{_square(cell, _short(cell.fact, language), url, statuses)}</li>" for cell in cells)
    return SafeString(f'<ul class="chips">{items}</ul>')


def _statuses() -> dict[Status, str]:
    return {status: escape(str(name)) for status, name in words.STATUSES.items()}


@cache  # the catalogue bounds it
def _short(fact: Fact, language: str) -> str:
    return words.short(fact)


@cache
def _spelt(fact: Fact) -> tuple[str, str]:
    return fact.written(fact.answer), quote(fact.key, safe="")


def _square(cell: Cell, text: object, url: str, statuses: dict[Status, str]) -> str:
    """`url` is escaped already, and blank on paper."""
    status = cell.record.status
    if status is Status.UNSEEN:
        return f'<span class="fact unseen"><span class="sr">{statuses[status]}</span></span>'
    written, key = _spelt(cell.fact)
    attributes = f'aria-label="{written}: {statuses[status]}" class="fact {status}"'
    if not url:
        return f'<span role="img" {attributes}>{text}</span>'
    return f'<a href="{url}?fact={key}" {attributes}>{text}</a>'


def calendar_rows(calendar: Calendar) -> SafeString:
    def cell(one: Square) -> str:
        return f'<td class="shade-{one.shade}">{one.answers or ""}</td>' if one.day else "<td></td>"

    rows = (
        _row(escape(str(WEEKDAYS_ABBR[day.weekday()])), "".join(map(cell, squares)))
        for day, squares in calendar.rows
    )
    return SafeString("".join(rows))
