"""A child starts an assignment, and celebrates when it is done."""

from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice import access, registry
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.services import assignments, flock, goals, lessons, plays
from practice.web.actors import for_child
from practice.web.child.players import may_start_a_play
from practice.web.together.assigned import company_for

CELEBRATION_SECONDS = 6


@require_POST
@may_start_a_play
@for_child
def start(request: HttpRequest, child: Child, assignment_id: str) -> HttpResponse:
    assignment, now = _find(child, assignment_id), timezone.now()
    if assignment is None:
        return _gone(request, assignment_id)
    if not _may_play(child, assignment, now):
        return redirect("child:home")
    for activity in registry.every():
        activity.close_expired(child=child, now=now)  # an abandoned play may have been the last one needed
    progress = goals.begin(child, assignment, now=now)
    if progress.is_met(now):
        return (
            redirect("child:home")
            if progress.celebrated
            else redirect("assignments:celebrate", assignment_id)
        )
    offered, asked = assignments.on_offer(progress), request.POST.get("activity")
    picked = asked if asked in offered else None
    play = plays.unfinished_for(progress)
    if play and picked not in (None, play.activity):
        play = None
    if play is None and picked is None and len(offered) > 1:
        return redirect("assignments:choose", assignment_id)
    key = play.activity if play else picked or offered[0]
    if company := company_for(request, child, assignment, key, now=now):
        return redirect(company)
    play = play or registry.find(key).start_assigned(child, progress, now=now)
    return redirect(lessons.lead_in(child, play, now=now))


@require_safe
@for_child
def choose(request: HttpRequest, child: Child, assignment_id: str) -> HttpResponse:
    assignment = _find(child, assignment_id)
    if assignment is None:
        return _gone(request, assignment_id)
    progress = child.progress.filter(assignment=assignment, done_at=None).first()
    if progress is None or not _may_play(child, assignment, timezone.now()):
        return redirect("child:home")
    context = {"assignment": assignment, "progress": progress, "offered": assignments.on_offer(progress)}
    return render(request, "assignments/choose.html", context)


@require_safe
@for_child
def celebrate(request: HttpRequest, child: Child, assignment_id: str) -> HttpResponse:
    assignment = _find(child, assignment_id)
    if assignment is None:
        return _gone(request, assignment_id)
    progress = child.progress.filter(assignment=assignment).first()
    if progress is None or not progress.is_met(timezone.now()):
        return redirect("child:home")
    goals.celebrate(progress)
    now = timezone.now()
    context = {
        "gift": flock.unwrap_for(child, assignment, now=now),
        "meadow": flock.meadow_of(child, now=now),
        "progress": progress,
        "play": plays.unfinished_for(progress),
        "seconds": CELEBRATION_SECONDS,
    }
    return render(request, "assignments/celebrate.html", context)


def _find(child: Child, assignment_id: str) -> Assignment | None:
    return access.assignments_known_to(child).filter(public_id=assignment_id).first()


def _gone(request: HttpRequest, assignment_id: str) -> HttpResponse:
    """An adult may have deleted it since the page was drawn."""
    if not Assignment.objects.filter(public_id=assignment_id).exists():
        return redirect("child:home")
    # It is someone else's. So is one that this child was taken off before starting, so the page moves on.
    response = render(request, "404.html", status=404)
    response["Refresh"] = f"0; url={reverse('child:home')}"
    return response


def _may_play(child: Child, assignment: Assignment, now: datetime) -> bool:
    """An adult may have closed it, or taken the child off it, since the page was drawn."""
    return assignment.is_open(now) and access.assignments_for(child).filter(pk=assignment.pk).exists()
