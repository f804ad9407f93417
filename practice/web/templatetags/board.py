"""Parts of the board that both Sheepless Nights and Counting sheep show."""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from practice import registry
from practice.learning.tries import Try
from practice.models.people import Child
from practice.models.plays import Play
from practice.web.board import pieces
from practice.web.board.questions import said

register = template.Library()


@register.simple_tag
def fence(jumped: int, total: int) -> SafeString:
    """The sheep that still wait, the fence, and those asleep beyond it."""
    return pieces.partial(
        "board/fence.html", waiting=range(total - jumped - 1), over=range(jumped), jumped=jumped, total=total
    )


@register.filter
def points(value: int) -> str:
    """Three black sheep can make a score negative, which takes a real minus sign."""
    return str(value).replace("-", "−")


@register.filter
def spoken(made: Try) -> str:
    return said(made.fact)


@register.filter
def mark(made: Try | None) -> str:
    """How the last try went, for the board's script."""
    if made is None:
        return ""
    return "right" if made.right else "shown" if made.given is None else "wrong"


@register.inclusion_tag("board/stars.html")
def stars(play: Play, child: Child | None = None) -> dict[str, Any]:
    """The sums that the child got right first time, as the reports count them."""
    own = play.attempts.filter(child=child) if child else play.attempts
    return {"count": own.filter(try_number=1, right=True).count()}


@register.simple_tag
def activity_tiles() -> list[str]:
    """The games come before plain practice."""
    return [one.tile for one in sorted(registry.every(), key=lambda one: one.drills) if one.tile]
