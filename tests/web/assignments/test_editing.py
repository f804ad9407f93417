from datetime import date, timedelta
from random import Random

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from practice.learning.ages import AgeBand
from practice.learning.choosing import deal_choices, next_fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.models.assignments import Assignment
from practice.models.classes import Classroom, Membership, Teaching
from practice.services import assignments
from practice.services.assignments import Terms
from practice.web.assignments.forms import askable
from practice.web.assignments.options import ON_A_GRID
from tests.assigning import RIGHT, assign
from tests.cast import NOW, answer, client_for, make_child

USUAL = {
    "who": "everyone",
    "aim": "adaptive",
    "activity": "sheepless",
    "goal": "answers",
    "answers": "10",
    "rounds": "1",
    "opens_on": "2026-03-10",
    "due_on": "2026-03-17",
    "title": "",
}
HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def march(time_machine, child):
    time_machine.move_to(NOW, tick=False)
    Membership.objects.update(joined_at=NOW)


@pytest.fixture
def client(teacher, march):
    return client_for(teacher)


def url(name, about):
    return reverse(f"assignments:{name}", args=[about.public_id])


def shown_values(page):
    form = page.context["form"]
    return {field.name: field.value() for field in form if field.value() is not None}


def test_a_teacher_sets_facts_and_skills_for_chosen_children(client, classroom, child, classmate):
    chosen = {"who": "chosen", "children": [child.public_id], "activity": "choice", "goal": "rounds"}
    focus = {"aim": "chosen", "skills": ["doubles"], "facts": ["7x8", "9-3"]}
    page = client.post(
        url("new_for_class", classroom), USUAL | chosen | focus | {"title": "<b>Hi"}, follow=True
    )
    made = Assignment.objects.get()
    assert (made.activity, made.goal, made.target, list(made.chosen.all())) == ("", "rounds", 1, [child])
    assert made.stored_focus == {"skills": ["doubles"], "facts": ["7x8", "9-3"]}
    assert "&lt;b&gt;Hi" in page.text and "<b>Hi" not in page.text and "Ben" not in page.text


def test_what_an_unchosen_option_holds_is_ignored(client, classroom, child):
    left_over = {"children": [child.public_id], "skills": ["times_2"], "rounds": "lots"}
    client.post(url("new_for_class", classroom), USUAL | left_over)
    made = Assignment.objects.get()
    assert (made.whole_class, made.chosen.count(), made.focus) == (True, 0, Focus())


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"aim": "chosen", "skills": ["times_12"]}, "No deck has these sums. Choose"),
        ({"activity": "hunt"}, "so its goal is a number of rounds"),
        (
            {"activity": "hunt", "goal": "rounds", "aim": "chosen", "facts": ["3+4"]},
            "Sum photos can practise",
        ),
        ({"aim": "chosen"}, "Choose at least one skill or fact"),
        ({"aim": "chosen", "facts": ["0x5:second"]}, "That sum cannot be practised"),
        ({"who": "chosen"}, "Choose at least one child"),
        ({"answers": "201"}, "less than or equal to 200"),
        ({"opens_on": "2026-03-18"}, "cannot be due before it opens"),
        ({"opens_on": "2026-03-01", "due_on": "2026-03-09"}, "That day has passed"),
        ({"due_on": "9999-12-31"}, "within two years"),
    ],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(client, classroom, values, message):
    page = client.post(url("new_for_class", classroom), USUAL | values | {"title": "Week three"})
    assert message in page.text and 'value="Week three"' in page.text
    assert not Assignment.objects.exists()


def test_saving_an_overdue_assignment_unchanged_changes_nothing(client, classroom, child):
    old = {"now": NOW - timedelta(days=9), "due_on": date(2026, 3, 4), "children": [child]}
    assignment = assign(classroom, activity="photos", skills=["teens"], facts=["23+4", "2+7:second"], **old)
    before = list(Assignment.objects.values())
    page = client.get(url("edit", assignment))
    assert 'value="23+4" checked' in page.text
    assert client.post(url("edit", assignment), shown_values(page)).status_code == 302
    assert (list(Assignment.objects.values()), list(assignment.chosen.all())) == (before, [child])


def test_a_copy_starts_afresh_today_and_can_go_to_another_class(client, classroom, child, teacher):
    old = assign(classroom, skills=["doubles"], now=NOW - timedelta(days=9), due_on=date(2026, 3, 4))
    answer(child, [("2+2", 4)], assignment=old)
    other = Classroom.objects.create(name="Oak class", age_band="7")
    there = f"{url('copy', old)}?to={other.public_id}"
    assert client.get(there).status_code == 404
    Teaching.objects.create(adult=teacher, classroom=other)
    client.post(there, shown_values(client.get(there)))
    copy = other.assignments.get()
    assert (copy.focus, copy.opens_on, copy.due_on) == (old.focus, date(2026, 3, 10), date(2026, 3, 13))
    assert not copy.progress.exists()


