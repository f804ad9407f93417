"""What a program can rely on: the manual's Python names, and every route, command, flag and setting."""

import enum
import inspect
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path

from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

PACKAGES = ("practice", "sheepnights")
MANUAL = Path(__file__).parents[3] / "docs/python.md"
WSGI = "sheepnights.wsgi:application"  # importing it starts a site
P = inspect.Parameter
MARKS = {P.POSITIONAL_ONLY: "/", P.VAR_POSITIONAL: "*", P.KEYWORD_ONLY: ":", P.VAR_KEYWORD: "**"}


def arguments(thing):
    """`a b= :c` is `(a, b=..., *, c)`. None for what cannot be called, or does not say how."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return " ".join(MARKS.get(p.kind, "") + p.name + "=" * (p.default is not P.empty) for p in found)


def accepts(thing, frozen):
    """Whether the shortest and the longest calls that `frozen` allowed still mean the same."""
    now = inspect.signature(thing)
    words = [re.fullmatch(r"(\W*)(\w+)(=?)", word).groups() for word in frozen.split()]
    kinds = {MARKS.get(p.kind) for p in now.parameters.values()}
    if {mark for mark, _, _ in words if "*" in mark} - kinds:
        return False
    try:
        for least in (True, False):
            given = [(mark, name) for mark, name, default in words if not (least and default)]
            named = {name: name for mark, name in given if mark == ":"}
            bound = now.bind(*(name for mark, name in given if mark in ("", "/")), **named).arguments
            if "*" not in kinds and any(bound.get(name) != name for mark, name in given if not mark):
                return False
    except TypeError:
        return False
    return True


def members(cls):
    if issubclass(cls, enum.Enum):
        yield from ((name, None) for name in cls.__members__)
    for name, value in vars(cls).items():
        if name.startswith("_"):
            continue
        if isinstance(value, property | cached_property):
            yield name, None
        elif inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
            yield name, arguments(getattr(cls, name))


def python_names():
    """Each row of the manual's table is one name, or a module that offers its `__all__`."""
    for row in re.findall(r"^\| `([\w.:]+)` \|", MANUAL.read_text("utf-8"), re.M):
        if row == WSGI:
            yield row, None
            continue
        path, _, only = row.partition(":")
        module = import_module(path)
        for name in [only] if only else module.__all__:
            value = getattr(module, name)
            yield f"{path}:{name}", None if isinstance(value, enum.EnumType) else arguments(value)
            if inspect.isclass(value):
                yield from ((f"{path}:{name}.{one}", takes) for one, takes in members(value))


def routes(resolver=None, path="", space=""):
    for entry in (resolver or get_resolver()).url_patterns:
        if isinstance(entry, URLResolver):
            inner = f"{space}{entry.namespace}:" if entry.namespace else space
            yield from routes(entry, path + str(entry.pattern), inner)
        else:
            yield f"{space}{entry.name} /{path}{entry.pattern}"


def commands():
    """Each command of ours, and each of its flags."""
    for name, app in get_commands().items():
        if app in PACKAGES:
            yield name
            usage = load_command_class(app, name).create_parser("", name).format_usage()
            yield from (f"{name} {flag}" for flag in re.findall(r"(?<![\w-])--?[a-z][\w-]*", usage))


def settings():
    for package in PACKAGES:
        for path in Path(import_module(package).__path__[0]).rglob("*.py"):
            yield from re.findall(r"\b(?:SHEEPNIGHTS_[A-Z_]+|DATABASE_URL)\b", path.read_text("utf-8"))


LISTS = {"routes": routes, "commands": commands, "settings": settings}


def today():
    lists = {kind: sorted(set(listed())) for kind, listed in LISTS.items()}
    return lists | {"python": dict(sorted(python_names()))}
