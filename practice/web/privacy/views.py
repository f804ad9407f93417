"""What is stored, and exporting, unlinking and erasing it."""

from collections.abc import Iterator
from itertools import islice

from django.conf import settings
from django.contrib import auth, messages
from django.db import connection
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.models.people import Adult, Child
from practice.reports import carers, exports
from practice.services import archives, invitations, notices, privacy, ratings
from practice.web.accounts.forms import ConfirmedForm, posted, status_of
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.going_back import back_or

ROWS_A_CHUNK = 500


@require_safe
def notice(request: HttpRequest) -> HttpResponse:
    days = settings.RETENTION_DAYS
    context = {
        "retention_days": days,
        "account_days": max(days or 0, privacy.SHORTEST_ACCOUNT_LIFETIME.days),
        "guest_days": privacy.GUEST_LIFETIME.days,
        "invitation_days": invitations.LIFETIME.days,
        "backups": settings.BACKUPS_KEPT if connection.vendor == "sqlite" else 0,
        "contact": settings.CONTACT,
    }
    return render(request, "privacy/notice.html", context)


@require_safe
@for_adult
def children(request: HttpRequest, adult: Adult) -> HttpResponse:
    family = access.family_of(adult)
    groups = [
        (_("Your family"), family),
        (_("In your classes"), access.children_of(adult).exclude(pk__in=family)),
        (_("Left your classes, and have no other adult"), access.left_with(adult)),
    ]
    listed = [(title, list(group.order_by("name", "family_name", "pk"))) for title, group in groups]
    return render(request, "privacy/children.html", {"groups": [group for group in listed if group[1]]})


def _child_for(adult: Adult, child_id: str) -> Child:
    return get_object_or_404(access.in_care_of(adult), public_id=child_id)


@require_safe
@for_adult
def child(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    ended = access.memberships_of(adult).filter(child__public_id=child_id)
    left = ended.exclude(left_at=None).order_by("left_at").last()
    if left and not access.in_care_of(adult).filter(public_id=child_id).exists():
        return render(request, "privacy/moved_on.html", {"classroom": left.classroom})
    found = _child_for(adult, child_id)
    context = {"child": found, "links": carers.carers_of(found, adult), "left": left}
    return render(request, "privacy/child.html", context)


@require_safe
@for_adult
def export(request: HttpRequest, adult: Adult, child_id: str) -> StreamingHttpResponse:
    found, now = _child_for(adult, child_id), timezone.now()
    archives.look_back(found, access.sight_ends(adult, found))
    ratings.learner_of(found)  # rebuilds the totals if they are stale
    whose = slugify(found.name, allow_unicode=True) or slugify(_("Child"))
    name = f"sheep-nights-{whose}-{found.day_of(now)}.json"
    return StreamingHttpResponse(
        _in_chunks(exports.as_json(found, now=now)),
        content_type="application/json; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _in_chunks(rows: Iterator[str]) -> Iterator[str]:
    while chunk := "".join(islice(rows, ROWS_A_CHUNK)):
        yield chunk


@form_page
@sensitive_post_parameters()
@for_adult
def erase(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    found = _child_for(adult, child_id)
    links = carers.carers_of(found, adult)
    if not links.may_erase:
        return _refused(request, found)
    form = ConfirmedForm(adult, posted(request))
    if not form.is_valid():
        return render(
            request,
            "privacy/erase.html",
            {"child": found, "form": form, "links": links},
            status=status_of(form),
        )
    try:
        privacy.erase_as(adult, found)
    except privacy.NotAllowed:
        return _refused(request, found)
    messages.success(request, _("Everything about that child is erased."))
    return redirect("privacy:children")


@form_page
@for_adult
def end_link(request: HttpRequest, adult: Adult, child_id: str, link_id: str) -> HttpResponse:
    found = _child_for(adult, child_id)
    link = get_object_or_404(found.guardianships, public_id=link_id)
    links = carers.carers_of(found, adult)
    if link not in links.endable_parents:
        return _refused(request, found)
    if request.method != "POST":
        context = {"child": found, "link": link, "is_own": link == links.own_link}
        context["keeps"] = carers.keeps_a_child(link)
        return render(request, "privacy/end_link.html", context)
    try:
        kept = privacy.end_parent_link(link, by=adult)
    except privacy.NotAllowed:
        return _refused(request, found)
    messages.success(request, _("The link is ended."))
    if kept and link == links.own_link:
        told = _("%(name)s is still in your family, with the answers given at home.")
        messages.success(request, told % {"name": kept.name})
    if links.taught:
        return redirect("family:class_links", links.taught[0].classroom.public_id)
    return redirect("family:home")


@form_page
@for_adult
def leave_class(request: HttpRequest, adult: Adult, child_id: str, membership_id: str) -> HttpResponse:
    found = get_object_or_404(access.family_of(adult), public_id=child_id)
    membership = get_object_or_404(found.memberships, public_id=membership_id)
    if request.method != "POST":
        return render(
            request, "privacy/leave_class.html", {"child": found, "classroom": membership.classroom}
        )
    try:
        privacy.unlink_class(membership, by=adult)
    except privacy.NotAllowed:
        return _refused(request, found)
    messages.success(request, _("The link is ended."))
    return redirect("privacy:child", child_id)


def _refused(request: HttpRequest, found: Child) -> HttpResponse:
    messages.error(request, _("This child’s links do not allow that. Nothing was changed."))
    return redirect("privacy:child", found.public_id)


@form_page
@sensitive_post_parameters()
@for_adult
def delete_account(request: HttpRequest, adult: Adult) -> HttpResponse:
    form = ConfirmedForm(adult, posted(request))
    if form.is_valid():
        privacy.delete_account(adult)
        auth.logout(request)
        messages.success(request, _("Your account is deleted."))
        return redirect("accounts:sign_in")
    context = {
        "form": form,
        "children": carers.alone_with(adult).order_by("name", "family_name", "pk"),
        "classes": privacy.classes_lost_with(adult).order_by("name", "pk"),
    }
    return render(request, "privacy/delete_account.html", context, status=status_of(form))


@require_POST
@for_adult
def dismiss_notices(request: HttpRequest, adult: Adult) -> HttpResponse:
    """Only those that the page showed: another may have come since."""
    read = [key for key in request.POST.getlist("notice") if key.isalnum()]
    notices.dismiss(adult.notices.filter(public_id__in=read))
    return back_or(request, "child:front")
