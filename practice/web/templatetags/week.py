"""The week's cards, and the way to have them mailed."""

from typing import Any

from django import template
from django.utils import timezone

from practice.models.people import Adult
from practice.services import outbox
from practice.web.week import lines
from practice.web.week.cards import ChildCard

register = template.Library()


@register.inclusion_tag("week/card.html")
def week_card(card: ChildCard) -> dict[str, Any]:
    """The page links css/week.css."""
    return {
        "child": card.child,
        "card": card,
        "lead": lines.child_lead(card),
        "lines": list(lines.child_lines(card, timezone.now())),
    }


@register.filter
def can_ask_for_mail(adult: Adult) -> bool:
    return outbox.is_open() and not adult.is_sample
