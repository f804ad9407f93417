"""Echt Schaf's photos."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from practice.activities.echt_schaf.web.names import photo_name
from practice.games.echt_schaf import Photo
from practice.web.templatetags.art import art

register = template.Library()


@register.simple_tag
def photo(shown: Photo | str) -> SafeString:
    """A photo, face up. A template can name one, as in `{% photo "timmy:red" %}`."""
    shown = Photo.parse(shown) if isinstance(shown, str) else shown
    drawing = art(f"es-{shown.sheep}", shown.colour.value)
    return format_html('<span class="photo" role="img" aria-label="{}">{}</span>', photo_name(shown), drawing)


@register.simple_tag
def face_down() -> SafeString:
    return format_html('<span class="face-down">{}</span>', art("photo-back"))
