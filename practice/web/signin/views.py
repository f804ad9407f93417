"""A child's way in: the class's code, a name and three pictures, or a card."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.views.decorators.http import require_http_methods, require_POST

from practice.models.classes import PICTURES, PICTURES_EACH, Classroom, Membership
from practice.reports import class_list
from practice.services import signin
from practice.services.signin import PicturesTried
from practice.web import actors
from practice.web.once import acts_once
from practice.web.signin import device, sitting
from practice.web.together import party

# The names page has a layout for each of these class sizes. A larger class scrolls.
LAYOUTS = (12, 20, 30, 35)


@require_http_methods(["GET", "HEAD", "POST"])
def code(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", "")
    if classroom := signin.class_with_code(typed):
        return redirect(device.names_url(classroom))
    return render(request, "signin/code.html", {"typed": typed, "unknown": request.method == "POST"})


def _language_of(classroom: Classroom) -> translation.override:
    return translation.override(classroom.language or translation.get_language())


def _unknown_code(request: HttpRequest) -> HttpResponse:
    return render(request, "signin/code.html", {"unknown": True}, status=404)


@require_http_methods(["GET", "HEAD", "POST"])
@acts_once
def names(request: HttpRequest, code: str) -> HttpResponse:
    """A POST is an adult handing this device to the class."""
    classroom = signin.class_with_code(code)
    if classroom is None:
        return _unknown_code(request)
    if request.method == "POST" or actors.actor_of(request).classroom or party.PARTY in request.session:
        # Whoever comes to the names next must not find the last child behind Forward.
        actors.sign_out(request)
        return redirect(device.names_url(classroom))
    pupils = [] if classroom.cards_only else class_list.pupils(classroom)
    layout = next((size for size in LAYOUTS if len(pupils) <= size), "many")
    with _language_of(classroom):
        response = render(
            request, "signin/names.html", {"classroom": classroom, "pupils": pupils, "layout": layout}
        )
    # A teacher who only looks at the link does not turn their own computer into a class device.
    return response if actors.actor_of(request).adult else device.remember(request, response, classroom)


@require_http_methods(["GET", "HEAD", "POST"])
def pictures(request: HttpRequest, code: str, membership_id: str) -> HttpResponse:
    classroom = signin.class_with_code(code)
    if classroom is None:
        return _unknown_code(request)
    membership = signin.member_of(classroom, membership_id)
    if membership is None or classroom.cards_only:
        return render(request, "signin/gone.html", {"classroom": classroom}, status=404)

    def admit() -> HttpResponse:
        return device.remember(request, _let_in(request, membership, by_card=False), classroom)

    return ask_for_pictures(
        request, membership, admit, back=device.names_url(classroom), then=reverse("child:home")
    )


def ask_for_pictures(
    request: HttpRequest, membership: Membership, admit: Callable[[], HttpResponse], *, back: str, then: str
) -> HttpResponse:
    """The keypad, and its posts. The right pictures call `admit`, and the page then goes to `then`."""
    classroom, now = membership.classroom, timezone.now()
    outcome = PicturesTried.LOCKED if membership.is_locked(now) else None
    if request.method == "POST" and not outcome:
        outcome = signin.try_pictures(membership, tapped=request.POST.getlist("picture"), now=now)
        if outcome is PicturesTried.RIGHT:
            return admit()
    context = {
        "classroom": classroom,
        "pupil": class_list.pupil(membership),
        "outcome": outcome,
        "pictures": PICTURES,
        "slots": range(PICTURES_EACH),
        "back": back,
        "then": then,
    }
    refused = request.method == "POST" and outcome is PicturesTried.LOCKED
    with _language_of(classroom):
        return render(request, "signin/pictures.html", context, status=429 if refused else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def card(request: HttpRequest) -> HttpResponse:
    """The token follows "#" in the card's link, which no log sees. The page posts it."""
    if request.method != "POST":
        return render(request, "signin/card.html")
    membership = signin.try_card(request.POST.get("token", ""), now=timezone.now())
    if membership is None:
        if actors.actor_of(request).classroom:
            actors.sign_out(request)  # or the card's holder would carry on as the last child
        return render(request, "signin/card.html", {"unknown": True}, status=404)
    response = _let_in(request, membership, by_card=True)
    at_home = actors.pickable(request).exists()
    return response if at_home else device.remember(request, response, membership.classroom)


def _let_in(request: HttpRequest, membership: Membership, *, by_card: bool) -> HttpResponse:
    actors.sign_in_child(request, membership)
    sitting.begin(request, membership, by_card=by_card)
    return redirect("child:home")


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    in_class = actors.actor_of(request).classroom is not None
    actors.sign_out(request)
    classroom = device.remembered_class(request)
    if actors.pickable(request).exists() and not (in_class and classroom):
        target = "child:players"
    else:
        target = device.names_url(classroom) if classroom else "child:front"
    return actors.leave(request, redirect(target))


@require_POST
def stay(request: HttpRequest) -> HttpResponse:
    if actors.actor_of(request).classroom:
        sitting.note_life(request, timezone.now())
    return HttpResponse(status=204)


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    return device.forget(redirect("child:front"))
