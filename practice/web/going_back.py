"""Returning to the page from which a form was sent."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme


def back_or(request: HttpRequest, otherwise: str) -> HttpResponse:
    """To the form's `next`, if that is a page of this site."""
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and back.isprintable() and url_has_allowed_host_and_scheme(back, None)
    return HttpResponseRedirect(back) if is_ours else redirect(otherwise)
