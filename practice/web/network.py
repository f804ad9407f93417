"""This computer's own addresses. Nothing here imports Django or sends a packet."""

import re
from ipaddress import ip_address

import ifaddr

# Containers, virtual machines and tunnels have addresses that no tablet can reach.
# Linux and macOS give an adapter a short name, and Windows describes it.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|tun|utun|tap|wg)|virtual|vpn|tunnel|wintun", re.IGNORECASE
)


def network_addresses() -> list[str]:
    """The IPv4 addresses that other devices might reach, the likeliest first."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda one: (one[0], not one[1].is_private))
    usable = (one for _, one in found if not (one.is_loopback or one.is_link_local or one.is_unspecified))
    return list(dict.fromkeys(map(str, usable)))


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
