"""Which column holds what: from the header, from the values, or as the teacher chose."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .headers import JUST_NAME_RANK, NAME_ROLES, find_header, is_private, key, meaning
from .names import clean, is_common_given, is_particle, leading_capitals, name_in, words
from .not_children import is_user_type, remark
from .rows import ListRow
from .values import Cause, Column, Doubt, Role, RosterError

# A role's columns, best first. A later one stands in where the earlier is blank, as a legal name does for a
# preferred one.
Places = dict[Role, list[int]]
_SAMPLE = 200
_GENDERS = {
    "m",
    "f",
    "w",
    "v",
    "d",
    "male",
    "female",
    "boy",
    "girl",
    "mannlich",
    "weiblich",
    "jongen",
    "meisje",
}


@dataclass(frozen=True, slots=True)
class Layout:
    above: Sequence[ListRow]
    header: ListRow
    body: Sequence[ListRow]
    places: Places
    doubt: Doubt | None = None

    def name(self, row: ListRow, role: Role) -> str:
        return next(filter(None, (name_in(row[index]) for index in self.places.get(role, ()))), "")

    def value(self, row: ListRow, role: Role) -> str:
        return clean(row[self.places[role][0]]) if role in self.places else ""

    def columns(self, example: ListRow | None = None) -> tuple[Column, ...]:
        roles = {places[0]: role for role, places in self.places.items()}
        spares = {index: role for role, places in self.places.items() for index in places[1:]}
        return tuple(
            Column(
                index,
                clean(self.header[index]),
                roles.get(index),
                name_in(example[index]) if example and roles.get(index) in NAME_ROLES else "",
                spares.get(index),
            )
            for index in range(max(len(row.cells) for row in (self.header, *self.body)))
        )


def lay_out(rows: Sequence[ListRow], chosen: Mapping[Role, int] | None) -> Layout:
    place = find_header(rows)
    known = place is not None
    place = place if known else _foreign_header(rows)
    above, header, body = (
        ((), ListRow(0, ()), rows) if place is None else (rows[:place], rows[place], rows[place + 1 :])
    )
    places, doubt = _from_header(header, body) if known else _from_values(header, body[:_SAMPLE])
    if Role.FULL in places:
        places, order_doubt = _settle_order(places, body[:_SAMPLE])
        doubt = doubt or order_doubt
    layout = Layout(above, header, body, places, doubt)
    if chosen:
        layout = Layout(above, header, body, _as_chosen(layout, chosen))
    if body and not layout.places.keys() & {Role.GIVEN, Role.FAMILY, Role.FULL, Role.FULL_FAMILY_FIRST}:
        raise RosterError(Cause.NO_NAME_COLUMN, columns=layout.columns())
    return layout


def _as_chosen(found: Layout, chosen: Mapping[Role, int]) -> Places:
    """The choice replaces the names and the id. The columns that filter rows stay unless chosen anew."""
    width = len(found.columns())
    places: Places = {
        role: indexes
        for role, indexes in found.places.items()
        if role in {Role.GROUP, Role.USER_TYPE, Role.STATUS} and indexes[0] not in chosen.values()
    }
    for role, index in chosen.items():
        if role not in list(Role) or not 0 <= index < width:
            raise RosterError(Cause.UNKNOWN_COLUMN, value=str(index + 1), columns=found.columns())
        spares = found.places[role][1:] if found.places.get(role, [])[:1] == [index] else []
        places[Role(role)] = [index, *(spare for spare in spares if spare not in chosen.values())]
    return places


def _from_header(header: ListRow, body: Sequence[ListRow]) -> tuple[Places, Doubt | None]:
    meanings = {index: found for index, cell in enumerate(header.cells) if (found := meaning(cell))}
    filled = [index for index in meanings if any(clean(row[index]) for row in body)]
    places: Places = {}
    seen: set[tuple[Role, int]] = set()
    doubt = None
    for index in sorted(filled, key=lambda index: meanings[index][1]):
        role = meanings[index][0]
        if meanings[index] in seen:  # a parent's name, or a second list beside the first
            doubt = Doubt.COLUMNS if role in NAME_ROLES else doubt
        elif role is not Role.SCHOOL_ID or _identifies(header[index], [row[index] for row in body]):
            places.setdefault(role, []).append(index)
        seen.add(meanings[index])
    # Beside a column of classes, "Group" is a group within the class.
    for index in places.get(Role.GROUP, [])[1:]:
        if key(header[index]) in ("group", "gruppe"):
            places.setdefault(Role.MATHS_GROUP, [index])
    for role in places.keys() - {Role.GIVEN, Role.FAMILY, Role.STATUS}:
        del places[role][1:]

    whole = {role: places.pop(role) for role in (Role.FULL, Role.FULL_FAMILY_FIRST) if role in places}
    missing = [role for role in (Role.GIVEN, Role.FAMILY) if role not in places]
    if not missing and Role.FULL in whole and key(header[places[Role.FAMILY][0]]).startswith("nomdusage"):
        places[Role.FAMILY] += whole[Role.FULL]  # French lists fill it in only where it differs from "Nom"
    if not missing or not whole:
        return places, doubt
    role, (index,) = next(iter(whole.items()))
    if len(missing) == 1:
        (present,) = {Role.GIVEN, Role.FAMILY}.difference(missing)
        if meanings[index][1] == JUST_NAME_RANK and not _repeats(body, index, places[present][0]):
            return places | {missing[0]: [index]}, doubt
        del places[present]
    return places | {role: [index]}, doubt


def _repeats(body: Sequence[ListRow], whole: int, part: int) -> bool:
    """Whether one column holds the other's name and more, as "Mia Keller" does "Mia"."""
    pairs = [(set(words(row[part])), set(words(row[whole]))) for row in body[:_SAMPLE] if row[part]]
    return sum(part < whole for part, whole in pairs) * 2 > len(pairs)


