"""Shared tables on other areas' pages."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from practice.models.people import Child
from practice.models.plays import Play
from practice.reports.shared_tables import tablemates_of
from practice.web.actors import actor_of

register = template.Library()


@register.simple_tag(takes_context=True)
def played_with(context: template.Context, child: Child, play: Play) -> SafeString | str:
    """Names only those whom the signed-in adult may already see."""
    adult = actor_of(context["request"]).adult
    assert adult is not None
    company = tablemates_of(child, play, seen_by=adult)
    players = [one.full_name for one in company.named]
    if count := company.unnamed:
        players.append(
            ngettext("%(count)d other child", "%(count)d other children", count) % {"count": count}
        )
    if count := company.grown_ups:
        players.append(ngettext("%(count)d grown-up", "%(count)d grown-ups", count) % {"count": count})
    if not players:
        return gettext("Played together with others.")
    listed = format_html_join(", ", "<bdi>{}</bdi>", zip(players))
    return format_html(gettext("Played together with %(players)s.") % {"players": "{}"}, listed)
