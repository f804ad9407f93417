"""The language that a page is written in."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from django.http import HttpRequest
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")

AMERICAN = "en-us"


def for_reader(request: HttpRequest, chosen: str) -> str:
    """The chosen language, or else the one in use. English has the date order of the reader's browser."""
    language = chosen or translation.get_language()
    # Only the first wish counts: browsers all over the world list en-US as a fallback.
    first = request.META.get("HTTP_ACCEPT_LANGUAGE", "").partition(",")[0].partition(";")[0]
    return AMERICAN if language == "en" and first.strip().lower() == AMERICAN else language


def per_language(write: Callable[P, T]) -> Callable[P, T]:
    """Keeps what a function gives in each language. Its arguments must hold nothing personal."""
    kept = lru_cache(maxsize=2048)(lambda _language, /, *args, **named: write(*args, **named))
    return wraps(write)(lambda *args, **named: kept(translation.get_language(), *args, **named))
