"""Support for one child: what a teacher or a parent can make easier, on one page."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice import access
from practice.learning.caps import CAPS
from practice.models.people import Adult, Child, Where
from practice.services import children
from practice.web.accounts.forms import PlainForm, posted
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.edits import EditForm
from practice.web.family.forms import number_choice, switch
from practice.web.names import EXTRA_TIMES


def _caps() -> list[tuple[Any, str]]:
    return [("", gettext("No limit")), *((cap, gettext("Up to %(cap)d") % {"cap": cap}) for cap in CAPS)]


class SupportForm(EditForm, PlainForm):
    number_cap = number_choice(
        _("Largest number"),
        _caps,
        _("In every game, at shared tables too. If an assignment needs larger numbers, smaller sums count."),
    )
    always_picture = switch(
        _("Always show the picture"),
        _("Reports show these answers as “with support”, apart from accuracy. They earn sheep as usual."),
    )
    slow_bots = switch(_("Slower bots"), _("There is more time to see what each bot lays."))
    no_timers = switch(
        _("No timers"),
        _("Hunts and checks have no time limit. A race still ends after five minutes, but shows no clock."),
    )
    extra_time = forms.TypedChoiceField(
        label=_("Extra time"),
        help_text=_("In a timed check, for a child who keeps the timers."),
        choices=EXTRA_TIMES.items(),
        coerce=int,
    )

    def __init__(self, child: Child, *args: Any) -> None:
        super().__init__(*args, initial={name: getattr(child, name) for name in children.SUPPORT})


@form_page
@for_adult
def page(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    child = get_object_or_404(access.children_of(adult), public_id=child_id)
    form = SupportForm(child, posted(request))
    if form.is_valid():
        children.change_settings(child, {name: form.cleaned_data[name] for name in form.changed_data})
        messages.success(
            request, gettext("Saved. In a game that has begun, it may take until the next round.")
        )
        return redirect(request.get_full_path())
    memberships = access.memberships_of(adult).filter(child=child, left_at=None)
    context = {
        "child": child.seen_from("" if memberships else Where.HOME),
        "form": form,
        "is_parent": access.family_of(adult).filter(pk=child.pk).exists(),
        "memberships": memberships,
    }
    return render(request, "family/support.html", context)
