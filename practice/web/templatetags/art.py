"""Drawings from the sprite."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from practice.models.people import AVATARS, Child

register = template.Library()


@register.simple_tag
@cache
def sprite() -> str:
    return static("sprite.svg")


@register.simple_tag
@cache
def art(symbol: str, classes: str = "") -> SafeString:
    """One symbol, as decoration. Whatever holds it carries the label."""
    attribute = format_html(' class="{}"', classes) if classes else ""
    return format_html('<svg{} aria-hidden="true"><use href="{}#{}"/></svg>', attribute, sprite(), symbol)


@register.simple_tag
def avatar(who: Child | str) -> SafeString:
    """A child's animal on its coloured disc, from the child or the animal's name."""
    animal = who if isinstance(who, str) else who.avatar
    return art(f"av-{animal}", f"avatar tint-{AVATARS.index(animal) % 5}")
