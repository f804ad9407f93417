"""The meadow, a sheep's own page, arrivals and gifts."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from practice import registry
from practice.flock import earning
from practice.flock.gifts import Spot
from practice.learning.families import Family
from practice.models.people import Child
from practice.services import flock
from practice.web.actors import for_child
from practice.web.child.players import may_start_a_play
from practice.web.flock import drawing


@require_safe
@for_child
def meadow(request: HttpRequest, child: Child) -> HttpResponse:
    return render(request, "flock/meadow.html", {"meadow": flock.gather(child, now=timezone.now())})


@require_http_methods(["GET", "HEAD", "POST"])
@for_child
def arrivals(request: HttpRequest, child: Child) -> HttpResponse:
    if request.method == "POST":
        flock.greet(child, lambs=_ids(request, "lamb"), grown=_ids(request, "grown"))
        return _onward(flock.meadow_of(child, now=timezone.now()))
    found = flock.meadow_of(child, now=timezone.now())
    return render(request, "flock/arrivals.html", {"meadow": found}) if found.arrivals else _onward(found)


@require_POST
@may_start_a_play
@for_child
def practise_next(request: HttpRequest, child: Child) -> HttpResponse:
    coming = flock.gather(child, now=timezone.now()).next_sheep()
    return _round_of(child, coming.family) if coming else redirect("flock:meadow")


@require_POST
@may_start_a_play
@for_child
def practise(request: HttpRequest, child: Child, sheep_id: str) -> HttpResponse:
    return _round_of(child, get_object_or_404(child.sheep, public_id=sheep_id).family)


@require_safe
@for_child
def sheep(request: HttpRequest, child: Child, sheep_id: str) -> HttpResponse:
    one, found = (
        get_object_or_404(child.sheep, public_id=sheep_id),
        flock.meadow_of(child, now=timezone.now()),
    )
    context = {
        "meadow": found,
        "sheep": one,
        "steps": earning.growth(found.learner, one.family),
        "wardrobe": drawing.wardrobe(found, one),
        "dressed": "dressed" in request.GET,
    }
    return render(request, "flock/sheep.html", context)


@require_POST
@for_child
def dress(request: HttpRequest, child: Child, sheep_id: str) -> HttpResponse:
    """The form says `on` or `off`, so that sending it twice does not undo it."""
    one = get_object_or_404(child.sheep, public_id=sheep_id)
    wears = "on" in request.POST
    chosen = get_object_or_404(
        child.gifts, opened=True, public_id__in=_ids(request, "on" if wears else "off")[:1]
    )
    if chosen.spot is Spot.MEADOW:
        raise Http404
    flock.dress(child, one, chosen, wears=wears)
    return redirect(f"{one.get_absolute_url()}?dressed")


@require_http_methods(["GET", "HEAD", "POST"])
@for_child
def gift(request: HttpRequest, child: Child, gift_id: str) -> HttpResponse:
    one = get_object_or_404(child.gifts, public_id=gift_id)
    if request.method == "POST":
        flock.unwrap(child, one)
        return redirect("flock:gift", gift_id)
    return render(
        request, "flock/gift.html", {"meadow": flock.meadow_of(child, now=timezone.now()), "gift": one}
    )


def _round_of(child: Child, family: Family) -> HttpResponse:
    focus = earning.focus_for(family)
    return redirect(registry.drill().drill_on(child, focus, earning.ROUND_LENGTH, now=timezone.now()))


def _onward(found: flock.Meadow) -> HttpResponse:
    return redirect("flock:gift", found.wrapped[0].public_id) if found.wrapped else redirect("flock:meadow")


def _ids(request: HttpRequest, name: str) -> list[str]:
    """A form may hold many in one field, since a whole flock can arrive at once."""
    return [one for one in request.POST.get(name, "").split() if one.isalnum()]
