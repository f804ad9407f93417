"""Release 0.1.0 did not store where a game was played, nor who brought a record."""

from practice.models.people import Adult
from practice.services import privacy
from tests.site.releases.test_0_1_0 import by_day, named, upgraded  # noqa: F401


def test_a_family_that_was_linked_then_keeps_all_answers_so_far():
    mia, figures = named("Mia"), by_day("Mia")
    answers = list(mia.attempts.order_by("number").values_list("a", "b", "given", "at"))
    teacher = Adult.objects.get(email="teacher@example.com")
    own = privacy.end_parent_link(mia.guardianships.get(), by=teacher)
    assert list(own.attempts.order_by("number").values_list("a", "b", "given", "at")) == answers != []
    privacy.erase_child(own)
    assert by_day("Mia") == figures
