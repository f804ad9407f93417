"""The `counts` that a day's totals had in 0.1.0. It is loaded with the models, so it imports late."""

from typing import Any


def _packed(day: Any) -> int:
    from practice.compat.packed_counts import packed_from
    from practice.reports.first_tries import FirstTries

    return packed_from(FirstTries.on([day]))


def _as_text(day: Any) -> str:
    from practice.compat.packed_counts import to_text

    return to_text(_packed(day))


of_a_row, of_a_total = property(_packed), property(_as_text)