def _identifies(header: str, cells: list[str]) -> bool:
    """ListRow numbers and the id of the school itself would match the wrong children at the next import."""
    values = [cell for cell in cells if cell]
    if key(header) == "schoolid":
        return len(set(values)) == len(values) > 1
    return key(header) != "id" or values != [str(number + 1) for number in range(len(values))]


def _foreign_header(rows: Sequence[ListRow]) -> int | None:
    """With no known word for a name, a header shows by its other words, or by numbers below it."""
    table = [place for place, row in enumerate(rows[:_SAMPLE]) if len(row.filled) > 1]
    for place in table[:3]:
        cells = rows[place].filled
        if sum(is_private(cell) or bool(meaning(cell)) for cell in cells) > 1 and not any(
            "@" in cell or is_common_given(cell) for cell in cells
        ):
            return place
    if len(table) < 3:
        return None
    first, *others = (rows[place] for place in table)
    if any(re.search(r"[\d@]", cell) or is_common_given(cell) for cell in first.cells):
        return None
    for index, cell in enumerate(first.cells):
        if cell and all(re.search(r"[\d@]", row[index]) for row in others):
            return table[0]
    return None


def _from_values(header: ListRow, body: Sequence[ListRow]) -> tuple[Places, Doubt | None]:
    rows = [row for row in body if len(row.filled) > 1 or not remark(row.filled[0])] or list(body)
    places: Places = {}
    names: dict[int, list[str]] = {}
    width = max((len(row.cells) for row in rows), default=0)
    if width == 1 and not header.cells:
        return {Role.FULL: [0]}, None
    for index in range(width):
        if found := meaning(header[index]):
            if found[0] is not Role.SCHOOL_ID or _identifies(header[index], [row[index] for row in rows]):
                places.setdefault(found[0], [index])
            continue
        if is_private(header[index]):
            continue
        cells = [cell for row in rows if (cell := clean(row[index]))]
        plain = [name for cell in cells if (name := name_in(cell)) and not re.search(r"[\d_]", name)]
        if not cells or all("".join(words(cell)) in _GENDERS and cell.isalpha() for cell in cells):
            continue
        if all(map(is_user_type, cells)):
            places.setdefault(Role.USER_TYPE, [index])
        elif all(re.fullmatch(r"\d{1,2} ?[A-Za-z]", cell) for cell in cells):
            places.setdefault(Role.GROUP, [index])
        elif all(cell.islower() and is_particle(cell) for cell in cells):
            places.setdefault(Role.INFIX, [index])
        elif len(plain) * 2 > len(cells) and len(plain) * 2 >= len(rows):
            names[index] = plain
    # Beside capitalised names, a column in lower case holds usernames or passwords.
    names = {index: cells for index, cells in names.items() if not "".join(cells).islower()} or names
    # A class's name is the same all the way down, and among many children no name is.
    names = {index: cells for index, cells in names.items() if len(cells) < 4 or len(set(cells)) > 1} or names
    if not names:
        return places, None
    first, *others = names
    if not others:
        return places | {Role.FULL: [first]}, Doubt.COLUMNS if header.cells else None
    second = others[0]
    left, right = (sum(map(is_common_given, names[index])) for index in (first, second))
    whole = sum(" " in name for name in names[first]) * 2 > len(names[first])
    if whole and (
        all("," in name for name in names[first]) or (left >= right and not _all_spaced(names[second]))
    ):
        return places | {Role.FULL: [first]}, Doubt.COLUMNS
    capitals = ["".join(names[index]).isupper() for index in (first, second)]
    if (right > left) if capitals[0] == capitals[1] else capitals[0]:
        first, second = second, first
    return places | {Role.GIVEN: [first], Role.FAMILY: [second]}, Doubt.COLUMNS


def _all_spaced(names: list[str]) -> bool:
    """Two surnames each, as Spanish lists have beside "José Luis", and not a parent's whole name."""
    return all(" " in name and not is_common_given(name) for name in names)


def _settle_order(places: Places, body: Sequence[ListRow]) -> tuple[Places, Doubt | None]:
    """Capitals mark a family name that comes first. Given names at the end only suggest it."""
    index = places[Role.FULL][0]
    names = [name_in(row[index]) for row in body if not remark(row[index])]
    names = [name for name in names if " " in name and "," not in name]
    capitals = ("".join(name.split()[: leading_capitals(name)]) for name in names)
    if sum(len(letters) > 2 for letters in capitals) * 2 > len(names):  # "AJ Smith" has initials
        rest = {role: indexes for role, indexes in places.items() if role is not Role.FULL}
        return rest | {Role.FULL_FAMILY_FIRST: [index]}, Doubt.NAME_ORDER
    first, last = (sum(is_common_given(name.split()[end]) for name in names) for end in (0, -1))
    return places, Doubt.NAME_ORDER if last > first else None
