"""The preview of a class list: who each row is, and what the teacher can say about it."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from typing import Any, Self

from django.core import signing
from django.http import QueryDict
from django.utils.translation import gettext

from practice.models.classes import Classroom, Membership
from practice.reports import class_list
from practice.rosters import Entry, LeftOut, Reason
from practice.services import roster
from practice.web.classes import roster_words

NEW = "new"
MOST_OPTIONS = 20_000  # in all the menus of one preview


@dataclass
class Ticks:
    """What the teacher chose in the preview. Numbers are places in the list, and strings name memberships."""

    leave_out: set[int] = field(default_factory=set)
    anyway: set[int] = field(default_factory=set)
    also: set[int] = field(default_factory=set)  # among the rows left out
    who: dict[int, str] = field(default_factory=dict)  # a membership, or NEW
    take_out: set[str] = field(default_factory=set)

    @classmethod
    def posted(cls, post: QueryDict) -> Self:
        def is_place(text: str) -> bool:
            return text.isdecimal() and len(text) < 6

        leave_out, anyway, also = (
            set(map(int, filter(is_place, post.getlist(name)))) for name in ("leave_out", "anyway", "also")
        )
        pairs = (value.partition(" ") for value in post.getlist("who"))
        who = {int(place): key for place, _, key in pairs if is_place(place)}
        return cls(leave_out, anyway, also, who, set(post.getlist("take_out")))


def shown(
    classroom: Classroom, entries: Sequence[Entry], left_out: Sequence[LeftOut], ticks: Ticks
) -> dict[str, Any]:
    """The names travel in the form, signed, so the server holds nothing until the teacher confirms."""
    payload = [roster.stamp(classroom), [astuple(entry) for entry in entries], *map(astuple, left_out)]
    lines = roster.plan(classroom, entries)
    unlisted = roster.unlisted(classroom, lines)
    unsure = [line for line in lines if not line.is_sure]
    new = [line for line in lines if line.is_new]
    others = [*(line.membership for line in unsure if line.membership), *unlisted]
    if len(others) * (len(unsure) + len(new)) > MOST_OPTIONS:
        others = []
    hints = {pupil.membership: pupil.hint for pupil in class_list.pupils(classroom)}

    def name(row: Membership) -> str:
        hint = hints.get(row, "")
        return f"{row.child.full_name} {hint}" if hint.isdecimal() else row.child.full_name

    def menu(line: roster.PlannedEntry) -> list[tuple[str, str, bool]]:
        """Who the line may be: each option's value and words, and whether it is selected."""
        options, own = {}, line.membership or line.resembles
        if line.was_taken_out:
            options[""] = gettext("Stays out")
        elif line.is_new:
            options[NEW] = ""
        if own and own.left_at and not getattr(own, "moved_on", False):
            options[own.public_id] = gettext("Put back %(name)s") % {"name": name(own)}
        if not line.was_taken_out:
            for row in [line.membership, *others] if line.membership else others:
                options[row.public_id] = gettext("Same child as %(name)s") % {"name": name(row)}
        options[NEW] = gettext("This is someone new")
        picked = ticks.who.get(line.place)
        return [(key and f"{line.place} {key}", words, key == picked) for key, words in options.items()]

    return {
        "list": signing.dumps(payload, salt=_salt(classroom), compress=True),
        "new": [(line, menu(line)) for line in new],
        "unsure_lines": [(line, menu(line)) for line in unsure],
        "here": [line for line in lines if line.is_sure and not line.is_new and not line.was_taken_out],
        "taken_out": [(line, menu(line)) for line in lines if line.was_taken_out],
        "unlisted": [(row, name(row)) for row in unlisted],
        # A list that names nobody in the class is only an addition to it.
        "is_whole_class": any(line.membership and not line.was_taken_out for line in lines),
        "left_out": [(row, roster_words.REASONS[row.reason]) for row in left_out],
        "has_groups": any(entry.maths_group for entry in entries),
        "ticks": ticks,
    }


def carried(classroom: Classroom, signed: str) -> tuple[list[int], list[Entry], list[LeftOut]]:
    """The class's stamp and the rows, as `shown` signed them. Raises BadSignature."""
    stamp, rows, *more = signing.loads(signed, salt=_salt(classroom))
    left_out = [LeftOut(row, Reason(why), text, entry and Entry(*entry)) for row, why, text, entry in more]
    return stamp, [Entry(*row) for row in rows], left_out


def _salt(classroom: Classroom) -> str:
    return f"class list {classroom.public_id}"
