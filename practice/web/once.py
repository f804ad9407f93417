"""An adult's form that is sent twice acts once, and both sendings get the first one's reply.

Django masks the CSRF token anew for each page, so the token, the address and the fields name one filling-in
of one form. The reply is kept with its cookies, because a browser drops the first reply on a second click,
and with it a new sign-in and the message that says what was done.
"""

import logging
import time
from collections.abc import Callable
from hashlib import sha256
from http.cookies import SimpleCookie
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, UnreadablePostError
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.crypto import salted_hmac

from practice.services import submissions

View = TypeVar("View", bound=Callable[..., Any])

LEADS_ON = ("Location", "HX-Redirect", "HX-Refresh")
PATIENCE_SECONDS = 20
POLL_SECONDS = 0.05

logger = logging.getLogger(__name__)


def acts_once(view: View) -> View:
    """Marks a view as an adult's form. `for_adult` and `form_page` do this already."""
    view.acts_once = True  # type: ignore[attr-defined]
    return view


def worked(response: HttpResponse) -> HttpResponse:
    """Marks a page as a form's success. A redirect needs no mark, and any other page is drawn afresh."""
    response.worked = True  # type: ignore[attr-defined]
    return response


class OnceMiddleware:
    """It stands outside the session and CSRF middleware, to see their cookies and to answer before them."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if claimed := getattr(request, "claimed_form", None):
            try:
                _note(request, response, *claimed)
            except DatabaseError:  # what the view did stands, so its reply must still go out
                logger.exception("A form's reply was not kept.")
        # Last, because the session middleware deletes a cookie whose session the first sending ended.
        for cookie in getattr(response, "first_cookies", ()):
            response.cookies.update(SimpleCookie(cookie))
        return response

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        if request.method != "POST" or not getattr(view, "acts_once", False):
            return None
        try:
            token = request.POST.get("csrfmiddlewaretoken", "")
        except UnreadablePostError:
            return None  # the CSRF check refuses it
        if len(token) != CSRF_TOKEN_LENGTH:
            return None  # a program that sends the cookie's own token has no page, and means every post
        key, page = _key_of(request), _hashed(token)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while first := submissions.claim(key, page=page, now=timezone.now()):
            if first.reply:
                return _repeated(first.reply) if _session_of(request) in first.reply["sessions"] else None
            if time.monotonic() > deadline:
                return HttpResponse(render_to_string("errors/still_at_work.html"), status=503)
            time.sleep(POLL_SECONDS)
        request.claimed_form = key, page  # type: ignore[attr-defined]
        return None


def _hashed(value: object) -> str:
    return salted_hmac("a form", ascii(value), algorithm="sha256").hexdigest()


def _key_of(request: HttpRequest) -> str:
    files = []
    for name, upload in request.FILES.items():
        files.append((name, sha256(upload.read()).hexdigest()))  # type: ignore[union-attr]
        upload.seek(0)  # type: ignore[union-attr]
    return _hashed((request.get_full_path(), list(request.POST.lists()), files))


def _session_of(request: HttpRequest) -> str:
    return _hashed(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""))


def _note(request: HttpRequest, response: HttpResponse, key: str, page: str) -> None:
    if not (getattr(response, "worked", False) or any(name in response for name in LEADS_ON)):
        submissions.release(key)
        return
    # The reply is only for the browser that sent the form, whether or not it took the first one's cookies.
    sessions = [_session_of(request)]
    if cookie := response.cookies.get(settings.SESSION_COOKIE_NAME):
        sessions.append(_hashed(cookie.value))
    reply = {
        "status": response.status_code,
        "headers": {name: response[name] for name in (*LEADS_ON, "Content-Type") if name in response},
        "text": response.text,
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "sessions": sessions,
    }
    submissions.finish(key, page=page, reply=reply)


def _repeated(reply: dict[str, Any]) -> HttpResponse:
    parts = {"content": reply["text"], "status": reply["status"], "headers": reply["headers"]}
    location = reply["headers"].get("Location")
    response = HttpResponseRedirect(location, **parts) if location else HttpResponse(**parts)
    response.first_cookies = reply["cookies"]  # type: ignore[attr-defined]
    return response
