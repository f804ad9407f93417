"""Serves the names of earlier releases that have since moved or retired, each with a DeprecationWarning.

`moved.toml` says where each is now. The modules beside it hold what has no successor of the same shape.
"""

import sys
import tomllib
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

MOVED: dict[str, dict[str, Any]] = tomllib.loads(Path(__file__).with_name("moved.toml").read_text("utf-8"))


def serve_old_names() -> None:
    sys.meta_path.insert(0, _OldNames())


def warn(old: str, new: str, *, stacklevel: int = 3) -> None:
    advice = "has retired" if new.startswith(__name__) else f"is now {new}"
    warnings.warn(f"{old} {advice}.", DeprecationWarning, stacklevel=stacklevel)


def _look_up(module: str, name: str) -> Any:
    places = MOVED[module]
    if name in places:
        warn(f"{module}.{name}", places[name])
        return resolve_name(places[name])
    if name == "__all__" and "__dir__" in vars(sys.modules[module]):  # `import *` from a module that is gone
        return _names_of(module)
    if not name.startswith("_"):
        for place in places.get("*", ()):
            if name in vars(import_module(place)) and f"{module}.{name}" not in MOVED:
                warn(f"{module}.{name}", f"{place}.{name}")
                return getattr(import_module(place), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _OldNames(MetaPathFinder, Loader):
    """Stands in for a module that is gone, and adds the names that left one that is still there."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # a folder that holds only __pycache__ has no origin
            return ModuleSpec(name, self, is_package=any(old.startswith(f"{name}.") for old in MOVED))
        spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        spec = module.__spec__
        assert spec
        vars(module)["__getattr__"] = partial(_look_up, spec.name)
        if spec.loader_state:
            spec.loader = module.__loader__ = spec.loader_state
            spec.loader_state.exec_module(module)
            _add_members(module)
        else:
            vars(module)["__dir__"] = partial(_names_of, spec.name)  # Django reads settings through dir()


def _add_members(module: ModuleType) -> None:
    for old, new in MOVED[module.__name__].items():
        owner, _, member = old.partition(".")
        if member:
            cls = getattr(module, owner)
            if new.startswith("."):
                setattr(cls, member, _renamed(old, new[1:]))
            else:
                setattr(cls, member, _function(old, new[:-2]) if new.endswith("()") else resolve_name(new))


def _function(old: str, new: str) -> Callable[..., Any]:
    def method(*args: Any, **kwargs: Any) -> Any:
        warn(old, new)
        return resolve_name(new)(*args, **kwargs)

    return method


def _renamed(old: str, new: str) -> property:
    def get(self: object) -> Any:
        warn(old, new)
        return getattr(self, new)

    return property(get)


def _names_of(module: str) -> list[str]:
    places = MOVED[module]
    names = {*places, *(name for place in places.get("*", ()) for name in vars(import_module(place)))}
    return sorted(name for name in names if name.isidentifier() and name[0] != "_")
