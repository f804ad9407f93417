"""The part of a page that asks for itself again, and is drawn anew only when it has changed."""

from hashlib import blake2s
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def part(template: str, shown: dict[str, Any], url: str, *, every_ms: int) -> dict[str, Any]:
    """The context of `together/live.html`. Whatever can change must be in the `repr` of `shown`."""
    digest = blake2s(repr(shown).encode(), digest_size=8).hexdigest()
    return shown | {"live": {"template": template, "url": url, "digest": digest, "every_ms": every_ms}}


def refresh(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    if request.GET.get("seen") == context["live"]["digest"]:
        return HttpResponse(status=204)
    return render(request, "together/live.html", context)
