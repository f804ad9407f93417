"""This computer's own addresses. Nothing here imports Django or sends a packet."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

# Containers, virtual machines and tunnels have addresses that no tablet can reach.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg")


def network_addresses() -> list[str]:
    """The IPv4 addresses that other devices might reach, the likeliest first."""
    usable = [
        (name.startswith(VIRTUAL), not address.is_private, str(address))
        for name, address in _interfaces()
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return list(dict.fromkeys(address for *_, address in sorted(usable, key=lambda found: found[:2])))


def is_this_computer(host: str) -> bool:
    """Whether the name means "myself" on whichever device reads it."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return f".{host}".lower().rstrip(".").endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_local(host: str) -> bool:
    """Whether the name works only inside one building's network."""
    try:
        return not ip_address(host.strip("[]")).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal", ".home.arpa", ".localhost"))


def _interfaces() -> list[tuple[str, IPv4Address]]:
    found = []
    if sys.platform == "win32":
        with suppress(OSError):  # Windows answers for its own name from its adapters
            found = [("", IPv4Address(text)) for text in socket.gethostbyname_ex(socket.gethostname())[2]]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # an interface with no IPv4 address
                    reply = fcntl.ioctl(handle, get_address, name.encode().ljust(64, b"\0"))
                    found.append((name, IPv4Address(reply[20:24])))
    return found
