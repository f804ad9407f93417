import pytest

from tests.site.releases.__main__ import objection


@pytest.mark.parametrize(
    ("version", "again", "written"),
    [
        ("0.1.0", False, False),
        ("0.1.0", True, False),
        ("0.2.0", False, False),
        ("0.2.0", True, True),
        ("0.10.0", False, True),
    ],
)
def test_only_the_newest_releases_files_can_be_replaced(version, again, written):
    assert (objection(version, ["0.1.0", "0.2.0"], again=again) is None) is written
