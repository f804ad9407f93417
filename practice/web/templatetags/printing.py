"""QR codes, and the warning that goes with printed addresses."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from practice.web import addresses

register = template.Library()


@register.simple_tag
def qr(url: str, label: str = "") -> SafeString:
    """As wide as whatever holds it, with its own white margin."""
    import segno  # only now, as it costs every worker over 1 MB

    drawing = segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None)
    shapes = mark_safe(drawing.removeprefix("<svg"))
    return format_html('<svg class="qr" role="img" aria-label="{}"{}', label or gettext("QR code"), shapes)


@register.inclusion_tag("classes/reach_warning.html")
def reach_warning(request: HttpRequest) -> dict[str, Any]:
    return {"reach": addresses.reach(request), "address": addresses.printed_url(request, "")}


@register.inclusion_tag("family/link_warning.html")
def link_warning(request: HttpRequest, for_teacher: object) -> dict[str, Any]:
    """For an invitation. A teacher may be running the server, and a parent is not told how to."""
    return reach_warning(request) | {"for_teacher": for_teacher}
