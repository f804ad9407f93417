"""Encodings, workbooks, and files that are no class list."""

import io
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from practice.rosters import MAX_BYTES, Cause, Doubt, RosterError, read_pasted, read_roster, workbooks

WORKBOOKS = Path(__file__).parent / "workbooks"
TEXT = "Prénom;Nom\r\nZoë;Müller\r\n"


def workbook(name):
    return (WORKBOOKS / name).read_bytes()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def cause(data, **choices):
    with pytest.raises(RosterError) as caught:
        read_roster(data, **choices)
    return caught.value.cause


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(mark, name) for mark in ("", "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be")]
    + [("\ufeff", "utf-32-le")],
)
def test_unicode_is_recognised(mark, encoding):
    roster = read_roster((mark + TEXT).encode(encoding))
    assert roster.entries[0].full == "Zoë Müller"
    assert roster.encoding.startswith("utf") == (bool(mark) or encoding == "utf-8")
    assert bool(roster.warnings) == (not mark and encoding != "utf-8")


@pytest.mark.parametrize("name", ["Иван", "王芳", "ليلى", "Łucja"])
def test_one_name_in_another_script_does_not_upset_utf8(name):
    roster = read_roster(f"Roepnaam;Achternaam\n{name};Dijk\nÉloïse;Jansen".encode())
    assert ([entry.given for entry in roster.entries], roster.warnings) == ([name, "Éloïse"], ())


def test_windows_1252_is_assumed_and_flagged():
    roster = read_roster(TEXT.encode("cp1252"))
    assert [(w.doubt, w.row, w.value) for w in roster.warnings] == [(Doubt.ENCODING, 2, "Zoë Müller")]
    assert roster.encoding == "windows-1252"
    assert "windows-1250" in roster.encodings


def test_a_file_from_an_old_mac_is_read_and_flagged():
    roster = read_roster(TEXT.replace("\r\n", "\r").encode("mac_roman"))
    assert [(w.doubt, w.value) for w in roster.warnings] == [(Doubt.ENCODING, "Zoë Müller")]
    assert roster.encoding == "macintosh"


def test_a_garbled_header_is_flagged_though_the_names_are_plain():
    roster = read_roster("Nom;Prénom\nKeller;Mia".encode("mac_roman"))
    assert [(w.doubt, w.value) for w in roster.warnings] == [(Doubt.ENCODING, "PrŽnom")]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łucja", "cp1250"), ("Иван", "cp1251"), ("Jörg", "mac_roman")]
)
def test_another_encoding_can_be_chosen(name, encoding):
    roster = read_roster(name.encode(encoding), encoding=encoding)
    assert (roster.entries[0].full, roster.warnings) == (name, ())


def test_a_chosen_encoding_that_does_not_fit_names_the_row():
    with pytest.raises(RosterError) as caught:
        read_roster("Mia\nZoë".encode("cp1252"), encoding="utf-8")
    assert (caught.value.cause, caught.value.row, caught.value.value) == (Cause.WRONG_ENCODING, 2, "utf-8")


@pytest.mark.parametrize("encoding", ["rot13", "nonsense", "\0"])
def test_an_encoding_that_is_not_on_offer_is_refused(encoding):
    assert cause(b"Mia", encoding=encoding) is Cause.UNKNOWN_ENCODING


@pytest.mark.parametrize("name", ["class.xls", "class.ods", "school.xlsx"])
def test_workbooks_give_names_whole_ids_and_their_own_row_numbers(name):
    roster = read_roster(workbook(name))
    assert [(e.full, e.school_id, e.row) for e in roster.entries] == [
        ("Mia Keller", "1001", 4),
        ("José Núñez", "1002", 5),
    ]
    assert (roster.sheet, roster.encoding) == ("2a", None)
    assert [w.doubt for w in roster.warnings] == [Doubt.SEVERAL_SHEETS] * (name == "school.xlsx")


def test_a_visible_sheet_can_be_chosen():
    roster = read_roster(workbook("school.xlsx"), sheet="2b")
    assert [(entry.full, entry.row) for entry in roster.entries] == [("Chidi Okafor", 4)]
    assert (roster.sheets, roster.warnings) == (("Notes", "2a", "2b"), ())
    assert cause(workbook("school.xlsx"), sheet="Old") is Cause.UNKNOWN_SHEET


