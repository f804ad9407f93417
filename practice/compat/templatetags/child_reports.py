"""The tag of 0.1.0 that drew one child's card. The Family page now reads all its cards together."""

from typing import Any

from django import template
from django.http import QueryDict
from django.utils import timezone

from practice.compat.latest_days import latest_days
from practice.learning.years import Naming
from practice.models.people import Child
from practice.reports import days
from practice.reports.child import report_on
from practice.reports.periods import Grain
from practice.services import ratings
from practice.web.reports.choices import CHILD_PERIOD, choose
from practice.web.templatetags.week import week_card
from practice.web.week import cards

register = template.Library()
DAYS_SHOWN = 5


@register.inclusion_tag("week/card.html")
def child_card(child: Child) -> dict[str, Any]:
    """Today's card, and beside it the values that 0.1.0 returned."""
    now = timezone.now()
    [card] = cards.of_children([child], Naming.AGES, now=now)
    learner, latest, today = ratings.learner_of(child), latest_days(child, DAYS_SHOWN), child.day_of(now)
    period = choose(
        QueryDict(), default=CHILD_PERIOD, today=today, spans=days.spans_of([child]).values()
    ).period
    report = report_on(child, learner, period, Grain.MONTH) if latest else None
    return week_card(card) | {"learner": learner, "days": latest, "today": today, "report": report}
