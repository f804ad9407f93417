"""One mark in the markbook."""

from django import template
from django.utils.safestring import SafeString

from practice.reports.assignments import Result
from practice.web.assignments import words
from practice.web.board.pieces import partial

register = template.Library()


@register.filter
def markbook_mark(result: Result) -> SafeString:
    """A page has hundreds, and most of them look like another."""
    return partial(
        "markbook/mark.html",
        mark=result.mark,
        outcome=words.outcome(result),
        of_check=bool(result.assignment.paper_id),
        started=bool(result.progress),
        tally=result.tally,
        supported=result.supported,
    )