def test_a_csv_file_saved_into_one_column_is_split_again():
    assert [(e.full, e.row) for e in read_roster(workbook("one-column.xlsx")).entries] == [("Mia Keller", 3)]


@pytest.mark.parametrize(
    "text",
    [
        "<html><table><tr><th colspan=2>Nom<th>Prénom<tr><td>O&#39;Brien<td>x<td><b>Zo&euml;</b></table>",
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="2a"><Table><Row><Cell><Data>Surname</Data></Cell>'
        '<Cell ss:Index="3"><Data>Forename</Data></Cell></Row><Row><Cell><Data>O\'Brien</Data></Cell><Cell/>'
        "<Cell><Data>Zoë</Data></Cell></Row></Table></Worksheet></Workbook>",
    ],
    ids=["html", "excel 2003"],
)
def test_markup_that_poses_as_a_workbook_is_read(text):
    assert [entry.full for entry in read_roster(text.encode()).entries] == ["Zoë O'Brien"]


REFUSED = {
    "nothing": (b"", Cause.EMPTY),
    "only a mark": (b"\xff\xfe", Cause.EMPTY),
    "half a character": (TEXT.encode("utf-16")[:-1], Cause.WRONG_ENCODING),
    "pdf": (b"%PDF-1.7\n1 0 obj", Cause.PDF),
    "png": (b"\x89PNG\r\n\x1a\n", Cause.IMAGE),
    "jpeg": (b"\xff\xd8\xff\xe0", Cause.IMAGE),
    "phone photo": (b"\0\0\0\x18ftypheic", Cause.IMAGE),
    "rtf": (rb"{\rtf1 Mia}", Cause.DOCUMENT),
    "json": (b'[{"name": "Mia"}]', Cause.DOCUMENT),
    "sign-in page": (b"<!DOCTYPE html><p>Sign in", Cause.DOCUMENT),
    "word": (zipped({"word/document.xml": "<a/>"}), Cause.DOCUMENT),
    "zip": (zipped({"users.csv": "Mia"}), Cause.ARCHIVE),
    "junk": (random.Random(1).randbytes(500), Cause.BINARY),
    "locked": (workbook("locked.xlsx"), Cause.PASSWORD),
    "cut short": (workbook("school.xlsx")[:2000], Cause.DAMAGED),
    "far-off cell": (workbook("far-off-cell.xlsx"), Cause.WORKBOOK_TOO_LARGE),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_class_list_gets_its_own_cause(kind):
    data, expected = REFUSED[kind]
    assert cause(data) is expected


def test_more_than_five_megabytes_is_refused():
    assert cause(b"a" * (MAX_BYTES + 1)) is Cause.TOO_LARGE
    with pytest.raises(RosterError) as caught:
        read_pasted("é" * (MAX_BYTES // 2 + 1))
    assert caught.value.cause is Cause.TOO_LARGE


def test_a_workbook_that_unpacks_to_far_more_is_refused():
    assert cause(zipped({"xl/sharedStrings.xml": bytes(10 * MAX_BYTES + 1)})) is Cause.WORKBOOK_TOO_LARGE


@pytest.mark.parametrize(("row", "column", "named"), [(30_000, "A", 30_000), (1_048_576, "XFD", None)])
def test_a_stray_cell_is_refused_however_far_off(row, column, named):
    with zipfile.ZipFile(WORKBOOKS / "far-off-cell.xlsx") as archive:
        members = {
            name: archive.read(name).replace(b"CV600000", f"{column}{row}".encode())
            for name in archive.namelist()
        }
    with pytest.raises(RosterError) as caught:
        read_roster(zipped(members))
    assert (caught.value.cause, caught.value.row) == (Cause.WORKBOOK_TOO_LARGE, named)


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(workbooks, "SECONDS", 0.001)
    assert cause(workbook("class.xls")) is Cause.WORKBOOK_TOO_LARGE


@pytest.mark.skipif(sys.platform == "win32", reason="Windows uses a job object")
def test_the_memory_watch_that_macos_relies_on_ends_a_process():
    code = "from practice.rosters.memory import watch_memory; import time; watch_memory(1024); time.sleep(20)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 2
