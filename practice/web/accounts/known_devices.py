"""A browser remembers who has signed in on it, and wrong passwords from elsewhere do not lock it out.

The cookie is a random name for the browser and a keyed mark for each account. It names nobody, and signs
nobody in.
"""

import secrets
from datetime import timedelta

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from practice.models.people import Adult
from practice.web.actors import Handler, actor_of

COOKIE = "known"
KEPT = timedelta(days=400)  # the longest that browsers allow
MOST_ACCOUNTS = 20


def name_for(request: HttpRequest, email: str) -> str:
    """This browser's name if that account has been signed in on it, or nothing."""
    name, marks = _read(request)
    adult = Adult.objects.filter(email=email).first() if marks else None
    return name if adult and _mark(name, adult) in marks else ""


def middleware(get_response: Handler) -> Handler:
    """Marks at every sign-in, and also a browser that was signed in before it had a mark."""

    def marking(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        before = actor_of(request).adult
        adult = request.user if auth.SESSION_KEY in request.session else before
        if isinstance(adult, Adult):
            name, marks = _read(request)
            mark = _mark(name, adult)
            if adult != before or mark not in marks:
                kept = [mark, *(other for other in marks if other != mark)][:MOST_ACCOUNTS]
                value, secure = ".".join([name, *kept]), request.is_secure()
                response.set_cookie(COOKIE, value, max_age=KEPT, httponly=True, samesite="Lax", secure=secure)
        return response

    return marking


def _read(request: HttpRequest) -> tuple[str, list[str]]:
    parts = request.COOKIES.get(COOKIE, "").split(".")
    if all(len(part) == 32 and part.isascii() and part.isalnum() for part in parts):
        return parts[0], parts[1:]
    return secrets.token_hex(16), []


def _mark(name: str, adult: Adult) -> str:
    return salted_hmac("known device", f"{name} {adult.public_id}", algorithm="sha256").hexdigest()[:32]
