"""A program written against a release keeps working. A release's list of names may never change."""

import json
import symtable
import warnings
from importlib import import_module
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path

import pytest

from practice.compat import MOVED
from tests.site.releases import names

RELEASES = sorted(path.stem for path in Path(__file__).parent.glob("*.sqlite3"))


@pytest.fixture(params=RELEASES)
def frozen(request):
    return json.loads(Path(__file__).with_name(f"{request.param}.json").read_text("utf-8"))


def fault_in(name, takes):
    module, _, inner = name.partition(":")
    if name == names.WSGI:
        source = Path(find_spec(module).origin).read_text("utf-8")
        return (
            None
            if inner in symtable.symtable(source, module, "exec").get_identifiers()
            else f"{name} is gone"
        )
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            found = attrgetter(inner)(import_module(module))
    except (ImportError, AttributeError) as error:
        return f"{name}: {error}. See practice/compat/moved.toml."
    if takes is not None and not names.accepts(found, takes):
        return f"{name} took ({takes}), and takes ({names.arguments(found)})"
    return None


def test_every_function_and_class_keeps_its_path_and_its_arguments(frozen):
    faults = [fault for name, takes in frozen["python"].items() if (fault := fault_in(name, takes))]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("kind", names.LISTS)
def test_all_that_was_listed_stays(frozen, kind):
    assert frozen[kind]
    assert set(frozen[kind]) - set(names.LISTS[kind]()) == set()


def test_a_release_freezes_what_the_manual_offers_and_no_inner_name():
    offered = dict(names.python_names())
    assert {"practice.learning.facts:Fact.parse", "practice.bots:Bot.OLLI", names.WSGI} <= offered.keys()
    assert offered["practice.learning.checks:times_tables_paper"] == "rng"
    assert "practice.learning.checks:paper_for" not in offered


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
