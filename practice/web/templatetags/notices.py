"""What an adult has not been told yet, for the top of each of their pages."""

from django import template
from django.utils.translation import gettext_lazy as _

from practice.models.notices import Notice
from practice.models.people import Adult

register = template.Library()

WORDS = {
    Notice.Kind.PARENT_UNLINKED: _(
        "%(by)s ended your link to %(name)s. Linking again takes a new invitation."
    ),
    Notice.Kind.CHILD_KEPT: _(
        "%(by)s ended your link to the record that you shared. "
        "%(name)s is still in your family, with the answers given at home."
    ),
    Notice.Kind.CLASS_UNLINKED: _("%(by)s, a parent, ended the link between %(name)s and %(class)s."),
    Notice.Kind.TAKEN_OUT: _("%(name)s is no longer in %(class)s. Your family keeps the whole history."),
    Notice.Kind.PUPIL_ERASED: _(
        "A child was erased by their family or their new teacher, "
        "and is gone from the archived class %(class)s."
    ),
    Notice.Kind.TEACHER_REMOVED: _("You were removed from %(class)s as a teacher."),
    Notice.Kind.READER_REMOVED: _("You can no longer read %(class)s."),
    Notice.Kind.TRANSFER_DONE: _("%(by)s has taken over the children who were offered from %(class)s."),
    Notice.Kind.NEW_TEACHER: _(
        "%(name)s is now in %(class)s with %(by)s, who sees the whole history. Your link stays as it is."
    ),
}


@register.simple_tag
def notices_for(adult: Adult) -> list[tuple[Notice, str]]:
    return [(notice, _sentence(notice)) for notice in adult.notices.order_by("pk")]


def _sentence(notice: Notice) -> str:
    return WORDS[Notice.Kind(notice.kind)] % {
        "by": notice.by,
        "name": notice.child_name,
        "class": notice.class_name,
    }
