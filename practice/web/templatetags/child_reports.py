"""A child's figures on other people's pages."""

from typing import Any

from django import template
from django.utils import timezone

from practice.models.people import Child
from practice.reports import days
from practice.services import ratings

register = template.Library()
DAYS_SHOWN = 5


@register.inclusion_tag("reports/child_card.html")
def child_card(child: Child) -> dict[str, Any]:
    """Accuracy on the last days played. The page links css/reports-card.css."""
    learner = ratings.learner_of(child)
    latest = days.latest_days(child, DAYS_SHOWN)
    return {"child": child, "learner": learner, "days": latest, "today": child.day_of(timezone.now())}
