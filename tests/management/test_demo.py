import re
from dataclasses import replace
from io import StringIO

import pytest
from django.apps import apps
from django.contrib.auth import authenticate
from django.core.management import CommandError, call_command

from practice.management.commands import demo
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult, Child
from practice.services.sample import adding
from practice.services.sample.cast import CAST
from tests.cast import answer, make_adult

pytestmark = pytest.mark.django_db(transaction=True)  # the command migrates


@pytest.fixture(autouse=True)
def one_family(monkeypatch):
    monkeypatch.setattr(demo, "CAST", [replace(role, visits=0) for role in CAST[:2]])


def run(*arguments):
    call_command("demo", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def sign_ins(printed):
    return re.findall(r"(\S+@\S+) +password: (\S+)", printed)


def every_row():
    models = apps.get_app_config("practice").get_models(include_auto_created=True)
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def test_the_sample_is_marked_replaced_and_removed_while_real_data_stays(child, client):
    answer(child, [("3+4", 7)])
    make_adult("sample.teacher@example.com")  # a real account that has the sample's usual address
    real = every_row()

    first = run()
    sizes = {model: len(rows) for model, rows in every_row().items()}
    second = run("--time-zone", "UTC")
    assert "Removed the earlier sample (children: 2, classes: 1, accounts: 2)." in second
    assert {model: len(rows) for model, rows in every_row().items()} == sizes

    assert [authenticate(username=email, password=word) for email, word in sign_ins(first)] == [None, None]
    teacher, parent = (authenticate(username=email, password=word) for email, word in sign_ins(second))
    assert set(Adult.objects.filter(is_sample=True)) == {teacher, parent}
    amara = Membership.objects.get(classroom__teachings__adult=teacher, child__guardianships__adult=parent)
    assert amara.classroom.is_sample
    assert list(Child.objects.exclude(kind=Child.Kind.SAMPLE)) == [child]
    assert f"Tap Amara, then the pictures: {', '.join(amara.picture_list)}" in second
    assert "Amara" in client.get(re.search(r"/c/\w+", second)[0]).text

    assert run("--remove") == "Removed the sample (children: 2, classes: 1, accounts: 2).\n"
    assert every_row() == real


def test_an_interrupted_run_leaves_nothing_behind(monkeypatch):
    def interrupt(*_):
        assert Classroom.objects.exists()
        raise KeyboardInterrupt

    monkeypatch.setattr(adding, "Sitting", interrupt)
    with pytest.raises(KeyboardInterrupt):
        run()
    assert not any(every_row().values())
    assert run("--remove") == "There is no sample to remove.\n"


def test_an_unknown_time_zone_is_refused_before_anything_is_removed():
    make_adult("sample.parent@example.com", is_sample=True)
    with pytest.raises(CommandError, match="'Mars/Olympus' is not a time zone"):
        run("--time-zone", "Mars/Olympus")
    assert Adult.objects.exists()
