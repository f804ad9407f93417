"""Logs that hold nothing that anyone typed.

A path can hold a class code, so a request is logged by its route. An exception's text can quote a name or
a password, so an exception is logged by its type and its place in the code.
"""

import logging
import traceback

from django.http import HttpRequest

from sheepnights import outages
from sheepnights.problems import Problem

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
ADVICE = {
    "django.security.DisallowedHost": "unknown host name: see SHEEPNIGHTS_PUBLIC_URL and "
    "SHEEPNIGHTS_ALLOWED_HOSTS",
    "django.security.csrf": "a stale form, no cookies, or a proxy without SHEEPNIGHTS_PUBLIC_URL",
}


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {_message(record)}"
        error = record.exc_info[1] if record.exc_info else None
        if cause := outages.outage(error):
            return f"{line} ({str(cause).partition(chr(10))[0]})"
        if isinstance(error, Problem):
            return f"{line} {error}"
        if error is None or record.name.startswith("django.security"):
            return line
        return line + "".join(map(_where, reversed(list(outages.chain(error)))))


def _message(record: logging.LogRecord) -> str:
    status, request = getattr(record, "status_code", ""), getattr(record, "request", None)
    if isinstance(request, HttpRequest):
        line = f"{status} {_route(request.method or '', request.path_info)}"
        if record.name.startswith("django.security"):
            return f"{line} ({ADVICE.get(record.name, record.name.rpartition('.')[2])})"
        return line
    if record.name == "django.server":
        method, path = [*record.getMessage().strip('"').split(), "", ""][:2]
        return f"{status} {_route(method, path.partition('?')[0])}"
    if record.name == "asyncio":  # the lines after the first describe a connection, with its address
        return record.getMessage().partition("\n")[0]
    return record.getMessage()


def _route(method: str, path: str) -> str:
    from django.urls import is_valid_path  # logging is set up before the apps are

    match = is_valid_path(path)
    route = f"/{match.route}" if match else "(no route)"
    if path.rstrip("/") == "/healthz" or path.startswith("/static/"):
        route = "/" + path.split("/")[1]
    return f"{method if method in METHODS else '?'} {route}"


def _where(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"\nTraceback:\n{frames}{type(error).__module__}.{type(error).__qualname__}"
