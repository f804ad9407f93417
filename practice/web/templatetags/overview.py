"""Figures in the table of an adult's classes."""

from django import template
from django.template.defaultfilters import floatformat

register = template.Library()


@register.filter
def signed(change: float, places: int) -> str:
    """With a sign, unless it rounds to nothing."""
    size = floatformat(abs(change), places)
    return size if size == floatformat(0, places) else f"{'+' if change > 0 else '−'}{size}"
