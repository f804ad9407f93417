"""Exports with a header, in the layouts of school systems."""

import pytest

from practice.rosters import Cause, Doubt, Reason, Role, RosterError, read_pasted, read_roster


def read(text, **choices):
    return read_roster(text.encode(), **choices)


def children(text, **choices):
    return [(e.given, e.family, e.school_id) for e in read(text, **choices).entries]


LAYOUTS = {
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n,,,,,Manual Posting\n"
    "    Points Possible,,,,,10\n"
    '"Keller, Mia",31,S7,mk,2a,9\n"Student, Test",32,,ab12,2a,',
    "moodle": '"First name","Last name","ID number",Institution,"Email address"\n'
    "Mia,Keller,S7,,m@example.org",
    "sims": "Legal Surname,Legal Forename,Preferred Forename,Adno,Reg\nKeller,Amelia,Mia,S7,2a",
    "arbor": "Arbor Student ID,Student,Registration Form\nS7,Mia Keller,2a",
    "onde": "Nom élève;Nom d'usage élève;Prénom élève;Date naissance;INE;Libellé classe\n"
    "Keller;;Mia;01/01/2020;S7;CP",
    "pronote": "Nom;Prénom;Né(e) le;Numéro national\nKeller;Mia;01/01/2020;S7",
    "usage name": "Nom;Nom d'usage;Prénom;INE\nMartin;Keller;Mia;S7",
    "parnassys": "Leerlingnummer;Achternaam;Voorvoegsel;Voornamen;Roepnaam;Huidige groep\n"
    "S7;Keller;;Maria A;Mia;3",
    "webuntis": "name\tlongName\tforeName\tid\texternKey\nKelleMia\tKeller\tMia\t55\tS7",
    "german": "Name;Vorname;Schüler-ID\nKeller;Mia;S7",
    "german, joined": "Name, Vorname;Schülernummer\nKeller Mia;S7",
    "german, both genders": "Schüler*in;ID\nMia Keller;S7",
    "spanish": "NIA;Apellidos;Nombre\nS7;Keller;Mia",
    "spanish, joined": "Apellidos y nombre;NIA\nKeller Mia;S7",
    "spanish, numbered": "Nombre;1er Apellido;2º Apellido;NIA\nMia;Keller;;S7",
    "google admin": "First Name [Required],Last Name [Required],Password [Required],ID\nMia,Keller,secret,S7",
    "full-width": "Full name （FULL_NAME）,ＩＤ\nMia Keller,S7",
    "shouting": "STUDENT_FIRST_NAME,STUDENT_LAST_NAME,STUDENT_ID\nMia,Keller,S7",
    "parents first": "Parent first name,Last name (parent),Child's first name,Child's last name,ID\n"
    "Jon,Lund,Mia,Keller,S7",
    "whole and part": "Name,First name,ID\nMia Keller,Mia,S7",
    "declared delimiter": 'sep=^\nFirst name^Last name^ID\nMia^Keller^="S7"',
    "titles": "Students\nTeacher name:,Rina Patel\n\nFirst name,Last name,ID\nMia,Keller,S7\nTotal,1\n"
    "Printed by Rina",
    "header again": "First name,Last name,ID\nMia,Keller,S7\nFirst name,Last name,ID",
    "notes over lines": 'First name,Notes,Last name,ID\nMia,"sits in front,\nsays ""baa""",Keller,S7',
    "no closing cells": "First name;Last name;ID;Notes\nMia;Keller;S7\n;;;\n;;;",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_child_and_the_id(layout):
    assert children(LAYOUTS[layout]) == [("Mia", "Keller", "S7")]
    assert read(LAYOUTS[layout]).warnings == ()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_confirming_the_columns_shown_changes_nothing(layout):
    shown = read(LAYOUTS[layout])
    chosen = {column.role: column.index for column in shown.columns if column.role}
    assert read(LAYOUTS[layout], columns=chosen) == shown


def test_an_unknown_word_for_the_name_is_found_among_known_headers():
    text = "Password,Tanuló,Student ID\nSunshine,Mia Keller,S7"
    assert children(text) == [("Mia", "Keller", "S7")]
    assert [warning.doubt for warning in read(text).warnings] == [Doubt.COLUMNS]


def test_two_surnames_are_joined():
    assert children("Apellido 2;Apellido 1;Nombre\nLópez;García;José Luis") == [
        ("José Luis", "García López", "")
    ]


def test_the_legal_name_stands_in_for_a_blank_preferred_one():
    roster = read("Forename,Preferred name,Surname\nAmelia,Mia,Keller\nChidi,,Okafor")
    assert [entry.full for entry in roster.entries] == ["Mia Keller", "Chidi Okafor"]
    assert roster.columns[0].stands_in_for is Role.GIVEN


def test_children_whose_names_are_also_labels_stay():
    text = "Last name,First name\nPage,Tom\nTotal,Ife\nChild,Bo\nSum,Ann\nTeacher,Li"
    assert [entry.given for entry in read(text).entries] == ["Tom", "Ife", "Bo", "Ann", "Li"]


@pytest.mark.parametrize(
    ("header", "stays", "goes"),
    [
        ("status", "active", "tobedeleted"),
        ("Status", "0", "Withdrawn"),
        ("Aktiv", "ja", "nein"),
        ("Archived", "", "1"),
    ],
)
def test_leavers_are_left_out(header, stays, goes):
    roster = read(f"Name,{header}\nMia,{stays}\nBo,{goes}")
    assert [entry.full for entry in roster.entries] == ["Mia"]
    assert [(row.reason, row.text) for row in roster.left_out] == [(Reason.INACTIVE, "Bo")]


def test_a_row_without_a_name_shows_none_of_its_cells():
    roster = read("Password,Name\nsunshine,\nrainbow,Mia\nclass of 2026,")
    assert [row.row for row in roster.left_out] == [2, 4]
    assert "sunshine" not in repr(roster)
    assert "class of" not in repr(roster)


SCHOOL = "Name,Class,Student ID\nMia,10a,1\nBo,2b,2\nMia,2b,1\nLi,2b,3"


def test_a_whole_school_offers_its_classes():
    roster = read(SCHOOL)
    assert [(group.name, group.size) for group in roster.groups] == [("2b", 3), ("10a", 1)]
    assert [entry.full for entry in roster.entries] == ["Mia", "Bo", "Li"]
    assert [warning.doubt for warning in roster.warnings] == [Doubt.SEVERAL_CLASSES]


def test_a_chosen_class_keeps_a_child_who_is_also_in_another():
    roster = read(SCHOOL, group="2B")
    assert [entry.full for entry in roster.entries] == ["Bo", "Mia", "Li"]
    assert [(row.row, row.reason) for row in roster.left_out] == [(2, Reason.OTHER_CLASS)]
    assert (roster.group, roster.warnings) == ("2b", ())


@pytest.mark.parametrize(
    "text",
    [
        "ID,Name\n1,Mia\n2,Bo",
        "School_id,Name\n7,Mia\n7,Bo",
        "Student ID,Name\nm@example.org,Mia\nb@example.org,Bo",
        "Student ID,Name\n1.23457E+11,Mia\n-,Bo",
    ],
)
def test_what_does_not_identify_a_child_is_not_kept_as_an_id(text):
    assert children(text) == [("Mia", "", ""), ("Bo", "", "")]


def test_an_id_with_two_names_is_dropped_and_flagged():
    roster = read("Student ID,Name\n7,Mia\n7,Bo")
    assert [entry.school_id for entry in roster.entries] == ["", ""]
    assert [(w.doubt, w.row, w.value) for w in roster.warnings] == [(Doubt.SHARED_ID, n, "7") for n in (2, 3)]


def test_a_missing_given_name_is_flagged():
    roster = read("First name,Last name\nMia,Keller\n,Okafor")
    assert roster.entries[1].given == "Okafor"
    assert [(w.doubt, w.row) for w in roster.warnings] == [(Doubt.NO_GIVEN_NAME, 3)]


@pytest.mark.parametrize(
    ("text", "choices", "cause", "row"),
    [
        (" \n;;\n", {}, Cause.EMPTY, None),
        ("First name,Last name\n", {}, Cause.NO_NAMES, None),
        ("Name,Role\nRina,teacher", {}, Cause.NO_NAMES, 2),
        ("Username,Password\nMkeller,Sunshine", {}, Cause.NO_NAME_COLUMN, None),
        ("1,2\n3,4", {}, Cause.NO_NAME_COLUMN, None),
        ("Email,Score\nm@example.org,1\nb@example.org,2", {}, Cause.NO_NAME_COLUMN, None),
        ('Name,Notes\nMia,ok\nBo,"shy\nLi,ok', {}, Cause.UNCLOSED_QUOTE, 3),
        ('Name,Notes\nMia,"shy\nBo,ok\nLi,"ok"', {}, Cause.UNCLOSED_QUOTE, 2),
        ("Name,Student ID\nMia," + "7" * 65, {}, Cause.ID_TOO_LONG, 2),
        ("Name" + ",x" * 1000, {}, Cause.TOO_MANY_COLUMNS, 1),
        (SCHOOL, {"group": "9z"}, Cause.UNKNOWN_GROUP, None),
        (SCHOOL, {"columns": {Role.GIVEN: 3}}, Cause.UNKNOWN_COLUMN, None),
        (SCHOOL, {"columns": {Role.GIVEN: -1}}, Cause.UNKNOWN_COLUMN, None),
        (SCHOOL, {"columns": {Role.SCHOOL_ID: 2}}, Cause.NO_NAME_COLUMN, None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_table_that_cannot_be_read_names_the_cause_and_the_row(text, choices, cause, row):
    with pytest.raises(RosterError) as caught:
        read(text, **choices)
    assert (caught.value.cause, caught.value.row) == (cause, row)


def test_five_thousand_rows_are_read_and_one_more_is_not():
    assert len(read_pasted("Name\n" + "Mia\n\n" * 5000).entries) == 5000
    for rows in (5001, 50_000):
        with pytest.raises(RosterError) as caught:
            read_pasted("Name\n" + "Mia\n" * rows)
        assert caught.value.cause is Cause.TOO_MANY_ROWS


def test_a_short_header_for_the_preferred_name_is_known():
    assert children("FIRST,LAST,PREF\nAmelia,Keller,Mia\nChidi,Okafor,") == [
        ("Mia", "Keller", ""),
        ("Chidi", "Okafor", ""),
    ]


@pytest.mark.parametrize("header", ["Year Group", "Reg. Form"])
def test_british_headers_offer_a_choice_of_class(header):
    text = f"Forename,Surname,{header}\nMia,Keller,Year 2\nBo,Lund,Year 3"
    assert [group.name for group in read(text).groups] == ["Year 2", "Year 3"]
    assert children(text, group="Year 3") == [("Bo", "Lund", "")]


def test_the_form_is_preferred_to_the_year():
    roster = read("Name,Year Group,Reg. Form\nMia,2,2A\nBo,2,2B")
    assert [group.name for group in roster.groups] == ["2A", "2B"]


def test_a_header_that_is_only_guessed_is_shown_as_left_out():
    roster = read("Ife;Okafor;unknown\nMia;Keller;04.03.2020\nBo;Lund;21.11.2019")
    assert [(row.reason, row.entry.full) for row in roster.left_out] == [(Reason.HEADER, "Ife Okafor")]


def test_oneroster_without_roles_warns_of_adults():
    roster = read(
        "sourcedId,status,dateLastModified,enabledUser,username,userIds,givenName,familyName,middleName,"
        "identifier,email,sms,phone,agentSourcedIds,grades,password,userMasterIdentifier,resourceSourcedIds,"
        "preferredGivenName,preferredMiddleName,preferredFamilyName,primaryOrgSourcedId,pronouns\n"
        "t1,,,true,rp,,Rina,Patel,,,,,,,,,,,,,,o1,\ns1,,,true,mk,,Amelia,Keller,,1001,,,,,01,,,,Mia,,,o1,"
    )
    assert [entry.full for entry in roster.entries] == ["Rina Patel", "Mia Keller"]
    assert [warning.doubt for warning in roster.warnings] == [Doubt.MAYBE_ADULTS]
