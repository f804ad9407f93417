"""What a program can rely on: every public function, class, route, command, flag and setting.

`python -m tests.site.releases.names FILE` writes the list for the code in the current folder.
"""

import enum
import inspect
import json
import os
import pkgutil
import re
import sys
from functools import cached_property
from importlib import import_module
from pathlib import Path

import django
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

PACKAGES = ("practice", "sheepnights")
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
    for package in PACKAGES:
        for found in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if re.search(r"\.(migrations|compat|__main__)\b", found.name):
                continue
            module = import_module(found.name)
            for name, value in vars(module).items():
                ours = getattr(value, "__module__", None) == found.name and not name.startswith("_")
                offered = ours or name in vars(module).get("__all__", ())
                if offered and (inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value))):
                    plain = not (inspect.isclass(value) and issubclass(value, enum.Enum))
                    yield f"{found.name}:{name}", arguments(value) if plain else None
                    if ours and inspect.isclass(value):
                        yield from ((f"{found.name}:{name}.{one}", takes) for one, takes in members(value))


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

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    frozen = {kind: sorted(set(listed())) for kind, listed in LISTS.items()}
    frozen["python"] = dict(sorted(python_names()))
    Path(sys.argv[1]).write_text(json.dumps(frozen, indent=0) + "\n", "utf-8")
