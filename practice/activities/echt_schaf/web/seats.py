"""The seats of a hunt that a request is for."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string

from practice.activities.echt_schaf import HUNT, PHOTOS
from practice.models.plays import Seat
from practice.web.actors import actor_of
from practice.web.held_seats import held_seats


def for_seats(view: Callable[[HttpRequest, list[Seat]], HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Hands the view the seats that the browser holds. One with no child goes to the front page instead."""

    @wraps(view)
    def guarded(request: HttpRequest, public_id: str) -> HttpResponseBase:
        try:
            seats = held_seats(request, public_id, HUNT, PHOTOS)
        except Http404:
            if actor_of(request).child:
                raise
            return redirect("child:front")
        return view(request, seats)

    return guarded


def named_seat(request: HttpRequest, seats: list[Seat]) -> Seat:
    """A page names its seat, so that a stale one cannot act for whoever has the device now."""
    for seat in seats:
        if request.GET.get("seat", str(seats[0].place)) == str(seat.place):
            return seat
    raise Http404


def goal_of(request: HttpRequest, seat: Seat) -> str:
    """The way to an assignment's goal. Empty without one, and once it is celebrated or closed."""
    if seat.assignment_id is None:
        return ""
    return render_to_string("assignments/goal_of_play.html", {"seat": seat}, request).strip()
