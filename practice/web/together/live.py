"""The part of a page that asks for itself again, and is replaced only when it has changed."""

from hashlib import blake2s
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string


def part(template: str, context: dict[str, Any], url: str) -> dict[str, Any]:
    """The context of `together/live.html`. The template gets no request, so it can hold no CSRF token."""
    markup = render_to_string(template, context)
    return {"markup": markup, "url": url, "digest": blake2s(markup.encode(), digest_size=8).hexdigest()}


def refresh(request: HttpRequest, live: dict[str, Any]) -> HttpResponse:
    if request.GET.get("seen") == live["digest"]:
        return HttpResponse(status=204)
    return render(request, "together/live.html", {"live": live})
