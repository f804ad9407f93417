"""Tells a page that its play has changed, and nothing else. The page then asks for what it missed."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from practice.web.held_seats import held_seats

RETRY_MS = 2000


@require_GET
def changes(request: HttpRequest, play_id: str) -> HttpResponse:
    """One server-sent event that holds the play's version.

    `sheepnights serve` takes X-Watch-Play off, keeps the reply open and adds an event for each change. Under
    any other server the reply ends here, and the browser asks again.
    """
    play = held_seats(request, play_id)[0].play
    # Too short for GZipMiddleware, which would garble the events that follow.
    response = HttpResponse(f"retry: {RETRY_MS}\ndata: {play.version}\n\n", content_type="text/event-stream")
    if "text/event-stream" in request.headers.get("Accept", ""):
        response["X-Watch-Play"] = f"{play.pk} {play.version}"
        response["X-Accel-Buffering"] = "no"  # for nginx
    return response
