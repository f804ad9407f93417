"""Whose tables a request may see. The way that a child signed in decides between class and family."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from practice.services.dealing import Circle
from practice.services.plays import TooManyPlays
from practice.services.throttles import Throttled
from practice.web.actors import Actor

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponseBase]


def circle_of(actor: Actor) -> Circle | None:
    """None for anyone but a child of a family, or of a class that plays together."""
    if actor.classroom:
        return actor.classroom if actor.classroom.plays_together else None
    return actor.parent


def may_deal(view: View[P]) -> View[P]:
    """For a view that can start a play."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except (TooManyPlays, Throttled):
            return render(request, "child/rest.html", status=429)

    return guarded
