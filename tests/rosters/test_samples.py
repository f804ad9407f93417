import json
from pathlib import Path

import pytest

from practice.rosters import Reason, Role, read_roster

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def sample(name):
    return read_roster((SAMPLES / name).read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_children_in_order(name):
    assert [entry.full for entry in sample(name).entries] == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        (
            "oneroster-users.csv",
            [(2, Reason.NOT_A_PUPIL, "Rina Patel"), (4, Reason.NOT_A_PUPIL, "Jon Keller")],
        ),
        ("classroom-grades.csv", [(2, Reason.SUMMARY, "Date"), (3, Reason.SUMMARY, "Points")]),
        ("clever-students.csv", [(3, Reason.REPEATED, "Mia Keller")]),
    ],
)
def test_rows_left_out_have_a_number_and_a_reason(name, left_out):
    assert [(row.row, row.reason, row.text) for row in sample(name).left_out] == left_out


@pytest.mark.parametrize("name", ["oneroster-users.csv", "clever-students.csv"])
def test_only_names_and_the_schools_id_are_kept(name):
    roster = sample(name)
    assert [entry.school_id for entry in roster.entries] == ["1001", "1002"]
    assert "example.org" not in repr(roster)
    assert "2020" not in repr(roster)


def test_columns_say_what_was_used_and_what_was_left_out():
    assert [(c.header, c.role, c.example) for c in sample("dutch.csv").columns] == [
        ("Roepnaam", Role.GIVEN, "Daan"),
        ("Tussenvoegsel", Role.INFIX, "van"),
        ("Achternaam", Role.FAMILY, "Dijk"),
        ("Geboortedatum", None, ""),
    ]


SAVED_BY = {
    "Excel, CSV UTF-8": ("utf-8-sig", "\r\n"),
    "Excel, Unicode text": ("utf-16", "\r\n"),
    "Excel on Windows": ("cp1252", "\r\n"),
    "Excel on an old Mac": ("mac_roman", "\r"),
    "Numbers and Google Sheets": ("utf-8", "\r\n"),
}


@pytest.mark.parametrize("program", SAVED_BY)
def test_each_sample_reads_the_same_however_it_was_saved(program):
    encoding, ending = SAVED_BY[program]
    for name in sorted(EXPECTED.keys() - {"title-above-header.xlsx"}):
        text = (SAMPLES / name).read_text("cp1252" if name == "excel-german.csv" else "utf-8-sig")
        if name != "byte-order-mark.csv" or encoding.startswith("utf"):  # it has Arabic
            data = text.replace("\n", ending).encode(encoding)
            assert [entry.full for entry in read_roster(data).entries] == EXPECTED[name]
