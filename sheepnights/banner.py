"""What `serve` prints when it is ready."""

import io
import socket
from ipaddress import ip_address

from django.conf import settings

from practice.web.network import network_addresses
from sheepnights import locks

PLAIN_HTTP = (
    "Warning: plain HTTP is not encrypted, so others on the network can read what is sent, passwords "
    "included.\nOn a network that you do not trust, use a TLS proxy and set SHEEPNIGHTS_PUBLIC_URL."
)
OWN_KEY = "Note: every server of this database needs the same SHEEPNIGHTS_SECRET_KEY, and none is set here."


def banner(host: str, port: int, *, unicode: bool = True) -> str:
    """`host` is the address that the socket is bound to."""
    bound = ip_address(host)
    lines = [f"Sheep Nights is running at {_url('127.0.0.1' if bound.is_unspecified else host, port)}"]
    if settings.PUBLIC_URL:
        lines.append(f"Its public address is {settings.PUBLIC_URL}/")
    if not (bound.is_loopback or settings.BEHIND_TLS):
        lines += _for_tablets(network_addresses() if bound.is_unspecified else [host], port, unicode)
    elif not settings.PUBLIC_URL:
        lines.append("Only this computer can reach it. For tablets on your network, add: --host 0.0.0.0")
    if locks.sqlite_file():
        lines.append(f"Data and backups are in {settings.DATA_DIR}")
    elif not settings.SECRET_KEY_GIVEN:
        lines.append(OWN_KEY)
    return "\n".join([*lines, "Press Ctrl+C to stop."])


def _for_tablets(addresses: list[str], port: int, unicode: bool) -> list[str]:
    import segno  # only now, as it costs over 1 MB

    urls = [_url(name, port) for name in (*addresses, f"{socket.gethostname().partition('.')[0]}.local")]
    code = io.StringIO()
    segno.make_qr(settings.PUBLIC_URL or urls[0]).terminal(code, border=2, compact=unicode)
    heading = "Other devices can open:" if addresses else "No network was found. Once there is one, try:"
    return ["", heading, *(f"  {url}" for url in urls), "", code.getvalue(), PLAIN_HTTP, ""]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
