import json

import pytest
from django.urls import reverse

from practice.models.assignments import Assignment
from practice.models.families import Invitation
from practice.models.people import Adult, Child, Guardianship
from practice.models.plays import Play, Seat
from practice.reports import exports
from tests.cast import NOW, PASSWORD, answer, client_for, make_child
from tests.histories import fill_every_table, paths_to_child, rows_of


def url(name, *rows):
    return reverse(f"privacy:{name}", args=[row.public_id for row in rows])


def exported(adult, child):
    reply = client_for(adult).get(url("export", child))
    assert reply["Content-Disposition"].startswith("attachment")
    return b"".join(reply.streaming_content).decode()


def test_the_export_has_every_table_that_hangs_on_a_child(parent, child):
    fill_every_table(child)
    data, sections = json.loads(exported(parent, child)), exports.sections(child)
    # These only join rows: the assignments and invitations that they lead to are exported.
    joins = {Assignment.chosen.through, Assignment.closed_for.through, Invitation.guardianships.through}
    joins.add(Invitation.offered.through)
    assert set(sections) == paths_to_child().keys() - joins - {Child}
    counts = {table: len(rows) for table, rows in rows_of(child.pk).items()}
    for table, (name, _) in sections.items():
        # More: the class's assignment, and two invitations through joins. Less: the open hunt's deal.
        extra = {"assignments": 1, "invitations": 2, "moves": -1}.get(name, 0)
        assert len(data[name]) == counts[table] + extra, name
    assert data["child"]["name"] == "Mia"
    answers = [(row["a"], row["operator"], row["b"], row["given"], row["right"]) for row in data["attempts"]]
    assert answers == [(3, "+", 4, 7, True), (9, "-", 2, 6, False)]


def test_the_export_hides_unfinished_deals_sign_in_secrets_and_other_families(teacher, child, classmate):
    fill_every_table(child)
    fill_every_table(classmate)
    text = exported(teacher, child)
    data = json.loads(text)
    finished, going = data["plays"]
    assert {"seed", "state", "settings"} <= finished.keys() - going.keys()
    assert {move["play"] for move in data["moves"]} == {finished["public_id"]}
    assert "longest_run" not in data["hunts"][0]
    membership = child.memberships.get()
    secrets = [membership.pictures, membership.card_token, membership.classroom.code, "Ben", "@example.com"]
    secrets += [*Invitation.objects.values_list("token", flat=True), classmate.public_id]
    secrets.append(str(Play.objects.get(public_id=going["public_id"]).seed))
    assert [secret for secret in secrets if secret in text] == []


def test_the_export_of_a_shared_play_holds_no_hands(parent, child, classmate):
    Seat.objects.create(play=answer(child, [("1+1", 2)]), place=1, child=classmate)
    data = json.loads(exported(parent, child))
    assert "state" not in data["plays"][0]
    assert (data["moves"], len(data["seats"])) == ([], 1)


@pytest.mark.parametrize("page", ["child", "export", "erase"])
def test_outsiders_get_404(child, other_parent, page):
    assert client_for(other_parent).get(url(page, child)).status_code == 404


def test_a_teacher_finds_exports_and_erases_a_child_who_left_with_no_other_adult(teacher, classroom):
    child = make_child("Zoë", classroom=classroom)
    child.memberships.update(left_at=NOW)
    client = client_for(teacher)
    assert url("child", child) in client.get(url("children")).text
    assert "put them back" in client.get(url("child", child)).text
    assert json.loads(exported(teacher, child))["child"]["name"] == "Zoë"
    assert "not your password" in client.post(url("erase", child), {"password": "wrong"}).text
    assert Child.objects.exists()
    client.post(url("erase", child), {"password": PASSWORD})
    assert not Child.objects.exists()


def test_a_former_teacher_gets_nothing_of_a_child_who_has_a_family(teacher, child):
    child.memberships.update(left_at=NOW)
    client = client_for(teacher)
    assert "parent@example.com" not in client.get(url("child", child)).text
    assert client.get(url("export", child)).status_code == 404
    assert client.post(url("erase", child), {"password": PASSWORD}).status_code == 404


def test_a_shared_child_cannot_be_erased(parent, child):
    reply = client_for(parent).post(url("erase", child), {"password": PASSWORD}, follow=True)
    assert "Nothing was changed" in reply.text
    assert Child.objects.exists()


@pytest.mark.parametrize("ended_by", ["parent", "teacher"])
def test_ending_a_link_asks_first_and_signs_the_child_out_there(request, child, ended_by):
    device = client_for(child, in_class=ended_by == "parent")
    ends = {
        "parent": url("leave_class", child, child.memberships.get()),
        "teacher": url("end_link", child, child.guardianships.get()),
    }[ended_by]
    client = client_for(request.getfixturevalue(ended_by))
    assert "End this link?" in client.get(ends).text
    assert device.get(url("notice")).wsgi_request.actor.child == child
    assert "The link is ended" in client.post(ends, follow=True).text
    assert device.get(url("notice")).wsgi_request.actor.child is None


def test_a_link_to_another_child_cannot_be_ended_through_ones_own(parent, child, classmate):
    client = client_for(parent)
    assert client.post(url("end_link", child, classmate.guardianships.get())).status_code == 404
    assert client.post(url("leave_class", child, classmate.memberships.get())).status_code == 404
    assert Guardianship.objects.count() == 2


def test_deleting_an_account_first_names_the_children_who_go_with_it(parent, child):
    only_mine = make_child("Noor", parent=parent)
    client = client_for(parent)
    assert list(client.get(url("delete_account")).context["children"]) == [only_mine]
    assert "is deleted" in client.post(url("delete_account"), {"password": PASSWORD}, follow=True).text
    assert not Adult.objects.filter(pk=parent.pk).exists()
    assert list(Child.objects.all()) == [child]


def test_the_notice_states_this_sites_own_terms(client, db, settings):
    assert "kept until an adult deletes them" in client.get(url("notice")).text
    settings.RETENTION_DAYS, settings.BACKUPS_KEPT, settings.CONTACT = 400, 5, "<b>office</b>"
    page = client.get(url("notice")).text
    assert "deleted 400 days after" in page
    assert ("last 5 daily backups" in page) == settings.DATABASES["default"]["ENGINE"].endswith("sqlite3")
    assert "&lt;b&gt;office" in page
