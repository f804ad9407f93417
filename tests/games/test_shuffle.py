from collections import Counter

from practice.games.shuffle import shuffled


def test_a_seed_and_stream_give_the_same_order_in_every_python():
    assert shuffled(range(8), 7, "deal") == [7, 0, 4, 5, 2, 1, 3, 6]


def test_streams_of_one_seed_differ():
    assert shuffled(range(30), 7, "deal") != shuffled(range(30), 7, "reshuffle", 0)


def test_every_order_is_about_equally_likely():
    orders = Counter(tuple(shuffled("abc", seed)) for seed in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())
