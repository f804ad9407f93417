"""A request has one actor: an adult, a child or nobody."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib import auth
from django.contrib.auth.views import redirect_to_login
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone, translation
from django_htmx.http import HttpResponseClientRedirect

from practice.models import prepared
from practice.models.attempts import Rating
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult, Child, Guardianship, Where
from practice.web import languages
from practice.web.once import acts_once
from practice.web.signin import sitting

P = ParamSpec("P")
Handler = Callable[[HttpRequest], HttpResponse]

# A session names the link that let the child in, so ending the link ends the sign-in.
PLAYER = "player"
PICKABLE = "pickable"  # the parent's links when they handed the device over
HANDED_OVER = "handed_over"  # that parent and their `device_round`; a session from 0.1.0 lacks it
RENEWED = "renewed"


class SignedInThrough(StrEnum):
    FAMILY = "family"
    CLASS = "class"
    GUEST = "guest"


@dataclass(frozen=True)
class Actor:
    adult: Adult | None = None
    child: Child | None = None
    classroom: Classroom | None = None  # the class through which the child signed in
    family_language: str = ""  # of the parent who handed this device over
    parent: Adult | None = None  # the one through whose link the child signed in

    @property
    def language(self) -> str:
        chosen = (who.language for who in (self.adult, self.child, self.classroom) if who and who.language)
        return next(chosen, self.family_language)

    @property
    def circle(self) -> Classroom | Adult | None:
        """Whose tables a child may see. The way that they signed in decides between class and family."""
        if self.classroom:
            return self.classroom if self.classroom.plays_together else None
        return self.parent


def actor_of(request: HttpRequest) -> Actor:
    return getattr(request, "actor", Actor())


def actor_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        actor = _find_actor(request)
        request.actor = actor  # type: ignore[attr-defined]
        request.LANGUAGE_CODE = languages.for_reader(request, actor.language)
        translation.activate(request.LANGUAGE_CODE)
        return get_response(request)

    return middleware


_CHILD = "practice_child child LEFT JOIN practice_rating rating ON rating.child_id = child.id"
_GUEST = f"{_CHILD} WHERE child.id = %s AND child.kind = 'guest'"
_AT_HOME = f"""{_CHILD}
    JOIN practice_guardianship link ON link.child_id = child.id
    JOIN practice_adult adult ON adult.id = link.adult_id
    WHERE link.id = %s"""
_IN_CLASS = f"""{_CHILD}
    JOIN practice_membership membership ON membership.child_id = child.id
    JOIN practice_classroom classroom ON classroom.id = membership.classroom_id
    WHERE membership.id = %s AND membership.left_at IS NULL AND classroom.archived_at IS NULL"""


def _child_with(source: str, key: int, *models: type[Model]) -> tuple[Any, ...]:
    """The child, with their rating loaded, and an object of each model. All None without such a row."""
    for child, rating, *others in prepared.select((Child, Rating, *models), source, key):
        if rating:
            child.rating = rating
        return child, *others
    return (None,) * (1 + len(models))


def let_in(request: HttpRequest, door: str, key: int, way_in: sitting.WayIn | None) -> Actor:
    """The child whom a link of the session names, or nobody once that sign-in has ended."""
    match door, key:
        case (SignedInThrough.FAMILY, link):
            child, parent = _child_with(_AT_HOME, link, Adult)
            if child is None or parent.device_round != _handed_over(request)[1]:
                return Actor()
            return Actor(child=child.seen_from(Where.HOME), family_language=parent.language, parent=parent)
        case (SignedInThrough.GUEST, pk):
            return Actor(child=_child_with(_GUEST, pk)[0])
        case (SignedInThrough.CLASS, pk):
            child, membership, classroom = _child_with(_IN_CLASS, pk, Membership, Classroom)
            if membership:
                membership.child, membership.classroom = child, classroom
                if sitting.goes_on(request, membership, way_in):
                    # A card also works on a family's device, which may be at home.
                    where = "" if PICKABLE in request.session else Where.CLASS
                    return Actor(child=child.seen_from(where), classroom=classroom)
    return Actor()


def _find_actor(request: HttpRequest) -> Actor:
    if player := request.session.get(PLAYER):
        door, key = player
        return let_in(request, door, key, request.session.get(sitting.WAY_IN))
    user = request.user
    if isinstance(user, Adult):
        return Actor(adult=user)
    if PICKABLE not in request.session:
        return Actor()
    return Actor(family_language=pickable(request).values_list("adult__language", flat=True).first() or "")


def renew(request: HttpRequest) -> None:
    """A session lasts two weeks from its last change, and playing changes nothing in it."""
    today = timezone.now().date().isoformat()
    if request.session.get(RENEWED) != today:
        request.session[RENEWED] = today


def has_lapsed(request: HttpRequest) -> bool:
    """Whether the session names a child, not a guest, whose sign-in has since ended."""
    door, _link = request.session.get(PLAYER, (SignedInThrough.GUEST, None))
    return door != SignedInThrough.GUEST and actor_of(request).child is None


def forget_lapsed(request: HttpRequest) -> None:
    if has_lapsed(request):
        del request.session[PLAYER]


def sign_in_adult(request: HttpRequest, adult: Adult) -> None:
    request.session.flush()
    auth.login(request, adult)


def sign_in_child(request: HttpRequest, through: Guardianship | Membership | Child) -> None:
    """Make a child the actor, through a family link, through a class, or as a guest."""
    sign_out(request)
    request.session[PLAYER] = (door_of(through), through.pk)
    renew(request)  # or the next page would write the session again


def door_of(through: Guardianship | Membership | Child) -> SignedInThrough:
    return {
        Guardianship: SignedInThrough.FAMILY,
        Membership: SignedInThrough.CLASS,
        Child: SignedInThrough.GUEST,
    }[type(through)]


def sign_out(request: HttpRequest) -> None:
    """Leave nobody signed in. A family's device still offers its children."""
    family = {key: request.session[key] for key in (PICKABLE, HANDED_OVER) if key in request.session}
    auth.logout(request)
    if family:
        request.session.update(family)


