"""Sorts a table's rows into children and rows left out."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from .headers import NAME_ROLES, header_strength, key, meaning
from .layout import Layout
from .names import clean, has_marker, is_common_given, join_suffix, name_in, split_name
from .not_children import is_adult, is_inactive, names_a_class, remark
from .rows import ListRow
from .values import (
    MAX_NAME,
    MAX_ROWS,
    MAX_SCHOOL_ID,
    Cause,
    Doubt,
    Entry,
    Guess,
    LeftOut,
    ListedClass,
    Reason,
    Role,
    Roster,
    RosterError,
)

_NOT_AN_ID = re.compile(r".*@.*|\d[.,]\d+E\+\d+|\W*|0")  # the second is an id that a spreadsheet has rounded


@dataclass(frozen=True, slots=True)
class _Child:
    entry: Entry
    groups: tuple[str, ...]
    row: ListRow
    only_family: bool


def pick_children(layout: Layout, group: str | None) -> Roster:
    if len(layout.body) > MAX_ROWS:
        raise RosterError(Cause.TOO_MANY_ROWS)
    children, left_out = _sort_rows(layout)
    if not children:
        first = next((row for row in left_out if row.row > layout.header.number), None)
        raise RosterError(Cause.NO_NAMES, first.row if first else None, "", layout.columns(), tuple(left_out))
    groups = _groups(children)
    group = _find_group(groups, group) if group else None

    kept: dict[object, _Child] = {}
    for child in children:
        if group and group not in child.groups:
            left_out.append(_leave(child.row, Reason.OTHER_CLASS, child.entry.full, child.entry))
        elif kept.setdefault(_identity(child), child) is not child:
            left_out.append(_leave(child.row, Reason.REPEATED, child.entry.full, child.entry))
    children = list(kept.values())
    entries = [_checked(child.entry) for child in children]

    warnings = [Guess(layout.doubt, entries[0].row, entries[0].full)] if layout.doubt else []
    warnings += [
        Guess(Doubt.NAME_ORDER, c.entry.row, c.entry.full) for c in _odd_commas(layout, children)[:1]
    ]
    if len(groups) > 1 and not group:
        warnings.append(Guess(Doubt.SEVERAL_CLASSES))
    # OneRoster 1.2 moved the role to a file of its own.
    if Role.USER_TYPE not in layout.places and {"sourcedid", "enableduser"} <= set(
        map(key, layout.header.cells)
    ):
        warnings.append(Guess(Doubt.MAYBE_ADULTS))
    warnings += [Guess(Doubt.NO_GIVEN_NAME, c.entry.row, c.entry.full) for c in children if c.only_family]
    holders = Counter(entry.school_id for entry in entries if entry.school_id)
    warnings += [Guess(Doubt.SHARED_ID, e.row, e.school_id) for e in entries if holders[e.school_id] > 1]
    warnings += [Guess(Doubt.REPEATED_NAME, entry.row, entry.full) for entry in _repeats(entries)]
    return Roster(
        entries=tuple(replace(e, school_id="") if holders[e.school_id] > 1 else e for e in entries),
        left_out=tuple(sorted(left_out, key=lambda row: row.row)),
        columns=layout.columns(children[0].row),
        groups=groups,
        warnings=tuple(warnings),
        group=group,
    )


def _repeats(entries: list[Entry]) -> list[Entry]:
    first: dict[str, Entry] = {}
    pairs = [(first.setdefault(entry.full.casefold(), entry), entry) for entry in entries]
    return [later for one, later in pairs if later is not one and not (one.school_id and later.school_id)]


def _odd_commas(layout: Layout, children: list[_Child]) -> list[_Child]:
    """Those read as "Family, Given" where the comma may instead lie between two children."""
    commas = [(child, join_suffix(layout.name(child.row, Role.FULL)).count(",")) for child in children]
    having = [child for child, count in commas if count]
    unusual = len(having) * 2 < len(children)
    alone = len(children) == 1 and not layout.header.cells and not is_common_given(children[0].entry.given)
    if unusual or alone or sum(is_common_given(child.entry.family) for child in having) * 2 > len(having):
        return having
    return [child for child, count in commas if count > 1]


def _sort_rows(layout: Layout) -> tuple[list[_Child], list[LeftOut]]:
    left_out = [_leave(row, Reason.TITLE, name_in(row.filled[0])) for row in layout.above]
    if layout.header.cells and not any(map(meaning, layout.header.filled)):  # a guess, so it may be a child
        entry = _entry(layout, layout.header)
        left_out.append(_leave(layout.header, Reason.HEADER, entry.full, entry))
    children = []
    heading = next((row.filled[0] for row in reversed(layout.above) if names_a_class(row.filled[0])), "")
    list_start = _start_of_marked_list(layout)
    for row in layout.body:
        given, family = _names(layout, row)
        reason = Reason.TITLE if row.number < list_start else _reason(layout, row, given, family)
        entry = _entry(layout, row)
        if reason:
            left_out.append(_leave(row, reason, _label(layout, row, reason, entry.full), entry))
            if reason is Reason.TITLE and names_a_class(row.filled[0]):
                heading = row.filled[0]
            continue
        children.append(_Child(entry, _classes(layout, row, heading), row, only_family=not given))
    return children, left_out


def _entry(layout: Layout, row: ListRow) -> Entry:
    given, family = _names(layout, row)
    school_id = layout.value(row, Role.SCHOOL_ID).removeprefix("'")
    school_id = "" if _NOT_AN_ID.fullmatch(school_id) else school_id
    maths_group = layout.value(row, Role.MATHS_GROUP)
    return Entry(given or family, family if given else "", school_id, row.number, maths_group)


def _start_of_marked_list(layout: Layout) -> int:
    """In a numbered or bulleted list, what stands above the first item is its title."""
    marked = [row for row in layout.body if has_marker(row.filled[0])]
    return marked[0].number if len(marked) > 1 and len(marked) * 2 > len(layout.body) else 0


def _names(layout: Layout, row: ListRow) -> tuple[str, str]:
    given = layout.name(row, Role.GIVEN)
    parts = (layout.name(row, role) for role in (Role.INFIX, Role.FAMILY, Role.SECOND_FAMILY))
    family = " ".join(filter(None, parts))
    for role in (Role.FULL, Role.FULL_FAMILY_FIRST):
        if not given and (whole := layout.name(row, role)):
            return split_name(whole, family_first=role is Role.FULL_FAMILY_FIRST)
    if "," in (given or family) and not (given and family):  # the whole name, typed into one of the columns
        return split_name(given or family, family_first=True)
    return (given.removesuffix(f" {family}") if family else given), family


def _name_cells(layout: Layout, row: ListRow) -> list[str]:
    indexes = (index for role, places in layout.places.items() if role in NAME_ROLES for index in places)
    return [row[index] for index in sorted(indexes) if name_in(row[index])]


def _reason(layout: Layout, row: ListRow, given: str, family: str) -> Reason | None:
    cells = _name_cells(layout, row)
    if cells and all(header_strength(ListRow(0, (cell,))) for cell in cells):
        return Reason.HEADER
    if not cells:
        return remark(row.filled[0]) or Reason.NO_NAME
    # A row with both a given and a family name is a child, even one called Page or Total.
    found = [remark(cell) for cell in cells]
    if found[0] and (all(found) or re.search(r"[:\d]", name_in(cells[0]))):
        return found[0]
    if row[0] not in cells and not is_adult(row[0]) and remark(row[0]) is Reason.SUMMARY and len(cells) == 1:
        return Reason.SUMMARY
    if is_adult(layout.value(row, Role.USER_TYPE)):
        return Reason.NOT_A_PUPIL
    if any(
        is_inactive(key(layout.header[index]), row[index]) for index in layout.places.get(Role.STATUS, ())
    ):
        return Reason.INACTIVE
    return None if given or family else Reason.NO_NAME


def _label(layout: Layout, row: ListRow, reason: Reason, name: str) -> str:
    if reason in {Reason.NOT_A_PUPIL, Reason.INACTIVE, Reason.NO_NAME}:
        return name
    # Another column may hold passwords, so only a summary's known words are shown from one.
    cells = _name_cells(layout, row) or (row.filled if reason is Reason.SUMMARY else [""])
    return name_in(cells[0])


def _leave(row: ListRow, reason: Reason, text: str, entry: Entry | None = None) -> LeftOut:
    if entry is None or not entry.given:
        entry = Entry(*split_name(text, family_first=False), "", row.number)
    entry = Entry(
        entry.given[:MAX_NAME].strip(),
        entry.family[:MAX_NAME].strip(),
        entry.school_id[:MAX_SCHOOL_ID],
        row.number,
        entry.maths_group,
    )
    return LeftOut(row.number, reason, text[: 2 * MAX_NAME], entry if entry.given else None)


def _classes(layout: Layout, row: ListRow, heading: str) -> tuple[str, ...]:
    if Role.GROUP not in layout.places:
        return (clean(heading).rstrip(": "),) if heading else ()
    value = layout.value(row, Role.GROUP)
    several = "enrolledin" in key(layout.header[layout.places[Role.GROUP][0]])  # Kolibri lists them all
    return tuple(filter(None, map(str.strip, value.split(",") if several else [value])))


def _identity(child: _Child) -> object:
    """Without an id, the same name twice is two children."""
    return (child.entry.school_id, child.entry.full.casefold()) if child.entry.school_id else id(child)


def _groups(children: list[_Child]) -> tuple[ListedClass, ...]:
    members = defaultdict(set)
    for child in children:
        for name in child.groups:
            members[name].add(_identity(child))

    def naturally(name: str) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(6), name.casefold())

    return tuple(ListedClass(name, len(members[name])) for name in sorted(members, key=naturally))


def _find_group(groups: tuple[ListedClass, ...], wanted: str) -> str:
    names = [group.name for group in groups if group.name.casefold() == clean(wanted).casefold()]
    if not names:
        raise RosterError(Cause.UNKNOWN_GROUP, value=wanted)
    return wanted if wanted in names else names[0]


def _checked(entry: Entry) -> Entry:
    for part in (entry.given, entry.family):
        if len(part) > MAX_NAME:
            raise RosterError(Cause.NAME_TOO_LONG, entry.row, part)
    if len(entry.school_id) > MAX_SCHOOL_ID:
        raise RosterError(Cause.ID_TOO_LONG, entry.row, entry.school_id)
    return entry
