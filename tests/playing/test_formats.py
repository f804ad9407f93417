import pytest

from practice.playing.formats import upgraded

UPGRADES = (lambda old: {**old, "seats": [old["seat"]]}, lambda old: {**old, "seats": old["seats"] * 2})


@pytest.mark.parametrize(
    ("stored", "seats"),
    [
        ({"format": 1, "seat": "a"}, ["a", "a"]),
        ({"format": 2, "seats": ["b"]}, ["b", "b"]),
        ({"format": 3, "seats": ["c"]}, ["c"]),
    ],
)
def test_a_state_goes_through_each_later_upgrade_in_turn(stored, seats):
    assert upgraded(stored, *UPGRADES)["seats"] == seats


@pytest.mark.parametrize("stored", [{}, {"format": 0}, {"format": 4}, {"format": "1"}])
def test_an_unknown_format_is_refused(stored):
    with pytest.raises(ValueError, match="reads no state of format"):
        upgraded(stored, *UPGRADES)
