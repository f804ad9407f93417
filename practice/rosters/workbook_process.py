"""The process that `workbooks` starts: a file on standard input, its sheets as JSON on standard output."""

import io
import json
import sys
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from .markup import read_tables
from .memory import limit_memory
from .rows import ListRow, collect
from .values import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, Cause, RosterError

MAX_MEMORY = 400 * 1024 * 1024
MAX_UNPACKED = 10 * MAX_BYTES
_LONGEST_REPLY = 4 * MAX_BYTES  # one cell can be repeated a million times at no cost to the file
_LAST_ROW = 4 * MAX_ROWS  # leaves room for blank rows


def main() -> None:
    limit_memory(MAX_MEMORY)
    data = sys.stdin.buffer.read()
    try:
        sheets = read_tables(data.decode()) if sys.argv[1] == "markup" else _read_workbook(data)
        reply = json.dumps(
            {"sheets": [(name, [(r.number, r.cells) for r in rows]) for name, rows in sheets if rows]}
        )
        if len(reply) > _LONGEST_REPLY:
            raise RosterError(Cause.WORKBOOK_TOO_LARGE)
    except BaseException as error:  # a panic in calamine is not an Exception
        refusal = _as_refusal(error)
        reply = json.dumps({"cause": refusal.cause, "row": refusal.row, "value": refusal.value})
    sys.stdout.write(reply)


def _as_refusal(error: BaseException) -> RosterError:
    if isinstance(error, RosterError):
        return error
    if isinstance(error, MemoryError) or "limit exceeded" in str(error):  # calamine has no class for this
        return RosterError(Cause.WORKBOOK_TOO_LARGE)
    return RosterError(Cause.PASSWORD if isinstance(error, PasswordError) else Cause.DAMAGED)


def _read_workbook(data: bytes) -> Iterator[tuple[str, list[ListRow]]]:
    if data.startswith(b"PK"):
        _check_zip(data)
    elif _has_stream(data, "EncryptedPackage"):
        raise RosterError(Cause.PASSWORD)
    elif _has_stream(data, "WordDocument") or _has_stream(data, "PowerPoint Document"):
        raise RosterError(Cause.DOCUMENT)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for index, sheet in enumerate(workbook.sheets_metadata):
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            yield sheet.name, _read_sheet(workbook.get_sheet_by_index(index))


def _has_stream(data: bytes, name: str) -> bool:
    return f"{name}\0".encode("utf-16-le") in data


def _check_zip(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        kind = b""
        if "mimetype" in names:
            with archive.open("mimetype") as member:
                kind = member.read(100)
        if not (b"spreadsheet" in kind or any(name.lower().startswith(("xl/", "xl\\")) for name in names)):
            document = kind or any(name.startswith(("word/", "ppt/", "Index/")) for name in names)
            raise RosterError(Cause.DOCUMENT if document else Cause.ARCHIVE)
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise RosterError(Cause.WORKBOOK_TOO_LARGE)


def _read_sheet(sheet: CalamineSheet) -> list[ListRow]:
    if sheet.end is None:
        return []
    last_row, last_column = sheet.end
    if last_column >= MAX_COLUMNS:
        raise RosterError(Cause.WORKBOOK_TOO_LARGE)
    records = sheet.to_python(skip_empty_area=False, nrows=_LAST_ROW)
    rows = collect((number, [_text(cell) for cell in record]) for number, record in enumerate(records, 1))
    if last_row >= _LAST_ROW:
        raise RosterError(Cause.WORKBOOK_TOO_LARGE, last_row + 1)
    return rows


def _text(cell: object) -> str:
    """Spreadsheets hold the id 1001 as 1001.0."""
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


if __name__ == "__main__":
    main()
