"""A class's name means one thing, so a search for it finds one place."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Django requires `Command` and `Migration`, and compat keeps the names that releases had.
EXEMPT = {"commands", "migrations", "compat"}


def test_no_class_name_is_defined_twice():
    """A nested class, such as `Child.Kind`, is always written with its owner's name."""
    places = defaultdict(list)
    for package in ("practice", "sheepnights"):
        for path in (ROOT / package).rglob("*.py"):
            place = path.relative_to(ROOT)
            if EXEMPT.isdisjoint(place.parts):
                for node in ast.parse(path.read_text("utf-8")).body:
                    if isinstance(node, ast.ClassDef):
                        places[node.name].append(place.as_posix())
    assert places["Child"] == ["practice/models/people.py"]
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
