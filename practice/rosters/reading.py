"""The two ways in: an uploaded file and pasted text."""

from collections.abc import Mapping
from dataclasses import replace

from . import files
from .children import pick_children
from .headers import find_header
from .layout import lay_out
from .plain_text import split_text
from .rows import ListRow
from .values import MAX_BYTES, Cause, Doubt, Guess, Role, Roster, RosterError
from .workbooks import read_sheets


def read_roster(
    data: bytes,
    *,
    encoding: str | None = None,
    columns: Mapping[Role, int] | None = None,
    group: str | None = None,
    sheet: str | None = None,
) -> Roster:
    """Reads a file of any supported kind, or raises RosterError.

    The keywords are the teacher's choices, from what an earlier reading offered. `columns` maps roles to
    `Column.index`, and replaces the name and id columns that were found.
    """
    if len(data) > MAX_BYTES:
        raise RosterError(Cause.TOO_LARGE)
    if files.is_workbook(data):
        return _from_sheets(read_sheets(data), columns, group, sheet)
    files.refuse_other_formats(data)
    decoded = files.decode(data, encoding)
    files.refuse_binary(decoded.text)
    if files.is_markup(decoded.text):
        roster = _from_sheets(read_sheets(decoded.text), columns, group, sheet)
    else:
        files.refuse_json(decoded.text)
        roster = _from_text(decoded.text, columns, group)
    # A garbled header counts too, because its column of names is then not found.
    shown = [
        *((e.row, e.full) for e in roster.entries),
        *((None, c.header) for c in roster.columns if not c.role),
    ]
    unsure = [
        (row, text) for row, text in shown if "\ufffd" in text or (decoded.guessed and not text.isascii())
    ]
    return replace(
        roster,
        encoding=decoded.encoding,
        encodings=files.ENCODINGS,
        warnings=(*(Guess(Doubt.ENCODING, *first) for first in unsure[:1]), *roster.warnings),
    )


def read_pasted(text: str, *, columns: Mapping[Role, int] | None = None, group: str | None = None) -> Roster:
    """Reads typed names or cells copied from a spreadsheet, or raises RosterError."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RosterError(Cause.TOO_LARGE)
    return _from_text(text.lstrip("\ufeff"), columns, group)


def _from_text(text: str, columns: Mapping[Role, int] | None, group: str | None) -> Roster:
    rows, guesses = split_text(text)
    if not rows:
        raise RosterError(Cause.EMPTY)
    roster = pick_children(lay_out(rows, columns), group)
    return replace(roster, warnings=(*guesses, *roster.warnings))


def _from_sheets(
    sheets: dict[str, list[ListRow]], columns: Mapping[Role, int] | None, group: str | None, sheet: str | None
) -> Roster:
    if not sheets:
        raise RosterError(Cause.EMPTY)
    if sheet and sheet not in sheets:
        raise RosterError(Cause.UNKNOWN_SHEET, value=sheet)
    # A cover or notes may come first, so sheets with a header are tried before the others.
    candidates = [sheet] if sheet else sorted(sheets, key=lambda name: find_header(sheets[name]) is None)
    errors = []
    for name in candidates:
        try:
            roster = pick_children(lay_out(_unpacked(sheets[name]), columns), group)
        except RosterError as error:
            if error.cause not in {Cause.NO_NAMES, Cause.NO_NAME_COLUMN, Cause.UNKNOWN_GROUP}:
                raise
            errors.append(error)
            continue
        guesses = [Guess(Doubt.SEVERAL_SHEETS, value=name)] if len(candidates) > 1 else []
        return replace(roster, sheet=name, sheets=tuple(sheets), warnings=(*guesses, *roster.warnings))
    raise errors[0]


def _unpacked(rows: list[ListRow]) -> list[ListRow]:
    """A CSV file opened with the wrong delimiter, and then saved, has each whole line in the first cell."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    split, _ = split_text("\n".join(row[0] for row in rows))
    place = find_header(split)
    if place is None or len(split[place].cells) < 2:
        return rows
    return [ListRow(rows[row.number - 1].number, row.cells) for row in split]
