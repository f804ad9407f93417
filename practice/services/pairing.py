"""Which row of a class list is which child of the class."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from practice.models.classes import Membership
from practice.reports.class_list import plain
from practice.rosters import Entry

MOST_NAMESAKES = 40  # compared with one entry, so that thousands of one name cannot hold up every write


@dataclass(frozen=True)
class Pairing:
    membership: Membership
    is_sure: bool


def pair(entries: Sequence[Entry], known: Sequence[Membership]) -> dict[int, Pairing]:
    """Pairs places in `entries` with children, one to one, by the surest evidence in the whole list first.

    Where the evidence is equal, the earlier child in `known` wins.
    """
    waiting, free = dict(enumerate(entries)), {row.pk: row for row in known}
    found: dict[int, Pairing] = {}
    listed = Counter(plain(entry.full) for entry in entries)
    here = Counter(plain(row.listed_as or row.child.full_name) for row in known if row.left_at is None)

    def by(
        of_entry: Callable[[Entry], Hashable],
        of_row: Callable[[Membership], Hashable],
        weigh: Callable[[Entry, Membership], int] = _ids_agree,
        is_sure: Callable[[Entry], bool] = lambda entry: False,
    ) -> None:
        rows = defaultdict(list)
        for row in free.values():
            rows[of_row(row)].append(row)
        turns: Counter[Hashable] = Counter()
        offers = []
        for place, entry in waiting.items():
            if key := of_entry(entry):  # the hundredth Mia is compared with those round the hundredth
                start = max(0, min(turns[key] - MOST_NAMESAKES // 2, len(rows[key]) - MOST_NAMESAKES))
                turns[key] += 1
                near = rows[key][start : start + MOST_NAMESAKES]
                offers += [(weight, place, row) for row in near if (weight := weigh(entry, row))]
        for _, place, row in sorted(offers, key=lambda offer: (offer[2].left_at is not None, -offer[0])):
            if place in waiting and row.pk in free:
                found[place] = Pairing(free.pop(row.pk), is_sure(waiting.pop(place)))

    def is_clear(entry: Entry) -> bool:
        """Of two children with one name, nothing says which is the one still listed."""
        return here[name := plain(entry.full)] <= listed[name]

    by(_id, _id, _share_a_word, lambda entry: True)
    by(lambda entry: entry.full, lambda row: row.listed_as, is_sure=is_clear)
    by(lambda entry: plain(entry.full), lambda row: plain(row.listed_as), is_sure=is_clear)
    by(lambda entry: plain(entry.full), lambda row: plain(row.child.full_name), is_sure=is_clear)
    by(_id, _id)
    by(lambda entry: _any_order(entry.full), lambda row: _any_order(row.listed_as or row.child.full_name))
    by(lambda entry: _words(entry.full)[:1], lambda row: _words(row.child.full_name)[:1], _likeness)
    by(lambda entry: _words(entry.full)[:1], lambda row: _words(row.listed_as)[:1], _likeness)
    return found


@lru_cache(maxsize=1024)
def _words(name: str) -> tuple[str, ...]:
    """Müller and Mueller are one word, and Anna-Lena is two."""
    return tuple(re.findall(r"[^\s.-]+\.?", re.sub("(?<=[aou])e|['’]", "", plain(name))))


def _any_order(name: str) -> tuple[str, ...]:
    return tuple(sorted(_words(name)))


def _id(holder: Entry | Membership) -> str:
    """A spreadsheet may write the id 001001 as 1001, 1001.0 or 1,001."""
    text = plain(holder.school_id)
    number = re.fullmatch(r"(\d+|\d{1,3}(?:[ ,.']\d{3})+)(?:[.,]00?)?", text)
    return str(int(re.sub(r"\D", "", number[1]))) if number else text


def _ids_agree(entry: Entry, row: Membership) -> bool:
    return not entry.school_id or not row.school_id or _id(entry) == _id(row)


def _share_a_word(entry: Entry, row: Membership) -> bool:
    """An id with a wholly different name may be a number that the school has used again."""
    return not set(_words(entry.full)).isdisjoint(_words(f"{row.listed_as} {row.child.full_name}"))


def _likeness(entry: Entry, row: Membership) -> int:
    """How much two names share, if one is short for the other: "Mia K." is more like Keller than "Mia"."""
    ours = _words(entry.full)
    theirs = {_words(row.listed_as), _words(row.child.full_name)}
    ways = [way for other in theirs for way in ((ours, other), (other, ours))]
    shared = (len("".join(short)) for short, full in ways if _is_short_for(short, full))
    return max(shared, default=0) if _ids_agree(entry, row) else 0


def _is_short_for(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Whether `full` has each word in turn. The last may be an initial, or end in a full stop."""
    if not short or short[:1] != full[:1]:
        return False
    rest = iter(full)
    *whole, last = short
    is_cut = len(last) == 1 or last.endswith(".")
    return all(word in rest for word in whole) and any(
        word.startswith(last.rstrip(".")) if is_cut else word == last for word in rest
    )
