"""The addresses that go on paper and into QR codes, where "localhost" would mean the reader's own phone."""

import socket
from enum import StrEnum, auto
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import validate_host

from practice.web.network import is_local, is_this_computer, network_addresses


class Reach(StrEnum):
    """From where a printed address works."""

    ANYWHERE = auto()
    THIS_NETWORK = auto()
    NOWHERE = auto()  # the server answers only the computer that it runs on


def printed_url(request: HttpRequest, path: str) -> str:
    return _origin(request) + path


def invitation_url(request: HttpRequest, path: str) -> str:
    """A card is kept for a day when the server is open to the network. An invitation is followed now."""
    return request.build_absolute_uri(path) if reach(request) is Reach.NOWHERE else printed_url(request, path)


def reach(request: HttpRequest) -> Reach:
    origin = _origin(request)
    host = urlsplit(origin).hostname or ""
    if origin == settings.PUBLIC_URL:
        return Reach.THIS_NETWORK if is_local(host) else Reach.ANYWHERE
    return Reach.THIS_NETWORK if validate_host(host, settings.ALLOWED_HOSTS) else Reach.NOWHERE


def _origin(request: HttpRequest) -> str:
    asked = f"{request.scheme}://{request.get_host()}"
    for origin in (settings.PUBLIC_URL, asked):
        if origin and not is_this_computer(urlsplit(origin).hostname or ""):
            return origin
    host = next(iter(network_addresses()), None) or f"{socket.gethostname().partition('.')[0]}.local"
    port = urlsplit(asked).port
    return f"{request.scheme}://{host}{f':{port}' if port else ''}"
