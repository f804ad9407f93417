"""One mark in the markbook."""

from typing import Any

from django import template
from django.template.loader import render_to_string

from practice.reports.assignments import Result, ResultStatus
from practice.web.assignments import words
from practice.web.languages import per_language

register = template.Library()


@register.filter
def markbook_mark(result: Result) -> str:
    of_check = bool(result.assignment.paper_id)
    return _drawn(
        result.mark, result.status, tally=result.tally, supported=result.supported, of_check=of_check
    )


@per_language  # a page has hundreds, and most of them look like another
def _drawn(mark: str, status: ResultStatus, **shown: Any) -> str:
    context = {"mark": mark, "status": status, "outcome": words.outcome_of(mark, status)}
    return render_to_string("markbook/mark.html", context | shown)
