"""Error pages. They are rendered without the request, so they need no session and no database."""

import logging
import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from sheepnights import outages

RETRY_SECONDS = 5

logger = logging.getLogger(__name__)


def page(status: int, template: str = "", **context: object) -> HttpResponse:
    return HttpResponse(render_to_string(template or f"{status}.html", context), status=status)


def unavailable() -> HttpResponse:
    response = page(503)
    response["Retry-After"] = RETRY_SECONDS
    return response


def wrong_method(allowed: str) -> HttpResponse:
    """A bookmark or Reload can ask for an address that only takes a form."""
    response = page(405, "404.html")
    response["Allow"] = allowed
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if outages.outage(exception):  # Django blames the request when a session cannot be saved
        return unavailable()
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return page(413)
    return page(400, unknown_host=isinstance(exception, DisallowedHost))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(403)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return page(403, "403_csrf.html")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(404)


def server_error(request: HttpRequest) -> HttpResponse:
    """Failures in middleware come here without passing `ExpectedFailures`."""
    return unavailable() if outages.outage(sys.exception()) else page(500)


class ExpectedFailures(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if outages.outage(exception):
            logger.error("Nothing was saved.", exc_info=exception)
            return unavailable()
        if outages.row_vanished(exception):
            logger.warning("A row was deleted in the middle of a request.", exc_info=exception)
            return page(404)
        return None
