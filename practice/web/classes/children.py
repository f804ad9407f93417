"""The children of a class: moving or offering them, taking them out and putting them back."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult
from practice.reports import class_list
from practice.services import classes, invitations, transfers
from practice.web.actors import for_adult
from practice.web.classes.lookup import class_of, membership_of
from practice.web.family.inviting import TOO_MANY


@require_safe
@for_adult
def children(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    now = timezone.now()
    offers = list(transfers.waiting(classroom, now=now))
    context = {
        "classroom": classroom,
        "waiting": offers,
        "offered": set(classroom.memberships.filter(transfers__in=offers).values_list("pk", flat=True)),
        "rows": [(p.membership, p.membership.is_locked(now)) for p in class_list.pupils(classroom)],
        "taken_out": class_list.taken_out(classroom),
        "destinations": destinations(adult, classroom),
    }
    return render(request, "classes/children.html", context)


@require_POST
@for_adult
def take_out(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    if chosen := _ticked(request, class_of(adult, class_id)):
        count = classes.take_out(chosen, now=timezone.now())
        told = ngettext(
            "Took %(count)d child out of the class. Nothing was deleted.",
            "Took %(count)d children out of the class. Nothing was deleted.",
            count,
        )
        messages.success(request, told % {"count": count})
    return redirect("classes:children", class_id)


@require_POST
@for_adult
def move(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    wanted = request.POST.get("to")
    to = next((room for room in destinations(adult, classroom) if room.public_id == wanted), None)
    if to is None:
        messages.error(request, gettext("Choose one of your other classes."))
    elif chosen := _ticked(request, classroom):
        clashes = classes.move(chosen, to=to, now=timezone.now())
        told = ngettext(
            "Moved %(count)d child to %(name)s.", "Moved %(count)d children to %(name)s.", len(chosen)
        )
        messages.success(request, told % {"count": len(chosen), "name": to.name})
        tell_of_clashes(request, clashes)
    return redirect("classes:children", class_id)


@require_POST
@for_adult
def offer(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    if chosen := _ticked(request, classroom):
        try:
            sent = transfers.offer(adult.teachings.get(classroom=classroom), chosen, now=timezone.now())
        except transfers.AlreadyOffered as refusal:
            told = gettext("Already offered to a colleague: %(names)s. Withdraw that invitation first.")
            messages.error(request, told % {"names": ", ".join(one.full_name for one in refusal.children)})
        except invitations.TooManyWaiting:
            messages.error(request, TOO_MANY)
        except invitations.Spent:
            messages.error(request, gettext("Tick at least one child first."))
        else:
            return redirect("family:invitation", sent.public_id)
    return redirect("classes:children", class_id)


@require_POST
@for_adult
def put_back(request: HttpRequest, adult: Adult, membership_id: str) -> HttpResponse:
    membership = membership_of(adult, membership_id, ended=True)
    try:
        clashes = classes.put_back(membership)
    except classes.CannotReturn:
        messages.error(request, gettext("That child has moved on. Their new teacher can move them back."))
    else:
        messages.success(request, gettext("%(name)s is back in the class.") % {"name": membership.child.name})
        tell_of_clashes(request, clashes)
    return redirect("classes:children", membership.classroom.public_id)


def destinations(adult: Adult, classroom: Classroom) -> QuerySet[Classroom]:
    """Sample children and real ones never share a class."""
    alike = access.classrooms_of(adult).filter(archived_at=None, is_sample=classroom.is_sample)
    return alike.exclude(pk=classroom.pk).order_by("name", "pk")


def _ticked(request: HttpRequest, classroom: Classroom) -> list[Membership]:
    ticked = set(request.POST.getlist("child"))
    chosen = [row for row in classroom.memberships.filter(left_at=None) if row.public_id in ticked]
    if not chosen:
        messages.error(request, gettext("Tick at least one child first."))
    return chosen


def tell_of_clashes(request: HttpRequest, clashes: classes.Clashes) -> None:
    for child in clashes.animal:
        told = gettext("%(name)s has a new animal, because a classmate had the same one.")
        messages.warning(request, told % {"name": child.name})
    for child in clashes.pictures:
        told = gettext("%(name)s has new pictures, because a classmate had the same ones.")
        messages.warning(request, told % {"name": child.name})
