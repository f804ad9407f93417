from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from practice.models.people import Adult, Child
from practice.services import guests
from sheepnights import backups, clock, housekeeping
from sheepnights.problems import Problem
from tests.cast import NOW, answer, make_adult, make_child
from tests.site.test_backups import names_in

LATER = NOW + timedelta(days=5 * 365)


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR, settings.RETENTION_DAYS, settings.BACKUPS_KEPT = tmp_path, 365, 2


def a_family():
    parent = make_adult("parent@example.com", created_at=NOW)
    answer(make_child("Mia", parent=parent, created_at=NOW), [("3+4", 7)])
    guests.create(now=NOW)


def dailies():
    return sorted(path.stem.removeprefix("daily-") for path in backups.folder().iterdir())


@pytest.mark.parametrize("has_run_before", [True, False])
def test_after_a_jump_nothing_is_deleted_until_the_operator_confirms(transactional_db, has_run_before):
    a_family()
    if has_run_before:
        housekeeping.do_chores(NOW)
    with time_machine.travel(LATER):
        for _ in range(2):
            with pytest.raises(Problem, match=r"from 2026-03-10 to 2031-03-09.*--confirm-clock"):
                call_command("housekeeping")
        assert (Child.objects.count(), Adult.objects.count()) == (2, 1)
        call_command("housekeeping", "--confirm-clock")
        assert (Child.objects.count(), Adult.objects.count()) == (0, 0)
        call_command("housekeeping")


def test_use_under_a_wrong_clock_does_not_make_it_believed(transactional_db):
    """A database from release 0.1.0 has noted no time, so its latest rows stand in for one."""
    a_family()
    assert housekeeping.do_chores(LATER).held_back
    guests.create(now=LATER)
    assert housekeeping.do_chores(LATER + housekeeping.EVERY).held_back
    assert Adult.objects.exists()


def test_a_wrong_clock_pushes_out_no_good_backup_and_needs_no_word_once_it_is_right(site):
    a_family()
    for moment in (NOW, NOW + timedelta(1), *(LATER + timedelta(n) for n in range(3))):
        housekeeping.do_chores(moment)
    assert dailies() == ["2026-03-10", "2026-03-11", "2031-03-10", "2031-03-11"]
    assert not housekeeping.do_chores(NOW + timedelta(2)).held_back
    assert dailies() == ["2026-03-11", "2026-03-12"]
    assert housekeeping.do_chores(NOW - timedelta(days=9000)).held_back
    assert dailies()[1:] == ["2026-03-11", "2026-03-12"]


def test_the_backup_comes_before_retention_which_waits_for_it(site, monkeypatch):
    a_family()
    clock.trust(LATER)
    with monkeypatch.context() as patch:
        patch.setattr(backups, "SPARE_BYTES", 10**18)
        assert housekeeping.do_chores(LATER).failed == ["backups made"]
    assert [child.name for child in Child.objects.all()] == ["Mia"]
    housekeeping.do_chores(LATER)
    assert (Child.objects.count(), names_in(backups.newest())) == (0, ["Mia"])


@pytest.mark.parametrize(("retention", "most_days"), [(None, 120), (365, 32), (20, 20), (1, 7)])
def test_how_far_the_clock_may_move_between_two_rounds(db, settings, retention, most_days):
    settings.RETENTION_DAYS = retention
    assert clock.jumped_from(timezone.now()) is None
    clock.trust(NOW)
    jumps = [clock.jumped_from(NOW + timedelta(days)) for days in (-2, -1, most_days, most_days + 1)]
    assert jumps == [NOW, None, None, NOW]
