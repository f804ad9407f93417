"""Starting to play needs no account."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from practice import access
from practice.models.people import Child
from practice.services import guests
from practice.services.plays import TooManyPlays
from practice.services.throttles import Throttled
from practice.web.actors import actor_of, has_lapsed, renew, sign_in_child
from practice.web.signin.device import who_is_playing_url

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponseBase]


def may_start_a_play(view: View[P]) -> View[P]:
    """Past the limit on new plays or new guests, the child is asked to have a rest."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except (TooManyPlays, Throttled):
            return render(request, "child/rest.html", status=429)

    return guarded


def starts_a_play(view: Callable[Concatenate[HttpRequest, Child, P], HttpResponseBase]) -> View[P]:
    """Hands a POST view the child who is playing. Only a device of no family or class gets a guest."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if has_lapsed(request):
            # Their page still shows their name, and as a guest their answers would reach no report.
            return redirect("child:front")
        actor = actor_of(request)
        child = actor.child
        if child is None or child.is_guest:
            if actor.adult and access.family_of(actor.adult).exists():
                return redirect("family:home")  # where a parent hands the device over
            if url := who_is_playing_url(request):
                return redirect(url)
        if child is None:
            child = guests.admit(request.META.get("REMOTE_ADDR", ""), now=timezone.now())
            sign_in_child(request, child)
        renew(request)
        return view(request, child, *args, **kwargs)

    return require_POST(may_start_a_play(guarded))
