"""Tells a page that its play has changed, and nothing else. The page then asks for what it missed."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from practice import access
from practice.web.actors import actor_of

RETRY_MS = 2000


@require_GET
def changes(request: HttpRequest, play_id: str) -> HttpResponse:
    """One server-sent event that holds the play's version.

    `sheepnights serve` takes X-Watch-Play off, keeps the reply open and adds an event for each change. Under
    any other server the reply ends here, and the browser asks again.
    """
    child = actor_of(request).child
    seats = access.seats_of(child).filter(play__public_id=play_id) if child else None
    found = seats.values_list("play", "play__version").first() if seats is not None else None
    if found is None:
        raise Http404
    play, version = found
    # Too short for GZipMiddleware, which would garble the events that follow.
    response = HttpResponse(f"retry: {RETRY_MS}\ndata: {version}\n\n", content_type="text/event-stream")
    if "text/event-stream" in request.headers.get("Accept", ""):
        response["X-Watch-Play"] = f"{play} {version}"
        response["X-Accel-Buffering"] = "no"  # for nginx
    return response