def test_closing_reopening_and_deleting(client, classroom, child):
    assignment = assign(classroom)
    answer(child, [RIGHT], assignment=assignment)
    assert "Closed 10 March." in client.post(url("close", assignment), follow=True).text
    assert "No due date." in client.post(url("reopen", assignment), follow=True).text
    assert "Delete this assignment?" in client.get(url("delete", assignment)).text
    assert "No assignments yet" in client.post(url("delete", assignment), follow=True).text
    assert child.attempts.count() == 1


def test_one_click_assigns_just_those_children_and_facts_once(client, classroom, child, classmate):
    for _ in range(2):
        reply = client.post(
            url("quick_for_class", classroom), {"children": [child.public_id], "facts": ["7+3"]}
        )
    made = Assignment.objects.get()
    assert reply.url == made.get_absolute_url()
    assert (made.activity, made.stored_focus["facts"], list(made.chosen.all())) == (
        "counting",
        ["7+3"],
        [child],
    )


def test_one_click_for_a_child_outside_the_class_assigns_nothing(client, classroom):
    page = client.post(url("quick_for_class", classroom), {"children": [make_child().public_id]}, follow=True)
    assert "Nothing was assigned. A chosen child is no longer in this class." in page.text
    assert not Assignment.objects.exists()


def test_a_parent_sets_work_for_their_own_child_and_only_reads_the_classs(client, parent, child, classroom):
    home, in_class = client_for(parent), assign(classroom, title="From school")
    home.post(url("new_for_child", child), USUAL)
    home.post(url("quick_for_child", child), {"skills": ["doubles"]})
    first, _ = child.home_assignments.all()
    listed = home.get(url("new_for_child", child)).text
    assert (
        "From school" in listed and url("detail", first) in listed and url("detail", in_class) not in listed
    )
    assert home.get(url("detail", in_class)).status_code == 404
    assert client.get(url("detail", first)).status_code == 404
    assert client.post(url("quick_for_child", child)).status_code == 404


def test_results_are_sent_again_only_when_they_change(
    client, classroom, child, django_assert_max_num_queries
):
    assignment = assign(classroom)
    page = client.get(url("detail", assignment)).context
    poll = f"{page['live_url']}&seen={page['digest']}"
    with django_assert_max_num_queries(9):
        assert client.get(poll, headers=HTMX).status_code == 204
    answer(child, [RIGHT], assignment=assignment)
    assert "<b>1 of 10</b>" in client.get(poll, headers=HTMX).text
    assignments.change(assignment, Terms(target=5), now=NOW)
    assert client.get(poll, headers=HTMX)["HX-Refresh"] == "true"
    assert "Started before an edit: Sheepless Nights, 10 right" in client.get(url("detail", assignment)).text


def test_older_assignments_are_on_later_pages(client, classroom):
    made = [assign(classroom) for _ in range(21)]
    assert [
        one.assignment for one in client.get(url("for_class", classroom), {"page": 2}).context["shown"]
    ] == made[:1]
    assert client.get(url("latest", classroom)).text.count("<b>0 of 1</b> finished") == 5


def test_every_fact_on_a_grid_can_be_asked_on_its_own():
    learner, rng = Learner.start(AgeBand.SIX), Random(1)
    for fact in sorted(ON_A_GRID):
        focus = Focus(facts=[askable(fact.key)])
        asked = next_fact(learner, focus, NOW.date(), rng)
        assert focus.includes(asked) and asked.answer in deal_choices([asked], rng)[0]


NASTY = [
    "",
    " ",
    "\0",
    "-1",
    "0",
    "1e9",
    "9" * 40,
    "٣",
    "NaN",
    "0001-01-01",
    "9999-12-31",
    "2026-02-30",
    "<b>",
    "x" * 999,
]
NASTY += ["1/0", "3-9", "9999x9999", "chosen", "hunt", "rounds", "times_7", "7x8", "choice"]
BAD = st.dictionaries(
    st.sampled_from([*USUAL, "skills", "facts", "children"]),
    st.lists(st.sampled_from(NASTY) | st.text("0123456789+-x/:. é\0", max_size=8), max_size=2),
    min_size=1,
    max_size=3,
)


@pytest.mark.parametrize(
    "name", ["new_for_class", "new_for_child", "edit", "quick_for_class", "quick_for_child", "offer"]
)
def test_bad_values_are_refused_whole_or_stored_whole(client, classroom, child, parent, name):
    about = {"edit": assign(classroom), "new_for_child": child, "quick_for_child": child}.get(name, classroom)
    browser = client_for(parent) if about == child else client
    address = reverse("assignments:offer") if name == "offer" else url(name, about)

    @settings(max_examples=10)
    @given(BAD)
    def throw(values):
        before = list(Assignment.objects.values())
        reply = browser.post(address, USUAL | values)
        assert reply.status_code in (200, 302)
        if reply.status_code == 200:
            assert list(Assignment.objects.values()) == before
        for one in Assignment.objects.all():
            assert one.child or one.whole_class or one.chosen.exists()
            Terms(one.activity, one.focus, one.goal, one.target)

    throw()
