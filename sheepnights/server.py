"""waitress, set up for classrooms."""

import errno
import socket
import sys
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.template.loader import get_template
from django.urls import get_resolver
from waitress.server import create_server

from sheepnights.event_loop import EventLoop
from sheepnights.problems import Problem

# A browser holds six connections. Windows has only select(), which watches 512 at most.
CONNECTIONS = 400 if sys.platform == "win32" else 2000
SPARE_FILES = 100
# Above Django's limit, so that a class list a little too large gets a page and not a dropped connection.
LARGEST_BODY = 8 * 1024 * 1024
LARGEST_HEADERS = 64 * 1024


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Problem(f"A port is a number up to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=both, backlog=1024)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Problem(f"Port {port} is already in use. Choose another with --port.") from error
        if code == errno.EACCES:
            raise Problem(f"This user may not use port {port}. Choose one above 1023 with --port.") from error
        raise Problem(f"Cannot listen on {host!r}. --host takes one of this computer's addresses.") from error


def build(listener: socket.socket) -> Any:
    """A server that is ready to `run()`."""
    application = get_wsgi_application()
    get_resolver().reverse_dict  # noqa: B018  Imports every view now, and not in the first child's request.
    _compile_templates()
    proxy: dict[str, Any] = {
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_count": settings.PROXY_COUNT,
        "trusted_proxy_headers": "x-forwarded-for",
    }
    server: Any = create_server(
        application,
        sockets=[listener],
        threads=settings.THREADS,
        ident="",
        connection_limit=_connections_allowed(),
        max_request_body_size=LARGEST_BODY,
        max_request_header_size=LARGEST_HEADERS,
        # waitress drops X-Forwarded-Proto, and the public URL already says what browsers use.
        url_scheme="https" if settings.BEHIND_TLS else "http",
        **(proxy if settings.TRUSTED_PROXY else {}),
    )
    server.asyncore = EventLoop()
    return server


def _compile_templates() -> None:
    """Or else the first class to arrive would compile each of them, in every thread at once."""
    root = settings.ASSETS / "templates"
    for path in root.rglob("*.html"):
        get_template(path.relative_to(root).as_posix())


def _connections_allowed() -> int:
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    # A connection can also hold a static file or an upload open.
    wanted = 2 * CONNECTIONS + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return CONNECTIONS
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(10, min(CONNECTIONS, soft - SPARE_FILES))
