"""Children's ways in, as a teacher sees them: pictures, locks and printed cards."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from practice.models.people import Adult
from practice.reports import class_list
from practice.reports.class_list import ListedChild
from practice.services import signin
from practice.web.actors import for_adult
from practice.web.addresses import printed_url
from practice.web.classes.lookup import class_of, membership_of

CARDS_ON_A_SHEET = 8


@require_safe
@for_adult
def cards(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    every = _cards(request, class_list.pupils(classroom))
    sheets = [every[start : start + CARDS_ON_A_SHEET] for start in range(0, len(every), CARDS_ON_A_SHEET)]
    return render(request, "classes/cards.html", {"classroom": classroom, "sheets": sheets})


@require_safe
@for_adult
def child(request: HttpRequest, adult: Adult, membership_id: str) -> HttpResponse:
    membership = membership_of(adult, membership_id)
    own = [pupil for pupil in class_list.pupils(membership.classroom) if pupil.membership == membership]
    context = {
        "classroom": membership.classroom,
        "membership": membership,
        "locked": membership.is_locked(timezone.now()),
        "cards": _cards(request, own),
    }
    return render(request, "classes/child.html", context)


@require_POST
@for_adult
def unlock(request: HttpRequest, adult: Adult, membership_id: str) -> HttpResponse:
    membership = membership_of(adult, membership_id)
    signin.unlock(membership)
    messages.success(request, gettext("%(name)s can try again.") % {"name": membership.child.name})
    if "stay" in request.POST:
        return redirect("classes:child", membership_id)
    # Today is often on the whiteboard, and the child's own page shows their pictures.
    return redirect("classes:detail", membership.classroom.public_id)


@require_POST
@for_adult
def reset_pictures(request: HttpRequest, adult: Adult, membership_id: str) -> HttpResponse:
    membership = membership_of(adult, membership_id)
    signin.reset_pictures(membership)
    told = gettext("%(name)s has new pictures. The old ones have stopped working.")
    messages.success(request, told % {"name": membership.child.name})
    return redirect("classes:child", membership_id)


@require_POST
@for_adult
def replace_card(request: HttpRequest, adult: Adult, membership_id: str) -> HttpResponse:
    signin.replace_card(membership_of(adult, membership_id))
    messages.success(
        request, gettext("The old card and its pictures have stopped working. Print the new card.")
    )
    return redirect("classes:child", membership_id)


@require_POST
@for_adult
def replace_cards(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    signin.replace_cards(class_of(adult, class_id))
    messages.success(
        request, gettext("The old cards and pictures have stopped working. Print the new cards.")
    )
    return redirect("classes:cards", class_id)


def _cards(request: HttpRequest, pupils: list[ListedChild]) -> list[dict[str, Any]]:
    page = printed_url(request, reverse("signin:card"))
    return [{"pupil": pupil, "link": f"{page}#{pupil.membership.card_token}"} for pupil in pupils]