def hand_over(request: HttpRequest, adult: Adult) -> None:
    """Sign the adult out, and keep only whose children may be picked."""
    auth.logout(request)
    request.session[PICKABLE] = list(adult.guardianships.values_list("pk", flat=True))
    request.session[HANDED_OVER] = (adult.pk, adult.device_round)


def _handed_over(request: HttpRequest) -> tuple[int | None, int]:
    parent, device_round = request.session.get(HANDED_OVER, (None, 0))
    return parent, device_round


def pickable(request: HttpRequest) -> QuerySet[Guardianship]:
    """The links that this device's parent has now, so that a child who was added later is offered too."""
    if PICKABLE not in request.session:
        return Guardianship.objects.none()
    parent, device_round = _handed_over(request)
    at_first = Guardianship.objects.filter(pk__in=request.session[PICKABLE]).values("adult")
    links = Guardianship.objects.filter(
        Q(adult=parent) | Q(adult__in=at_first), adult__device_round=device_round
    )
    return links.select_related("child").order_by("child__created_at", "pk")


def leave(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """A redirect that moves the whole page. htmx would follow a plain one into its swap target."""
    return HttpResponseClientRedirect(response["Location"]) if "HX-Request" in request.headers else response


def for_adult(
    view: Callable[Concatenate[HttpRequest, Adult, P], HttpResponseBase],
) -> Callable[Concatenate[HttpRequest, P], HttpResponseBase]:
    """Hands the view its adult, or asks for the password."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if adult := actor_of(request).adult:
            return view(request, adult, *args, **kwargs)
        comes_back = request.method == "GET" and "HX-Request" not in request.headers
        return leave(request, redirect_to_login(request.get_full_path() if comes_back else "/"))

    return acts_once(guarded)


def for_child(
    view: Callable[Concatenate[HttpRequest, Child, P], HttpResponseBase],
) -> Callable[Concatenate[HttpRequest, P], HttpResponseBase]:
    """Hands the view its child, or goes to the front page, which knows where this device signs in."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if child := actor_of(request).child:
            return view(request, child, *args, **kwargs)
        return leave(request, redirect("child:front"))

    return guarded
