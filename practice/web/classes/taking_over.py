"""A teacher accepts the children whom a colleague has offered."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from practice.models.classes import Classroom
from practice.models.families import Invitation
from practice.models.people import Adult
from practice.reports.groups import by_child
from practice.services import groups, transfers
from practice.web.accounts.arrival import INVITATION
from practice.web.accounts.forms import posted
from practice.web.classes.children import destinations, tell_of_clashes
from practice.web.classes.forms import NameAndAgeForm, next_age
from practice.web.family.forms import switch

NEW = "new"
NO_LONGER_OPEN = _("That class is no longer open to you. Choose another.")


class TakeOverForm(NameAndAgeForm):
    to = forms.ChoiceField(
        label=_("Which class will they join?"),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": NO_LONGER_OPEN},
    )
    keep_groups = switch(
        _("Keep their groups"), _("They join your groups of the same names, which are made if needed.")
    )
    new_cards = switch(
        _("New cards and pictures"),
        _(
            "Their last teacher has seen the old ones. "
            "Those stop working, and so do letters to families that have not been used."
        ),
    )

    def __init__(self, adult: Adult, source: Classroom, *args: Any) -> None:
        self.rooms = {room.public_id: room for room in destinations(adult, source)}
        self.choices = [(key, room.name) for key, room in self.rooms.items()]
        if adult.is_sample == source.is_sample:
            self.choices.append((NEW, gettext("A new class")))
        only = self.choices[0][0] if len(self.choices) == 1 else None
        super().__init__(
            *args, initial={"to": only, "age_band": next_age(source)}, use_required_attribute=False
        )
        self.fields["to"].choices = self.choices  # type: ignore[attr-defined]
        for name in ("name", "age_band"):
            self.fields[name].required = self.data.get("to") == NEW

    @property
    def destination(self) -> Classroom | transfers.NewClass:
        asked = self.cleaned_data
        return self.rooms.get(asked["to"]) or transfers.NewClass(asked["name"], asked["age_band"])


def accept(request: HttpRequest, adult: Adult, invitation: Invitation) -> HttpResponse:
    assert invitation.teaching
    source, sender = invitation.teaching.classroom, invitation.teaching.adult
    form = TakeOverForm(adult, source, posted(request))
    # A sender who tries their own link must not use it up.
    if sender != adult and form.is_valid():
        wishes = {name: form.cleaned_data[name] for name in ("keep_groups", "new_cards")}
        try:
            arrival = transfers.accept(invitation, adult, to=form.destination, **wishes, now=timezone.now())
        except transfers.ClassClosed:
            form.add_error("to", NO_LONGER_OPEN)
        except groups.TooManyGroups:
            form.add_error("keep_groups", gettext("Your class would have too many groups. Nobody was moved."))
        else:
            del request.session[INVITATION]
            return _arrived(request, arrival, new_cards=wishes["new_cards"])
    offered = list(transfers.offered_in(invitation))
    context = {
        "invitation": invitation,
        "source": source,
        "sender": sender,
        "offered": offered,
        "form": form,
        "in_groups": bool(by_child(source).keys() & {row.child_id for row in offered}),
    }
    return render(request, "classes/take_over.html", context)


def _arrived(request: HttpRequest, arrival: transfers.Arrival, *, new_cards: bool) -> HttpResponse:
    count = len(arrival.children)
    told = ngettext("Moved %(count)d child to %(name)s.", "Moved %(count)d children to %(name)s.", count)
    messages.success(request, told % {"count": count, "name": arrival.classroom.name})
    tell_of_clashes(request, arrival.clashes)
    if new_cards:
        messages.warning(request, gettext("Their cards and pictures are new. Print their cards."))
    return redirect("classes:cards" if new_cards else "classes:children", arrival.classroom.public_id)
