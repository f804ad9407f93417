from django import template

from practice.web.actors import actor_of
from practice.web.board.questions import said

register = template.Library()
register.filter("said", said)


@register.simple_tag(takes_context=True)
def allowed_voice(context: template.Context) -> str:
    """Which of sound and speech neither the child's adults nor the class have switched off."""
    actor = actor_of(context["request"])
    # On the sign-in pages there is a class, and no child yet.
    deciding = [who for who in (actor.child, actor.classroom or context.get("classroom")) if who]
    return " ".join(kind for kind in ("sound", "speech") if all(getattr(who, kind) for who in deciding))
