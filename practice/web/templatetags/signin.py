"""Sign-in pictures, and what every child's page knows about its device."""

from typing import Any

from django import template
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy

from practice.web.actors import PICKABLE, actor_of
from practice.web.signin import device, sitting
from practice.web.templatetags.art import sprite

register = template.Library()
# For screen readers and for teachers.
PICTURE_NAMES = {
    "apple": pgettext_lazy("picture", "apple"),
    "fish": pgettext_lazy("picture", "fish"),
    "boat": pgettext_lazy("picture", "boat"),
    "tractor": pgettext_lazy("picture", "tractor"),
    "flower": pgettext_lazy("picture", "flower"),
    "umbrella": pgettext_lazy("picture", "umbrella"),
    "key": pgettext_lazy("picture", "key"),
    "butterfly": pgettext_lazy("picture", "butterfly"),
    "carrot": pgettext_lazy("picture", "carrot"),
    "rocket": pgettext_lazy("picture", "rocket"),
    "ice-cream": pgettext_lazy("picture", "ice cream"),
    "rainbow": pgettext_lazy("picture", "rainbow"),
}


@register.simple_tag
def sign_in_picture(name: str) -> SafeString:
    drawing = '<svg role="img" aria-label="{}"><use href="{}#pic-{}"/></svg>'
    return format_html(drawing, PICTURE_NAMES[name], sprite(), name)


@register.inclusion_tag("signin/idle_return.html", takes_context=True)
def idle_return(context: template.Context) -> dict[str, Any]:
    """Keeps a child's page from whoever comes next. On a class device it also ends an idle sitting."""
    request = context.get("request")
    if request is None or not (actor := actor_of(request)).child:
        return {}
    return {
        # Each sign-in has a new session, so this tells one tab that another has signed someone else in.
        "sitting": salted_hmac("sitting", request.session.session_key or "").hexdigest()[:12],
        "in_class": actor.classroom is not None,
        "idle_seconds": sitting.IDLE_SECONDS,
        "note_seconds": sitting.NOTE_SECONDS,
    }


@register.inclusion_tag("child/manifest_link.html", takes_context=True)
def manifest_link(context: template.Context) -> dict[str, Any]:
    """The manifest of a Home Screen icon that opens on this device's class or family."""
    request = context["request"]
    if classroom := context.get("classroom"):  # on the sign-in pages
        return {"code": classroom.code}
    if PICKABLE in request.session:
        return {"at_home": True}
    return {"code": request.COOKIES.get(device.COOKIE)}
