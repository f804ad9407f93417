"""The markup of table cells that come in hundreds. A template loop would cost most of a page's time."""

from collections.abc import Iterable
from functools import cache
from html import escape
from urllib.parse import quote

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from practice.learning.facts import Fact, Op
from practice.learning.records import Status
from practice.reports.figures import Tally
from practice.reports.grids import Cell, Grid
from practice.web import notation
from practice.web.reports import words
from practice.web.reports.charts import Square


@cache
def _tally_words(language: str) -> list[str]:
    texts = (
        gettext("No answers"),
        gettext("Too few"),
        gettext("%(right)d of %(tries)d"),
        gettext("%(number)d%%"),
    )
    return list(map(escape, texts))


def tally_cells(tallies: Iterable[Tally]) -> SafeString:
    nothing, too_few, count, share = _tally_words(get_language())

    def cell(tally: Tally) -> str:
        if not tally:
            return f'<td class="band none">{nothing}</td>'
        figure = share % {"number": tally.percent} if tally.enough else too_few
        counted = count % {"right": tally.right, "tries": tally.tries}
        return f'<td class="band {tally.band}"><b>{figure}</b> <small>{counted}</small></td>'

    return SafeString("".join(map(cell, tallies)))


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
    url, statuses = escape(url), _statuses()
    items = "".join(f"<li>{_square(cell, words.short(cell.fact), url, statuses)}</li>" for cell in cells)
    return SafeString(f'<ul class="chips">{items}</ul>')


def _statuses() -> dict[Status, str]:
    return {status: escape(str(name)) for status, name in words.STATUSES.items()}


@cache  # the catalogue bounds it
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


def calendar_cells(squares: Iterable[Square]) -> SafeString:
    cells = (
        f'<td class="shade-{one.shade}">{one.answers or ""}</td>' if one.day else "<td></td>"
        for one in squares
    )
    return SafeString("".join(cells))
