"""The front page, a family's players, and a child's home."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from practice import access
from practice.models.people import Child, Where
from practice.services import flock
from practice.web.actors import actor_of, for_child, forget_lapsed, pickable, renew, sign_in_child
from practice.web.signin.device import who_is_playing_url


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    """Each device opens where its people start. `?stay` shows the front page all the same."""
    forget_lapsed(request)
    actor = actor_of(request)
    if actor.child and not actor.child.is_guest:
        return redirect("child:home")
    if "stay" not in request.GET:
        if adult := actor.adult:
            teaches = access.readable_classrooms(adult).exists() and not access.family_of(adult).exists()
            return redirect("classes:list" if teaches else "family:home")
        if url := who_is_playing_url(request):
            return redirect(url)
    return render(request, "child/front.html")


@require_http_methods(["GET", "HEAD", "POST"])
def players(request: HttpRequest) -> HttpResponse:
    links = pickable(request)
    if request.method == "POST":
        chosen = request.POST.get("player", "")
        sign_in_child(request, get_object_or_404(links, public_id=chosen if chosen.isalnum() else ""))
        return redirect("child:home")
    for link in links:
        link.child.seen_from(Where.HOME)
    return render(request, "child/players.html", {"links": links}) if links else redirect("child:front")


@require_safe
@for_child
def home(request: HttpRequest, child: Child) -> HttpResponse:
    if child.is_guest:
        return redirect("child:front")
    renew(request)
    return render(request, "child/home.html", {"meadow": flock.gather(child, now=timezone.now())})
