"""Shuffles that stay the same for ever, so that a stored play replays exactly."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: int | str, *stream: int | str) -> list[T]:
    """The items in an order that depends only on the seed and the name of the stream.

    Python promises to keep `Random.random()` the same between versions, but not `Random.shuffle()`.
    """
    source = Random(":".join(str(part) for part in (seed, *stream)))
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = int(source.random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result
