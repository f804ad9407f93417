"""Inviting another parent, another teacher or a reader."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from practice import access
from practice.models.families import Invitation
from practice.models.people import Adult
from practice.services import invitations, transfers
from practice.web.accounts.forms import posted
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.addresses import Reach, invitation_url, reach
from practice.web.classes.lookup import class_of
from practice.web.family.forms import CoParentForm

TOO_MANY = gettext_lazy("Too many invitations are waiting. Withdraw one first.")
LISTED_ON: dict[str, str] = {
    Invitation.Kind.CO_TEACHER: "family:class_links",
    Invitation.Kind.READER: "classes:settings",
    Invitation.Kind.TRANSFER: "classes:children",
}


def invite_page(request: HttpRequest) -> str:
    """An invitation's link is this address, a # and its token."""
    return invitation_url(request, reverse("family:invite"))


@form_page
@for_adult
def invite_parent(request: HttpRequest, adult: Adult) -> HttpResponse:
    family = access.family_of(adult).order_by("created_at", "pk")
    if not family:
        return redirect("family:home")
    now = timezone.now()
    form = CoParentForm(family, posted(request))
    if form.is_valid():
        try:
            invitation = invitations.invite_parent(adult, form.chosen, now=now)
            return redirect("family:invitation", invitation.public_id)
        except invitations.TooManyWaiting:
            form.add_error(None, TOO_MANY)
    waiting = invitations.sent_by(adult, now=now).filter(kind=Invitation.Kind.CO_PARENT)
    return render(request, "family/invite_parent.html", {"form": form, "waiting": waiting})


@require_POST
@for_adult
def invite_teacher(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    return _invite_colleague(request, adult, class_id, Invitation.Kind.CO_TEACHER)


@require_POST
@for_adult
def invite_reader(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    return _invite_colleague(request, adult, class_id, Invitation.Kind.READER)


def _invite_colleague(
    request: HttpRequest, adult: Adult, class_id: str, kind: Invitation.Kind
) -> HttpResponse:
    teaching = adult.teachings.get(classroom=class_of(adult, class_id))
    try:
        invitation = invitations.invite_colleague(teaching, kind, now=timezone.now())
    except invitations.TooManyWaiting:
        messages.error(request, TOO_MANY)
        return redirect(LISTED_ON[kind], class_id)
    return redirect("family:invitation", invitation.public_id)


@form_page
@for_adult
def invitation(request: HttpRequest, adult: Adult, invitation_id: str) -> HttpResponse:
    """The link to pass on. A post withdraws it."""
    now = timezone.now()
    # An offer of children is the business of all their teachers.
    offers = Q(kind=Invitation.Kind.TRANSFER, teaching__classroom__in=access.classrooms_of(adult))
    own = invitations.usable(now).filter(offers | Q(pk__in=invitations.sent_by(adult, now=now)))
    own = own.exclude(kind=Invitation.Kind.LETTER)
    sent = get_object_or_404(own, public_id=invitation_id)
    classroom = sent.teaching.classroom if sent.teaching else None
    back = reverse(LISTED_ON[sent.kind], args=[classroom.public_id]) if classroom else reverse("family:home")
    if request.method == "POST":
        invitations.withdraw(own.filter(pk=sent.pk))
        messages.success(request, _("The invitation is withdrawn. Its link no longer works."))
        return redirect(back)
    context = {
        "invitation": sent,
        "classroom": classroom,
        "shared": sent.guardianships.select_related("child").order_by("pk"),
        "offered": transfers.offered_in(sent),
        "link": f"{invite_page(request)}#{sent.token}",
        "for_phones": reach(request) is not Reach.NOWHERE,
        "back": back,
    }
    return render(request, "family/invitation.html", context)
