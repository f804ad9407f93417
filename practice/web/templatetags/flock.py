"""A child's sheep and gifts, on any page."""

from typing import Any

from django import template
from django.utils import timezone
from django.utils.safestring import SafeString

from practice.flock.earning import STEPS, SheepStage
from practice.flock.looks import SheepLook
from practice.learning.families import Family
from practice.models.flock import Gift, OwnSheep
from practice.models.people import Child
from practice.services import flock
from practice.services.flock import Meadow
from practice.web.flock import drawing, words

register = template.Library()
register.simple_tag(drawing.thing)


@register.filter
def sheep_name(sheep: OwnSheep) -> str:
    return SheepLook.of(sheep.look).name


@register.filter
def thing_name(gift: Gift) -> str:
    return str(words.THINGS[gift.thing])


@register.simple_tag
def woolly(meadow: Meadow, sheep: OwnSheep, glad: bool = False, as_lamb: bool = False) -> SafeString:
    grown = sheep.is_grown and not as_lamb
    return drawing.sheep(sheep.look, grown=grown, wears=meadow.worn_by(sheep), glad=glad)


@register.inclusion_tag("flock/steps.html")
def steps_to(goal: str, taken: int, walker: SafeString | str = "") -> dict[str, Any]:
    """Stepping stones that lead to the gate, or to a grown sheep's bell."""
    return {"goal": goal, "taken": taken, "of": STEPS, "stones": range(STEPS), "walker": walker}


@register.inclusion_tag("flock/next.html", takes_context=True)
def next_sheep(context: template.Context, meadow: Meadow) -> dict[str, Any]:
    coming = meadow.next_sheep()
    if coming is None:
        return {}
    lamb = meadow.sheep_of(coming.family) if coming.becomes is SheepStage.GROWN else None
    walker = woolly(meadow, lamb) if lamb else drawing.sheep(meadow.next_look, grown=False)
    return {"coming": coming, "lamb": lamb, "walker": walker, "csrf_token": context.get("csrf_token")}


@register.inclusion_tag("flock/news.html")
def flock_news(child: Child) -> dict[str, Any]:
    """At the end of a game: whoever is at the gate, or a gift. A guest has no home to keep them in."""
    return {} if child.is_guest else {"meadow": flock.gather(child, now=timezone.now())}


@register.inclusion_tag("flock/fence.html")
def own_fence(child: Child, family: Family, jumped: int, total: int) -> dict[str, Any]:
    """In a family's own round its sheep does the jumping, or the lamb that is on its way."""
    meadow = flock.meadow_of(child, now=timezone.now())
    sheep = meadow.sheep_of(family)
    jumper = woolly(meadow, sheep) if sheep else drawing.sheep(meadow.next_look, grown=False)
    return {
        "jumper": jumper,
        "jumped": jumped,
        "total": total,
        "over": range(jumped),
        "waiting": range(total - jumped),
    }


@register.inclusion_tag("flock/round_end.html", takes_context=True)
def own_round_end(context: template.Context, child: Child, family: Family, verdict: str) -> dict[str, Any]:
    meadow = flock.gather(child, now=timezone.now())
    return {
        "meadow": meadow,
        "sheep": meadow.sheep_of(family),
        "verdict": verdict,
        "csrf_token": context.get("csrf_token"),
    }
