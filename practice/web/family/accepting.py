"""Opening an invitation, and accepting it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from practice import access
from practice.models.classes import Membership
from practice.models.families import Invitation
from practice.models.people import Adult, Child, Where
from practice.reports import carers
from practice.reports.class_list import plain
from practice.reports.families import at_home
from practice.services import invitations, merging
from practice.web.accounts.arrival import INVITATION, held_invitation
from practice.web.accounts.forms import posted
from practice.web.accounts.views import form_page
from practice.web.actors import actor_of
from practice.web.classes import taking_over
from practice.web.family.forms import SameChildrenForm, WhichChildForm
from practice.web.family.joining import terms_of


@form_page
@sensitive_post_parameters()
def invite(request: HttpRequest) -> HttpResponse:
    """The printed address. Its script posts the token that follows the #; a code can be typed too."""
    typed = request.POST.get("token", "")[:300]
    if request.method == "POST":
        request.session.pop(INVITATION, None)
        if invitation := invitations.find(typed, now=timezone.now()):
            request.session[INVITATION] = invitation.public_id
            return redirect("family:accept")
    return render(request, "family/invite.html", {"failed": request.method == "POST", "typed": typed})


@form_page
def accept(request: HttpRequest) -> HttpResponse:
    invitation, adult = held_invitation(request), actor_of(request).adult
    if invitation is None:
        return _spent(request)
    if "decline" in request.POST:
        del request.session[INVITATION]
        return redirect("family:home" if adult else "child:front")
    if adult is None:
        return render(request, "family/invited.html", {"invitation": invitation})
    # Another tab may have opened another invitation since this page was drawn.
    if request.method == "POST" and request.POST.get("invitation") != invitation.public_id:
        return redirect("family:accept")
    try:
        if invitation.membership:
            return _accept_letter(request, adult, invitation, invitation.membership)
        if invitation.kind == Invitation.Kind.TRANSFER:
            return taking_over.accept(request, adult, invitation)
        return _accept_share(request, adult, invitation)
    except invitations.Spent:
        return _spent(request)
    except merging.NotTheSameChild:
        messages.error(request, _("Those two can no longer be joined. Nothing was changed."))
        return redirect("family:accept")


def _spent(request: HttpRequest) -> HttpResponse:
    return render(request, "family/invite.html", {"failed": INVITATION in request.session})


def _accept_letter(
    request: HttpRequest, adult: Adult, invitation: Invitation, place: Membership
) -> HttpResponse:
    pupil = place.child
    linked = access.family_of(adult).filter(pk=pupil.pk).exists()
    form = WhichChildForm(pupil, at_home(merging.candidates(adult, pupil)), posted(request), linked=linked)
    context = {
        "invitation": invitation,
        "pupil": pupil,
        "classroom": place.classroom,
        "form": form,
        "is_teacher": access.memberships_of(adult).filter(pk=place.pk).exists(),
        "watchers": carers.watchers_of(pupil, besides=adult),
    }
    if not form.is_valid():
        return render(request, "family/accept_letter.html", context)
    own = form.same_as
    if own and "confirmed" not in request.POST:
        return render(request, "family/confirm_merge.html", context | _merge_terms(adult, pupil, own))
    invitations.accept(invitation, adult, same_as=own, now=timezone.now())
    del request.session[INVITATION]
    done = _("%(name)s in %(class)s is now linked to your family.")
    messages.success(request, done % {"name": pupil.name, "class": place.classroom.name})
    return redirect("family:home")


def _merge_terms(adult: Adult, pupil: Child, own: Child) -> dict[str, object]:
    return {
        "own": own,
        "names_differ": plain(own.name) != plain(pupil.name),
        "watchers": carers.watchers_of(pupil, own, besides=adult),
    }


def _accept_share(request: HttpRequest, adult: Adult, invitation: Invitation) -> HttpResponse:
    teaching = invitation.teaching
    shared = list(invitation.guardianships.select_related("adult", "child").order_by("pk"))
    to_read = invitation.kind == Invitation.Kind.READER
    if teaching:
        rooms = access.readable_classrooms(adult) if to_read else access.classrooms_of(adult)
        has_it = rooms.filter(pk=teaching.classroom_id).exists()
    else:
        has_it = access.family_of(adult).filter(guardianships__in=shared).count() == len(shared)
    theirs = [link.child.seen_from(Where.HOME) for link in shared]
    # Another child in the same invitation is a brother or sister.
    others = {child: merging.candidates(adult, child).exclude(guardianships__in=shared) for child in theirs}
    form = SameChildrenForm(others, posted(request))
    # A sender who tries their own link must not use it up.
    if has_it or not form.is_valid():
        sender = teaching.adult if teaching else shared[0].adult
        context = {
            "invitation": invitation,
            "sender": sender,
            "shared": shared,
            "has_it": has_it,
            "form": form,
        }
        return render(request, "family/accept_share.html", context)
    if form.pairs and "confirmed" not in request.POST:
        joins = [terms_of(adult, *pair) for pair in form.pairs.items()]
        return render(
            request, "family/confirm_join.html", {"invitation": invitation, "form": form, "joins": joins}
        )
    invitations.accept(invitation, adult, pairs=form.pairs, now=timezone.now())
    del request.session[INVITATION]
    messages.success(request, _("You have accepted the invitation."))
    if teaching is None:
        return redirect("family:home")
    return redirect("reports:classroom" if to_read else "classes:detail", teaching.classroom.public_id)
