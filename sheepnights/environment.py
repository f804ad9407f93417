"""Reads what an operator may set. An error never quotes a URL, which can hold a password."""

import os
import re
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url

from sheepnights.problems import Problem

MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
HOST = re.compile(r"[a-z0-9.-]+|\[[a-f0-9:.]+\]")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def number(name: str, *, least: int, most: int) -> int | None:
    value = text(name)
    if not value:
        return None
    if not (re.fullmatch("[0-9]{1,9}", value) and least <= int(value) <= most):
        raise Problem(f"{name} must be a whole number from {least} to {most}, not {value!r}.")
    return int(value)


def flag(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value in ("1", "on", "true", "yes"):
        return True
    if value in ("0", "off", "false", "no"):
        return False
    if value:
        raise Problem(f"{name} must be on or off, not {value!r}.")
    return default


def hosts(name: str) -> list[str]:
    found = text(name).lower().replace(",", " ").split()
    if not all(host == "*" or HOST.fullmatch(host) for host in found):
        raise Problem(f"{name} takes host names with commas between them, and no scheme or port.")
    return found


def proxy(name: str) -> str:
    value = text(name)
    try:
        return value if value in ("", "*") else str(ip_address(value))
    except ValueError:
        raise Problem(f"{name} must be one IP address or *, not {value!r}.") from None


def origin(name: str) -> tuple[str, str]:
    """The URL as a browser writes it in an Origin header, and its host. Both are blank when unset."""
    if not text(name):
        return "", ""
    wrong = Problem(f"{name} must look like https://sheep.example.org, with no path.")
    url = _split(text(name), wrong)
    try:
        host = (url.hostname or "").encode("idna").decode()
    except UnicodeError:
        raise wrong from None
    host = f"[{host}]" if ":" in host else host
    extras = url.path.strip("/") or url.query or url.fragment or url.username
    if url.scheme not in ("http", "https") or extras or not HOST.fullmatch(host):
        raise wrong
    usual = url.port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{host}{'' if usual else f':{url.port}'}", host


def mail_server(name: str) -> SplitResult | None:
    if not text(name):
        return None
    wrong = Problem(f"{name} must look like smtp+tls://USER:PASSWORD@HOST:587, or start smtps:// or smtp://.")
    url = _split(text(name), wrong)
    if url.scheme not in MAIL_PORTS or not url.hostname:
        raise wrong
    return url


def _split(value: str, wrong: Problem) -> SplitResult:
    try:
        url = urlsplit(value)
        url.port  # noqa: B018  It raises when the port is no number.
    except ValueError:
        raise wrong from None
    return url


def database(name: str, *, default: Path) -> dict[str, Any]:
    value = text(name)
    if not value:
        return _sqlite(default)
    if value.startswith("sqlite:///") and (path := unquote(value.removeprefix("sqlite:///"))):
        return _sqlite(Path(path).resolve())
    return postgres(value, name)


def postgres(value: str, name: str) -> dict[str, Any]:
    """`name` is what an error calls the URL."""
    wrong = Problem(f"{name} must look like postgres://USER:PASSWORD@HOST/NAME, with signs percent-encoded.")
    if not value.startswith(("postgres://", "postgresql://")):
        raise wrong
    try:
        parsed = dict(dj_database_url.parse(value, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        raise wrong from None
    if not parsed["NAME"]:
        raise wrong
    if not find_spec("psycopg"):
        raise Problem("PostgreSQL needs its driver. Install it with: pip install 'psycopg[binary]'")
    given: Any = parsed.get("OPTIONS", {})
    # Without these, a request would wait for many minutes on a database that has gone away.
    return parsed | {"OPTIONS": {"connect_timeout": 5, "tcp_user_timeout": 20_000} | given}


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # With the default deferred transactions, concurrent writers fail at once and never wait.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # secure_delete overwrites what is erased, which would otherwise stay readable in the file.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
        },
    }
