import shutil

from practice.models.people import Adult
from sheepnights import upgrades
from tests.cast import make_child
from tests.site.test_backups import change
from tests.site.test_database_move import RELEASE


def test_an_upgrade_never_hands_out_the_key_of_an_erased_row(own_database):
    """Sessions name their child or link by key."""
    shutil.copy(RELEASE, own_database)
    change(own_database, "UPDATE sqlite_sequence SET seq = 70 WHERE seq < 70")
    upgrades.bring_up_to_date(print)
    child = make_child("Noor", parent=Adult.objects.first())
    assert (child.pk, child.guardianships.get().pk) == (71, 71)
