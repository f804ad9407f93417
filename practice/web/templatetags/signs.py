"""Signs as the reader's schools write them."""

from django import template
from django.utils.safestring import SafeString

from practice.learning.facts import Op
from practice.web import notation
from practice.web.templatetags.art import art

register = template.Library()
register.filter("local", notation.local)


@register.simple_tag
def sign_art(op: str) -> SafeString:
    return art(notation.icon(Op(op)))
