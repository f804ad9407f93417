from itertools import permutations
from random import Random

import pytest

from practice.games.sheepless import (
    BlackSheep,
    Deck,
    Draw,
    Foul,
    LambAs,
    Match,
    Position,
    Product,
    Shepherd,
    Sum,
    Wolf,
    foul,
    in_order,
    legal_moves,
    parse_move,
    parse_position,
)

DECKS = [deck for deck in Deck if deck.table in (None, 7)]


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ("top=6 hand=1,5 others=7", "6-5=1, 6-1=5, draw"),
        ("top=4 hand=1,5 others=7", "4+1=5, 5-4=1, draw"),
        ("top=6 hand=3,6 others=7", "match 6, draw"),
        ("top=6 hand=3,3 others=7", "6-3=3, draw"),
        ("top=2 hand=9,L others=7", "match L, 2+L=9, 9-2=L, draw"),
        ("top=6 hand=2,L others=7", "match L, 6-L=2, 6-2=L, 6+2=L, draw"),
        ("top=9 hand=3,W,S,B others=7,3", "wolf 3, shepherd, black 3>2, draw"),
        ("top=5 hand=5,W,S,L others=7 wolf=4", "wolf, draw"),
        ("top=5 hand=2,3,5,W,S,L others=7 shepherd", "match 5, match L, draw"),
        ("top=5 hand=W,B others=1", "draw"),
        ("top=5 hand=L,L others=1", "match L, draw"),
        (
            "top=8 hand=7,15,B others=2,4,2 deck=twenty",
            "8+7=15, 15-8=7, black 7>1, black 7>3, black 15>2, draw",
        ),
        ("top=20 hand=7,B others=7,2,3 deck=twenty", "black 7>1, black 7>2, draw"),
        ("top=50 hand=10,B others=10,1 deck=tens", "black 10>2, draw"),
        ("top=60 hand=40,L others=7 deck=tens", "match L, 60-L=40, 60-40=L, 60+40=L, draw"),
        ("top=3 hand=3,L others=7 deck=five", "match 3, match L, draw"),
        ("top=7 hand=6,8 others=7 deck=times", "7x8=56, draw"),
        ("top=5 hand=4,10 others=7 deck=times", "5x4=20, draw"),
        ("top=6 hand=4,4 others=7 deck=times", "6x4=24, draw"),
        ("top=3 hand=7,L others=7 deck=times", "match L, 3x7=L, draw"),
    ],
)
def test_a_position_has_exactly_these_moves(position, moves):
    assert sorted(map(str, legal_moves(parse_position(position)))) == sorted(moves.split(", "))


def brute_force(position):
    """Tries every card, pair and lamb value against the written rules, sharing no code with the engine."""
    top, hand, values = position.top, [str(card) for card in position.hand], list(position.deck.values)
    found = {"draw"}
    if position.threat:
        return found | ({"wolf"} if "W" in hand else set())
    found |= {f"match {card}" for card in hand if card in (str(top), "L")}
    if position.shepherd:
        return found
    found |= {"shepherd"} if "S" in hand else set()
    for one, two in permutations(hand, 2):
        if one == "W" and two.isdigit():
            found.add(f"wolf {two}")
        if one == "B" and two.isdigit():
            weight = {"twenty": (int(two) + 3) // 4, "tens": int(two) // 10}.get(position.deck, int(two))
            sizes = (weight, int(two)) if position.deck == "twenty" else (weight,)
            found |= {f"black {two}>{on + 1}" for on, size in enumerate(position.others) if size in sizes}
        if {one, two} & set("WSB") or one == two == "L":
            continue
        if position.deck.startswith("times"):
            if one != "L" and two[-1] in ("L", str(top * int(one))[-1]):
                found.add(f"{top}x{one}={'L' if two == 'L' else top * int(one)}")
            continue
        for a in values if one == "L" else [int(one)]:
            for b in values if two == "L" else [int(two)]:
                if top + a == b:
                    found.add(f"{top}+{one}={two}")
                if top - a == b:
                    found.add(f"{top}-{one}={two}")
                if a - top == b and one != "L":
                    found.add(f"{one}-{top}={two}")
    return found


def random_positions(deck, count):
    rng = Random(deck)
    for _ in range(count):
        limit = rng.choice(["free"] * 6 + ["wolf", "shepherd"])
        yield Position(
            top=rng.choice(deck.values),
            hand=in_order(rng.sample(deck.cards, rng.randint(1, 16))),
            others=tuple(rng.randint(1, 8) for _ in range(rng.randint(1, 5))),
            threat=3 if limit == "wolf" else 0,
            shepherd=limit == "shepherd",
            deck=deck,
        )


@pytest.mark.parametrize("deck", DECKS)
def test_the_generator_agrees_with_brute_force_and_its_moves_read_back(deck):
    for position in random_positions(deck, 300):
        moves = legal_moves(position)
        assert sorted(map(str, moves)) == sorted(brute_force(position)), position
        assert [parse_move(str(move), position.top) for move in moves] == moves


@pytest.mark.parametrize("deck", DECKS)
def test_every_move_that_is_not_generated_is_a_foul(deck):
    values = [0, *deck.values, deck.highest + 1]
    for position in random_positions(deck, 60):
        tried = [Draw(), Shepherd(), Wolf(), *map(Match, set(deck.cards)), *map(Wolf, values)]
        tried += [BlackSheep(value, on) for value in values for on in range(-1, 7)]
        tried += [
            Sum(position.top, plus, v, lamb)
            for v in values
            for plus in (True, False)
            for lamb in (None, *LambAs)
        ]
        tried += [Product(position.top, v, lamb) for v in values for lamb in (None, *LambAs)]
        tried += [Product(position.top, v, stray=3) for v in values]
        assert {move for move in tried if not foul(position, move)} == set(legal_moves(position)), position


def test_a_sum_on_another_top_is_a_foul():
    assert foul(parse_position("top=6 hand=1,5 others=7"), Sum(4, True, 1)) is Foul.NOT_ON_THE_TOP
