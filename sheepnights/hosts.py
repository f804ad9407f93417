"""Which Host headers a server on the school's network answers."""

import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host

Handler = Callable[[HttpRequest], HttpResponse]

LOCAL_DOMAINS = ("local", "lan", "home", "localdomain", "internal", "home.arpa", "fritz.box")


def own_names() -> list[str]:
    """What others may call this computer. No name server is asked."""
    full = socket.gethostname().lower()
    short, domains = full.partition(".")[0], list(LOCAL_DOMAINS)
    with suppress(OSError, UnicodeError):
        for words in map(str.split, Path("/etc/resolv.conf").read_text().lower().splitlines()):
            if words[:1] in (["search"], ["domain"]):
                domains += words[1:]
    return [full, short, *(f"{short}.{domain}" for domain in domains)]


def open_to_network() -> None:
    """Answer this computer's names and any IP address, since a laptop's address changes while it runs.

    ALLOWED_HOSTS cannot say "any address", so `own_names_only` takes the check over. Only a name can be
    pointed here by a stranger's web page.
    """
    settings.OWN_NAMES = [*settings.ALLOWED_HOSTS, *own_names()]
    settings.ALLOWED_HOSTS = ["*"]


def own_names_only(get_response: Handler) -> Handler:
    if not settings.OWN_NAMES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        host, _port = split_domain_port(request.get_host())
        if not (validate_host(host, settings.OWN_NAMES) or _is_address(host)):
            raise DisallowedHost("The Host header is none of this computer's names.")
        return get_response(request)

    return middleware


def _is_address(host: str) -> bool:
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True
