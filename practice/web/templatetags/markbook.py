"""One mark in the markbook."""

from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.translation import get_language

from practice.reports.assignments import Result, ResultStatus
from practice.web.assignments import words

register = template.Library()


@register.filter
def markbook_mark(result: Result) -> str:
    shown = {
        "tally": result.tally,
        "supported": result.supported,
        "of_check": bool(result.assignment.paper_id),
    }
    return _drawn(result.mark, result.status, get_language(), **shown)


@lru_cache(maxsize=2048)  # a page has hundreds, and most of them look like another
def _drawn(mark: str, status: ResultStatus, language: str, **shown: Any) -> str:
    context = {"mark": mark, "status": status, "outcome": words.outcome_of(mark, status)}
    return render_to_string("markbook/mark.html", context | shown)
