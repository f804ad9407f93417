from django.urls import reverse

from tests.cast import client_for, make_child


def handed_over(parent):
    client = client_for(parent)
    client.post(reverse("family:hand_over"))
    return client


def test_a_familys_device_opens_on_its_players(parent, child):
    assert handed_over(parent).get("/").url == reverse("child:players")


def test_only_the_familys_own_children_can_be_picked(parent, child, classmate):
    client = handed_over(parent)
    for chosen in (classmate.guardianships.get().public_id, "\0", ""):
        assert client.post(reverse("child:players"), {"player": chosen}).status_code == 404


def test_ending_the_family_link_ends_the_childs_sign_in(parent, child):
    client = handed_over(parent)
    client.post(reverse("child:players"), {"player": child.guardianships.get().public_id})
    assert "Mia" in client.get(reverse("child:home")).text
    child.guardianships.all().delete()
    assert client.get(reverse("child:home")).url == "/"


def test_a_name_with_markup_stays_text_at_the_table(parent):
    client = client_for(make_child("<i>Zo</i>", parent=parent))
    for page in (client.get(reverse("child:home")), client.post(reverse("sheepless:start"), follow=True)):
        assert "<i>Zo" not in page.text
        assert "&lt;i&gt;Zo" in page.text
