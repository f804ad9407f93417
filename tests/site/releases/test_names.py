"""A program written against a release keeps working. A release's list of names may never change."""

import json
import warnings
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from practice.compat import MOVED
from tests.site.releases import names

FROZEN = json.loads(Path(__file__).with_name("0.1.0.json").read_text("utf-8"))


def fault_in(name, takes):
    module, _, inner = name.partition(":")
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            found = attrgetter(inner)(import_module(module))
    except (ImportError, AttributeError) as error:
        return f"{name}: {error}. See practice/compat/moved.toml."
    if takes is not None and not names.accepts(found, takes):
        return f"{name} took ({takes}), and takes ({names.arguments(found)})"
    return None


def test_every_function_and_class_keeps_its_path_and_its_arguments():
    faults = [fault for name, takes in FROZEN["python"].items() if (fault := fault_in(name, takes))]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("kind", names.LISTS)
def test_all_that_was_listed_stays(kind):
    assert FROZEN[kind]
    assert set(FROZEN[kind]) - set(names.LISTS[kind]()) == set()


def test_each_moved_name_can_be_had_and_warns():
    for module, places in MOVED.items():
        for name in filter(str.isidentifier, places):
            with pytest.warns(DeprecationWarning, match=f"{module}.{name} ") as warned:
                getattr(import_module(module), name)
            assert warned[-1].filename == __file__


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        (lambda a, b=1, *, c: 0, True),
        (lambda a=0, b=1, d=2, *, c=3, e=4: 0, True),
        (lambda a, b, *, c: 0, False),
        (lambda b, a=1, *, c: 0, False),
        (lambda a, *, b=1, c: 0, False),
        (lambda a, b=1, *, d: 0, False),
        (lambda a, b=1, *, c, d: 0, False),
    ],
)
def test_a_changed_signature_is_noticed(now, kept):
    assert names.accepts(now, names.arguments(lambda a, b=1, *, c: 0)) is kept
