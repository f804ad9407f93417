"""Reading a posted class list with the teacher's choices.

The server keeps no upload. The browser sends the file again for each choice.
"""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from django.http import HttpRequest, QueryDict

from practice import rosters
from practice.reports.class_list import plain
from practice.rosters import Cause, Column, Doubt, Role, Roster, RosterError
from practice.web.classes import roster_words as words

WHOLE = {Role.FULL, Role.FULL_FAMILY_FIRST}
PARTS = {Role.GIVEN, Role.FAMILY}
MOST_DOUBTS = 8
SETTLED_BY_CHOOSING = {Doubt.ENCODING, Doubt.COLUMNS, Doubt.NAME_ORDER}


@dataclass
class Reading:
    source: str  # a digest, so that choices made for one list never apply to another
    encoding: str | None = None
    group: str | None = None
    sheet: str | None = None
    chosen: dict[Role, int] = field(default_factory=dict)
    roster: Roster | None = None
    error: RosterError | None = None

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.roster.columns if self.roster else self.error.columns if self.error else ()

    def shown(self) -> dict[str, Any]:
        """What the preview says about the reading, and the choices that it offers."""
        roster, error = self.roster, self.error
        places = {column.role: column.index for column in self.columns} if roster else self.chosen
        wrong_encoding = error and error.cause in {Cause.WRONG_ENCODING, Cause.BINARY}
        encodings = (
            roster.encodings if roster else rosters.ENCODINGS if wrong_encoding or self.encoding else ()
        )
        return {
            "reading": self,
            "roster": roster,
            "trouble": error and words.trouble(error),
            "doubts": roster and [words.doubt(guess) for guess in roster.warnings[:MOST_DOUBTS]],
            "columns": [(column, words.column_name(column)) for column in self.columns],
            "unused": [words.column_name(c) for c in self.columns if not c.role and not c.stands_in_for],
            "roles": [(role, label, places.get(role)) for role, label in words.ROLES.items()],
            "encodings": [(codec, words.encoding_name(codec)) for codec in encodings],
            "unsure": not roster or any(guess.doubt in SETTLED_BY_CHOOSING for guess in roster.warnings),
        }


def read_posted(request: HttpRequest, class_name: str) -> Reading:
    post, upload = request.POST, request.FILES.get("file")
    text = post.get("names", "")
    data = upload.read(rosters.MAX_BYTES + 1) if upload else text.encode(errors="replace")
    reading = Reading(source=sha256(data).hexdigest()[:16])
    again = post.get("source") == reading.source
    if again:
        reading.encoding = post.get("encoding") or None
        reading.sheet = post.get("sheet") or None
        if post.get("sheet", "") == post.get("sheet_was", ""):
            reading.group = post.get("group") or None
            reading.chosen = _chosen_columns(post)

    def read() -> Roster:
        columns, group = reading.chosen or None, reading.group
        if not upload:
            return rosters.read_pasted(text, columns=columns, group=group)
        return rosters.read_roster(
            data, encoding=reading.encoding, columns=columns, group=group, sheet=reading.sheet
        )

    try:
        roster = read()
        own = [group.name for group in roster.groups if plain(group.name) == plain(class_name)]
        if own and len(roster.groups) > 1 and not again:
            reading.group = own[0]
            roster = read()
        reading.roster = roster
    except RosterError as error:
        reading.error = error
    return reading


def _chosen_columns(post: QueryDict) -> dict[Role, int]:
    """Empty until the teacher changes one. The newest choice displaces any that it contradicts."""
    chosen = {
        role: int(value)
        for role in words.ROLES
        if (value := post.get(f"column_{role}", "")).isdecimal() and len(value) < 6
    }
    changed = {
        role for role in words.ROLES if post.get(f"column_{role}", "") != post.get(f"column_{role}_was", "")
    }
    if not changed and not post.get("columns_chosen"):
        return {}
    for newest in changed & chosen.keys():
        rivals = WHOLE | PARTS if newest in WHOLE else WHOLE if newest in PARTS else set()
        for role in chosen.keys() - changed:
            if role in rivals or chosen[role] == chosen[newest]:
                del chosen[role]
    return chosen
