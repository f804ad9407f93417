"""Where an adult lands, and the invitation that they carry through signing up or in."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme

from practice import access
from practice.models.families import Invitation
from practice.models.people import Adult
from practice.services import invitations
from practice.web.actors import sign_in_adult

INVITATION = "invitation"


def held_invitation(request: HttpRequest) -> Invitation | None:
    """The invitation whose token this browser has shown, while it can still be used."""
    held = request.session.get(INVITATION)
    return invitations.usable(timezone.now()).filter(public_id=held).first() if held else None


def may_sign_up(invitation: Invitation | None) -> bool:
    return settings.SIGN_UP_OPEN or (invitation is not None and not invitation.made_an_account)


def arrive(request: HttpRequest, adult: Adult, *, as_teacher: bool = False) -> HttpResponse:
    invitation = held_invitation(request)
    sign_in_adult(request, adult)
    if invitation:
        request.session[INVITATION] = invitation.public_id
    return land(request, adult, as_teacher=as_teacher)


def land(request: HttpRequest, adult: Adult, *, as_teacher: bool = False) -> HttpResponse:
    if held_invitation(request):
        return redirect("family:accept")
    wanted = request.GET.get("next", "")
    if _is_page_here(wanted):
        return HttpResponseRedirect(wanted)
    if as_teacher or (access.readable_classrooms(adult).exists() and not adult.guardianships.exists()):
        return redirect("classes:list")
    return redirect("family:home")


def _is_page_here(url: str) -> bool:
    is_path = url.startswith("/") and 1 < len(url) <= 500 and url.isprintable()
    return is_path and url_has_allowed_host_and_scheme(url, allowed_hosts=None)
