"""Bad values and markup, thrown at the account, family and privacy pages."""

import json

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from hypothesis import given
from hypothesis import settings as tuned
from hypothesis import strategies as st

from practice.models.classes import Classroom
from practice.models.families import Invitation
from practice.models.mail import Mail
from practice.models.people import Adult, Child
from practice.models.throttles import Throttle
from practice.services import invitations
from tests.cast import PASSWORD, client_for, make_child
from tests.histories import snapshot
from tests.web.family.test_children import NEW, SETTINGS
from tests.web.privacy.test_pages import exported, url

MARKUP = '<img src=x>"&'
AWKWARD = (
    "",
    " ",
    "\0",
    "a\0@b.org",
    "x" * 5000,
    "9" * 30,
    "-1",
    "1e9",
    "٣",
    "../../etc",
    "a@b.org\nBcc: c@d.org",
)
BAD = st.none() | st.sampled_from([*AWKWARD, MARKUP, "İ@ß.de", "%s{0}", ".", "#"]) | st.text(max_size=12)
FORMS = (
    *("sign_up", "sign_in", "details", "email", "password", "forgotten", "reset", "add_child", "settings"),
    *("invite_parent", "letters", "invite", "accept", "erase", "delete_account"),
)


@pytest.fixture
def own(parent):
    return make_child("Noor", parent=parent)


@pytest.fixture
def letter(teacher, classmate):
    invitations.write_letters(teacher.teachings.get(), classmate.memberships.all(), now=timezone.now())
    return classmate.memberships.get().invitations.get()


@pytest.fixture
def forms(parent, teacher, classroom, own, letter, settings):
    """Who posts each form, where to, and values that it accepts."""
    settings.MAIL_CONFIGURED, settings.PUBLIC_URL = True, "https://sheep.example.org"
    password, new = {"password": PASSWORD}, {"new_password": "counting-quiet-lambs"}
    token = f"{teacher.public_id}.{default_token_generator.make_token(teacher)}"
    joining = {"invitation": letter.public_id, "child": own.public_id, "confirmed": ""}
    return {
        "sign_up": (None, "/sign-up/", {"role": "parent", "name": "A", "email": "a@example.com"} | password),
        "sign_in": (None, "/sign-in/", {"email": parent.email} | password),
        "details": (parent, "/account/", {"form": "details", "name": "A", "language": "de"}),
        "email": (parent, "/account/", {"form": "email", "email": "a@example.com"} | password),
        "password": (parent, "/account/", {"form": "password"} | password | new),
        "forgotten": (None, "/password/forgotten/", {"email": parent.email}),
        "reset": (None, "/password/reset/", {"token": token} | new),
        "add_child": (parent, "/family/add/", NEW),
        "settings": (parent, reverse("family:child_settings", args=[own.public_id]), SETTINGS),
        "invite_parent": (parent, "/family/invite/", {"children": own.public_id}),
        "letters": (teacher, reverse("family:letters", args=[classroom.public_id]), {"for": "all"}),
        "invite": (None, "/invite/", {"token": letter.token}),
        "accept": (parent, "/invite/accept/", joining),
        "erase": (parent, url("erase", own), password),
        "delete_account": (parent, url("delete_account"), password),
    }


@pytest.mark.parametrize("name", FORMS)
def test_a_bad_value_never_crashes_a_form_and_a_refusal_writes_nothing(forms, letter, name):
    who, address, good = forms[name]
    device = client_for(who) if who else Client()
    if name == "accept":
        device.post("/invite/", {"token": letter.token})
    unchecked = [Throttle, Mail] if name == "forgotten" else [Throttle]  # that page answers everyone alike
    before, cookies = snapshot(without=unchecked), device.cookies.output(header="", sep=";")

    def post(values):
        device.cookies.clear()
        device.cookies.load(cookies)
        with transaction.atomic():
            reply = device.post(
                address, {field: value for field, value in values.items() if value is not None}
            )
            assert reply.status_code in (200, 302, 404)
            assert reply.status_code == 302 or snapshot(without=unchecked) == before
            transaction.set_rollback(True)
        return reply

    @tuned(max_examples=5)
    @given(st.dictionaries(st.sampled_from(sorted(good)), BAD, min_size=1, max_size=3))
    def throw(bad):
        post(good | bad)

    assert post(good).status_code == (200 if name == "forgotten" else 302)
    # PostgreSQL refuses a NUL in any query, so no field is left to chance.
    post(good | {field: f"{value}\0" for field, value in good.items() if field not in ("form", "invitation")})
    throw()


def test_names_with_markup_stay_text(parent, teacher, classroom, child, own, letter):
    for table in (Adult, Child, Classroom):
        table.objects.update(name=MARKUP)
    now, room = timezone.now(), [classroom.public_id]
    to_parent = invitations.invite_parent(parent, [own], now=now)
    to_teacher = invitations.invite_colleague(teacher.teachings.get(), Invitation.Kind.CO_TEACHER, now=now)
    at_home, at_school, stranger = client_for(parent), client_for(teacher), Client()
    pages = [
        at_home.post("/family/add/", NEW | {"name": MARKUP}, follow=True),
        *map(at_home.get, ["/account/", "/family/invite/", url("children"), url("delete_account")]),
        *map(at_home.get, [url("child", child), url("erase", own)]),
        at_home.get(url("leave_class", child, child.memberships.get())),
        at_home.get(reverse("family:invitation", args=[to_parent.public_id])),
        at_school.get(url("end_link", child, child.guardianships.get())),
        at_school.get(reverse("family:child_settings", args=[child.public_id])),
        at_school.get(reverse("family:class_links", args=room)),
        at_school.get(reverse("family:letters", args=room)),
        at_school.get(reverse("family:invitation", args=[to_teacher.public_id])),
        at_school.post("/invite/", {"token": to_parent.token}, follow=True),
        *(
            device.post("/invite/", {"token": invitation.token}, follow=True)
            for invitation in (to_teacher, letter)
            for device in (stranger, at_home)
        ),
        at_home.post("/invite/accept/", {"invitation": letter.public_id, "child": own.public_id}),
    ]
    for page in pages:
        assert "<img src=x>" not in page.text, page.request["PATH_INFO"]
        assert "&lt;img src=x&gt;&quot;&amp;" in page.text, page.request["PATH_INFO"]
    assert json.loads(exported(parent, own))["child"]["name"] == MARKUP
