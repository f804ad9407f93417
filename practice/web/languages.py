"""The language that a page is written in."""

from django.http import HttpRequest
from django.utils import translation

AMERICAN = "en-us"


def for_reader(request: HttpRequest, chosen: str) -> str:
    """The chosen language, or else the one in use. English has the date order of the reader's browser."""
    language = chosen or translation.get_language()
    # Only the first wish counts: browsers all over the world list en-US as a fallback.
    first = request.META.get("HTTP_ACCEPT_LANGUAGE", "").partition(",")[0].partition(";")[0]
    return AMERICAN if language == "en" and first.strip().lower() == AMERICAN else language
