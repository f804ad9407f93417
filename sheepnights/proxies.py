"""What a request's scheme and sender are when it has come through a proxy."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application


def site() -> WSGIApplication:
    django = get_wsgi_application()

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if settings.BEHIND_TLS:  # the public URL says what browsers use, so no header is needed
            environ["wsgi.url_scheme"] = "https"
        environ["REMOTE_ADDR"] = sender(
            environ.get("REMOTE_ADDR", ""), environ.get("HTTP_X_FORWARDED_FOR", "")
        )
        return django(environ, start_response)

    return application


def sender(peer: str, forwarded_for: str) -> str:
    """Each trusted proxy adds one address at the end. Those before them are the sender's own word."""
    if not forwarded_for or settings.TRUSTED_PROXY not in ("*", _address(peer)):
        return peer
    return _address(forwarded_for.split(",")[-settings.PROXY_COUNT :][0].strip()) or peer


def _address(text: str) -> str | None:
    """Some proxies add a port, and a socket that takes IPv6 too writes IPv4 addresses in that form."""
    with suppress(ValueError):
        bare = text.count(":") > 1 and not text.startswith("[")
        address = ip_address(text if bare else urlsplit(f"//{text}").hostname or "")
        return str(getattr(address, "ipv4_mapped", None) or address)
    return None
