"""`{% picture fact given reveal=False %}`: a sum explained in a picture."""

from django import template
from django.utils.translation import gettext_lazy as _

from practice.learning.diagnosis import Picture, picture_for
from practice.learning.facts import Fact
from practice.web.pictures.layouts import draw
from practice.web.pictures.shapes import HEIGHT, WIDTH, Asking

register = template.Library()

_CAPTIONS = {
    Asking.ALTOGETHER: _("How many altogether?"),
    Asking.MISSING: _("How many are missing?"),
    Asking.LEFT: _("How many are left?"),
    Asking.TAKEN: _("How many went away?"),
    Asking.AT_FIRST: _("How many at the start?"),
    Asking.LANDING: _("Where does it land?"),
    Asking.START: _("Where did it start?"),
    Asking.HOPS: _("How many hops?"),
    Asking.GROUPS: _("How many groups?"),
    Asking.EACH: _("How many in each?"),
}

# Translators: keep number words out of these, because any of them could be the answer.
_DESCRIPTIONS = {
    Picture.NUMBER_LINE: _("%(sum)s, shown as hops along a number line"),
    Picture.TWO_ROWS: _("%(sum)s, shown as rows of dots"),
    Picture.TEN_FRAME: _("%(sum)s, shown as dots in a frame"),
    Picture.TWO_TEN_FRAMES: _("%(sum)s, shown as dots that fill a frame and go on into the next"),
    Picture.BAR: _("%(sum)s, shown as a whole bar above its parts"),
    Picture.TENS: _("%(sum)s, shown as rods and loose dots"),
    Picture.ARRAY: _("%(sum)s, shown as equal groups of dots"),
}


@register.inclusion_tag("pictures/picture.html")
def picture(fact: Fact, given: int | None = None, reveal: bool = False) -> dict[str, object]:
    """`given` is the child's wrong answer, if any. Only `reveal` puts the right one in the page."""
    kind = picture_for(fact, given)
    drawing = draw(fact, kind, reveal=reveal)
    written, caption = fact.written(), str(_CAPTIONS[drawing.question])
    if reveal:
        written, caption = fact.written(fact.answer), _("The answer is %(answer)d.") % {"answer": fact.answer}
    return {
        "kind": kind,
        "drawing": drawing,
        "width": WIDTH,
        "height": HEIGHT,
        "description": _DESCRIPTIONS[kind] % {"sum": written},
        "caption": caption,
    }
