"""A class device remembers its class's code, so replacing the code makes every device forget."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from practice.models.classes import Classroom
from practice.services import signin
from practice.web import actors

COOKIE = "class"
KEPT = timedelta(days=400)  # the longest that browsers allow


def remembered_class(request: HttpRequest) -> Classroom | None:
    return signin.class_with_code(request.COOKIES.get(COOKIE, ""))


def names_url(classroom: Classroom) -> str:
    return reverse("signin:names", args=[classroom.code])


def who_is_playing_url(request: HttpRequest) -> str | None:
    """Where a family's or a class's device asks who is playing. Any other device has no such page."""
    if actors.pickable(request).exists():
        return reverse("child:players")
    classroom = remembered_class(request)
    return names_url(classroom) if classroom else None


def remember(request: HttpRequest, response: HttpResponse, classroom: Classroom) -> HttpResponse:
    secure = request.is_secure()
    response.set_cookie(COOKIE, classroom.code, max_age=KEPT, httponly=True, samesite="Lax", secure=secure)
    return response


def forget(response: HttpResponse) -> HttpResponse:
    response.delete_cookie(COOKIE, samesite="Lax")
    return response
