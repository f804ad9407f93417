"""Making groups, and looking at one alone."""

import csv
import io

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.reports import groups as current
from practice.reports import recent_levels
from practice.reports.figures import Tally
from practice.reports.levels import Level
from practice.reports.recent_levels import RecentLevel
from practice.services import classes, groups
from tests.cast import NOW, answer, client_for, make_child
from tests.web.open_form import OpenForm


@pytest.fixture
def desk(teacher):
    return client_for(teacher)


def key(child):
    return child.memberships.get().public_id


def sorted_into(classroom):
    rows = current.places(classroom).values_list("membership__child__name", "group__name")
    return dict(rows)


def put(classroom, **names):
    rows = classroom.memberships.filter(child__name__in=names)
    groups.put_by_name(classroom, {row: names[row.child.name] for row in rows}, now=NOW)
    return {group.name: group for group in current.of_class(classroom)}


def url_of(classroom):
    return reverse("groups:arrange", args=[classroom.public_id])


def opened(classroom, **query):
    return OpenForm(classroom.teachings.get().adult, "groups:arrange", classroom, **query)


def test_one_form_names_groups_and_fills_them(classroom, child, classmate):
    page = opened(classroom)
    page.save(**{"new-1": "Owls", key(child): "new-1", key(classmate): "new-2"})
    assert sorted_into(classroom) == {"Mia": "Owls", "Ben": "Group 2"}
    assert classroom.groups.count() == 2


def test_two_teachers_changes_add_up(classroom, child, classmate):
    owls = put(classroom, Mia="Owls", Ben="Owls")["Owls"]
    first, second = (opened(classroom) for _ in range(2))
    first.save(**{"new-1": "Wrens", key(child): "new-1", owls.public_id: "Hawks"})
    second.save(**{"new-1": "wrens", key(classmate): "new-1"})
    assert sorted_into(classroom) == {"Mia": "Wrens", "Ben": "Wrens"}
    assert [group.name for group in current.of_class(classroom)] == ["Hawks", "Wrens"]


def test_a_deleted_group_or_a_name_in_use_saves_nothing(desk, classroom, child, classmate):
    made = put(classroom, Mia="Owls", Ben="Wrens")
    page = opened(classroom)
    reply = page.send(**{made["Owls"].public_id: "WRENS", key(child): "none"})
    assert "Another group has this name." in reply.text
    desk.post(reverse("groups:delete", args=[classroom.public_id, made["Wrens"].public_id]))
    reply = page.send(**{key(child): made["Wrens"].public_id})
    assert "That group has been deleted." in reply.text
    assert sorted_into(classroom) == {"Mia": "Owls"}


def test_a_suggestion_follows_the_levels_and_waits_to_be_saved(desk, classroom):
    sums = {"Ada": ("6x7", 42), "Bo": ("2+2", 4), "Cy": ("8+7", 15), "Di": ("8+7", 14)}
    for name, one in sums.items():
        answer(make_child(name, classroom=classroom), [one] * 10, now=timezone.now())
    make_child("Eve", classroom=classroom)
    assert "Up to 20 · 0 of 10 right" in desk.get(url_of(classroom)).text
    page = opened(classroom, suggest=2)
    assert sorted_into(classroom) == {}
    page.save(**{"new-1": "Wrens", "new-2": "Owls"})
    expected = {"Bo": "Wrens", "Di": "Wrens", "Cy": "Owls", "Ada": "Owls"}
    assert sorted_into(classroom) == expected
    put(classroom, Di="Owls")
    opened(classroom, suggest="again").save()
    assert sorted_into(classroom) == expected


@pytest.mark.parametrize(
    ("sizes", "count", "expected"),
    [((9, 12, 7), 3, [9, 12, 7]), ((1, 26, 1), 3, [9, 10, 9]), ((1, 0, 0), 3, [0, 1, 0])],
)
def test_suggested_groups_are_even_and_keep_a_level_together_where_they_can(sizes, count, expected):
    each = [level for level, size in zip(Level, sizes, strict=False) for _ in range(size)]
    levels = {child: RecentLevel(level, Tally(9, 10)) for child, level in enumerate(each)}
    assert [len(part) for part in recent_levels.suggest(levels, count)] == expected


def add_list(desk, classroom, names):
    shown = desk.post(reverse("classes:add_children", args=[classroom.public_id]), {"names": names})
    url = reverse("classes:confirm_children", args=[classroom.public_id])
    return desk.post(url, {"list": shown.context["list"]})


@pytest.mark.parametrize("header", ["Class,Maths group", "Class,Group", "Klas,Rekengroep"])
def test_a_class_lists_column_sorts_old_and_new_children(desk, classroom, child, classmate, header):
    put(classroom, Ben="Owls")
    add_list(desk, classroom, f"Name,{header}\nMia,2a,owls\nBen,2a,\nNoor,2a,Wrens")
    assert sorted_into(classroom) == {"Mia": "Owls", "Ben": "Owls", "Noor": "Wrens"}


def test_a_column_with_too_many_groups_adds_nobody(desk, classroom):
    rows = "\n".join(f"Noor {letter}ab,{letter}" for letter in "ABCDEFGHIJKLM")
    assert "12 groups at most" in add_list(desk, classroom, f"Name,Maths group\n{rows}").text
    assert (classroom.memberships.count(), classroom.groups.count()) == (0, 0)


def test_groups_move_up_and_the_archived_class_keeps_its_own(desk, classroom, child, classmate):
    put(classroom, Mia="Owls")
    successor = classes.move_up(classroom, name="Next", age_band="7", now=timezone.now())
    assert sorted_into(successor) == sorted_into(classroom) == {"Mia": "Owls"}
    desk.post(url_of(classroom), {"new-1": "Wrens"})
    assert classroom.groups.count() == 1


def test_a_groups_page_print_and_exports_hold_its_children_alone(desk, classroom, child, classmate):
    owls = put(classroom, Mia="Owls", Ben="Wrens")["Owls"]
    for pupil in (child, classmate):
        answer(pupil, [("3+4", 7)], now=timezone.now())

    def get(route):
        return desk.get(reverse(route, args=[classroom.public_id]), {"group": owls.public_id})

    for route in ("reports:classroom", "reports:every_report"):
        assert "Mia" in get(route).text
        assert "Ben" not in get(route).text
    assert "Owls" not in get("reports:every_report").text  # children take these sheets home
    for route in ("reports:class_summary", "reports:class_attempts"):
        reply = get(route)
        assert [row[0] for row in csv.reader(io.StringIO(reply.getvalue().decode()))][1:] == ["Mia"]
        assert "owls" in reply["Content-Disposition"]
    groups.delete(owls, now=NOW)
    assert "That group has been deleted" in get("reports:classroom").text
