"""A child's figures on other people's pages."""

from typing import Any

from django import template
from django.http import QueryDict
from django.utils import timezone

from practice.models.people import Child
from practice.reports import days
from practice.reports.child import report_on
from practice.reports.periods import Grain
from practice.services import ratings
from practice.web.reports.choices import CHILD_PERIOD, choose

register = template.Library()
DAYS_SHOWN = 5


@register.inclusion_tag("reports/child_card.html")
def child_card(child: Child) -> dict[str, Any]:
    """The report's first sentence, and the last days played. The page links css/reports-card.css."""
    learner = ratings.learner_of(child)
    latest = days.latest_days(child, DAYS_SHOWN)
    today, spans = child.day_of(timezone.now()), days.spans_of([child]).values()
    period = choose(QueryDict(), default=CHILD_PERIOD, today=today, spans=spans).period
    report = report_on(child, learner, period, Grain.MONTH) if latest else None
    return {"child": child, "learner": learner, "days": latest, "today": today, "report": report}
