import pytest

from practice.games.sheepless import LAMB, WOLF, Deal, parse_cards, parse_deal, parse_move, parse_position


@pytest.mark.parametrize(
    "text",
    [
        "",
        "top=6 hand=1,5",
        "top=L hand=1 others=7",
        "top=6 hand=1,X others=7",
        "top=6 hand=11 others=7",
        "top=6 hand=1 others=0",
        "top=6 hand=1 others=1,1,1,1,1,1",
        "top=6 top=5 hand=1 others=7",
        "top=6 hand=1 others=7 deck=huge",
        "top=6 hand=1 others=7 wolf",
        "top=6 hand=1 others=7 wolf=2 shepherd",
        "top=6 hand=1 others=7 shepherd=no",
        "top=6 hand=1 others=7 goat=1",
    ],
)
def test_a_bad_position_is_an_error(text):
    with pytest.raises(ValueError, match=r"\w"):
        parse_position(text)


@pytest.mark.parametrize(
    "text", ["", "6-1=4", "4+1=5", "L-6=2", "6+L=L", "6+L=2", "1-6=5", "wolf L", "black 3"]
)
def test_text_that_no_move_on_the_top_prints_as_is_an_error(text):
    with pytest.raises(ValueError, match="not a"):
        parse_move(text, 6)


def test_cards_keep_their_written_order():
    assert parse_cards("W, 7,L") == (WOLF, 7, LAMB)
    assert parse_cards("") == ()


def test_a_deal_may_leave_parts_open():
    assert parse_deal("top=6 hands=/2,W stock=L") == Deal(((), (2, WOLF)), 6, (LAMB,))
    assert parse_deal("") == Deal()
