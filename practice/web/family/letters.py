"""A class's links to families, and the letters that make them."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.models.families import Invitation
from practice.models.people import Adult
from practice.reports.families import FamilyRow, families_in
from practice.services import invitations
from practice.web import languages
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.classes.lookup import class_of
from practice.web.family.inviting import invite_page


@require_safe
@for_adult
def class_links(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    now = timezone.now()
    rows = families_in(classroom, now=now)
    to_teachers = invitations.sent_by(adult, now=now).filter(kind=Invitation.Kind.CO_TEACHER)
    context = {
        "classroom": classroom,
        "rows": rows,
        "linked": sum(bool(row.parents) for row in rows),
        "waiting": to_teachers.filter(teaching__classroom=classroom),
    }
    return render(request, "family/class_links.html", context)


@form_page
@for_adult
def letters(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    """A post makes the invitations, and the page then shows them, so it can be reloaded."""
    current = access.classrooms_of(adult).filter(archived_at=None)
    classroom = get_object_or_404(current, public_id=class_id)
    teaching, now = adult.teachings.get(classroom=classroom), timezone.now()
    whom = (request.POST if request.method == "POST" else request.GET).get("for", "all")
    rows = _chosen(families_in(classroom, now=now), whom)
    if request.method == "POST":
        invitations.write_letters(teaching, [row.membership for row in rows], now=now)
        return redirect(f"{reverse('family:letters', args=[class_id])}?{urlencode({'for': whom})}")
    address = invite_page(request)
    sheets = [
        {
            "child": row.membership.child,
            "invitation": letter,
            "link": f"{address}#{letter.token}",
            "language": languages.for_reader(request, row.membership.child.language or classroom.language),
        }
        for row in rows
        for letter in row.letters
        if letter.teaching_id == teaching.pk
    ]
    context = {"classroom": classroom, "teacher": adult, "sheets": sheets, "address": address}
    return render(request, "family/letters.html", context)


def _chosen(rows: list[FamilyRow], whom: str) -> list[FamilyRow]:
    if whom == "all":
        return rows
    if whom == "unlinked":
        return [row for row in rows if not row.parents]
    if one := [row for row in rows if row.membership.child.public_id == whom]:
        return one
    raise Http404


@require_POST
@for_adult
def withdraw_letter(request: HttpRequest, adult: Adult, membership_id: str) -> HttpResponse:
    membership = get_object_or_404(access.memberships_of(adult), public_id=membership_id)
    invitations.withdraw(membership.invitations.all())
    withdrawn = _("The letter for %(name)s no longer works. A new one will have a new code.")
    messages.success(request, withdrawn % {"name": membership.child.name})
    return redirect("family:class_links", membership.classroom.public_id)
