"""Typed and pasted lists, where no header says what is what."""

import pytest

from practice.rosters import Cause, Doubt, Reason, Role, RosterError, read_pasted


def parts(text, **choices):
    return "; ".join(f"{e.given}|{e.family}" for e in read_pasted(text, **choices).entries)


def doubts(text, **choices):
    return [warning.doubt for warning in read_pasted(text, **choices).warnings]


@pytest.mark.parametrize(
    "text",
    [
        "Mia Keller\nChidi Okafor",
        "\r\n  Mia\u00a0 Keller \r\n\r\nChidi Okafor\u200b\r\n",
        "Mia Keller\rChidi Okafor",
        "1) Mia Keller\n2) Chidi Okafor",
        "1.Mia Keller\n2.Chidi Okafor",
        "1 Mia Keller\n2 Chidi Okafor",
        "#1 Mia Keller\n#2 Chidi Okafor",
        "1.\tMia Keller\n2.\tChidi Okafor",
        "a. Mia Keller\nb. Chidi Okafor",
        "- Mia Keller\n- Chidi Okafor",
        "- [ ] Mia Keller\n- [x] Chidi Okafor",
        "•\tMia Keller\n•\tChidi Okafor",
        "\uf0b7 Mia Keller\n\uf0b7 Chidi Okafor",
        "Mia Keller,\nChidi Okafor,",
        "Mia Keller, Chidi Okafor",
        "Mia Keller; Chidi Okafor",
        "Keller, Mia\nOkafor, Chidi",
        "Keller,Mia\nOkafor,Chidi",
        "Keller, Mia; Okafor, Chidi",
        "1. Keller, Mia\n2. Okafor, Chidi",
        '"Keller, Mia"\n"Okafor, Chidi"',
        "Name\nKeller, Mia\nOkafor, Chidi",
        "Name\nKeller,Mia\nOkafor,Chidi",
        "Keller, Mia\nChidi Okafor",
        "Mia\tKeller\nChidi\tOkafor",
        "Mia, Keller\nChidi, Okafor",
        "Keller;Mia;f;2a\nOkafor;Chidi;m;2a",
        "7,mkeller,Mia,Keller,student\n8,rpatel,Rina,Patel,teacher\n9,cokafor,Chidi,Okafor,student",
        "Mia Keller\tJon Keller\nChidi Okafor\tAda Okafor",
        "Mia Keller,sunshine\nChidi Okafor,rainbow",
        "Mia Keller <mia@example.org>; Chidi Okafor <c@example.org>",
        "Mia Keller 04.03.2020\nChidi Okafor (21 Nov 2019)",
        "Mia Keller, 04.03.2020\nChidi Okafor, 21.11.2019",
        "Class 2a\nTeacher: Rina Patel\n\nMia Keller\nChidi Okafor\nTotal: 2",
        "Mrs Patel's class\nMia Keller\nChidi Okafor\n2 pupils",
        "Owls\n1. Mia Keller\n2. Chidi Okafor",
        "Class list 2026/27\nKeller, Mia\nOkafor, Chidi\nPage 1 of 1",
        "Willow Class\nMia Keller\nChidi Okafor",
        "Girls:\nMia Keller\nBoys:\nChidi Okafor",
        "Students\nMia Keller\nChidi Okafor",
        "| First name | Last name |\n|---|---|\n| Mia | Keller |\n| Chidi | Okafor |",
        "First name    Last name\nMia           Keller\nChidi         Okafor",
        "Last name    First name   Class\nKeller       Mia          2a\nOkafor       Chidi        2a",
        "Rendszam;Csalad;Szemely\n1;Keller;Mia\n2;Okafor;Chidi",
    ],
)
def test_the_way_a_list_is_typed_does_not_matter(text):
    assert parts(text) == "Mia|Keller; Chidi|Okafor"


@pytest.mark.parametrize(
    "text",
    [
        "Mia, Noah, Li",
        "Mia,Noah,Li",
        "Mia; Noah; Li;",
        "Mia, Noah and Li.",
        "Mia\tNoah\tLi",
        "Class 2a: Mia, Noah, Li",
    ],
)
def test_one_line_of_first_names_is_a_child_each(text):
    assert parts(text) == "Mia|; Noah|; Li|"


def test_first_names_may_run_over_several_lines():
    assert parts("Ife, Chidi, Li,\nBo, Tam") == "Ife|; Chidi|; Li|; Bo|; Tam|"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Daan van der Berg", "Daan|van der Berg"),
        ("Berg, Daan van der", "Daan|van der Berg"),
        ("Daan;van;Dijk\nFleur;;Jansen", "Daan|van Dijk; Fleur|Jansen"),
        ("José Luis García López", "José Luis|García López"),
        ("García López, José Luis", "José Luis|García López"),
        ("LE GALL Anne Marie\nDUPONT Léa", "Anne Marie|LE GALL; Léa|DUPONT"),
        ("AJ Smith\nTJ Jones", "AJ|Smith; TJ|Jones"),
        ("King, Jr., Martin\nKeller, Mia", "Martin|King Jr.; Mia|Keller"),
        ("Keller, Mia", "Mia|Keller"),
        ("Page\nTom Form", "Page|; Tom|Form"),
        ("1. Mia\n2. Page\n3. Form, Tom\nPage 2", "Mia|; Page|; Tom|Form"),
        ("CHEN Mei\nAlice CHEN", "Mei|CHEN; Alice|CHEN"),
        ("CHEN Mei\nWANG Fang\nMei Ling CHEN", "Mei|CHEN; Fang|WANG; Mei Ling|CHEN"),
        ("LI Wei\nMIA Keller\nTom Reed III\nBo Lund", "Wei|LI; MIA|Keller; Tom|Reed III; Bo|Lund"),
        ("Reed, Marcus, Jr.\nLind, Nora E", "Marcus|Reed Jr.; Nora|Lind"),
        ('Name\n"Reed, Marcus A., Jr."\n"Lind, Nora E."', "Marcus|Reed Jr.; Nora|Lind"),
        ("Emma S.\nEmma 2\nStudent 3", "Emma|S.; Emma|2; Student|3"),
        ("Zoe\u0308 \u202eM\x07üller", "Zoë|Müller"),
        ("JosÃ© NÃºÃ±ez", "José|Núñez"),
        ("王芳\n李明", "王芳|; 李明|"),
        ("王芳、李明，张伟", "王芳|; 李明|; 张伟|"),
        ("علی\u200cرضا", "علی\u200cرضا|"),
        ("<b>Mia</b>\n=1+A1", "<b>Mia</b>|; =1+A1|"),
        ("Max\nTom Page\nMia List\nKlaas Kind\nAnn Null", "Max|; Tom|Page; Mia|List; Klaas|Kind; Ann|Null"),
        ("Page, Tom\nChild, Ife\nLast, Bo", "Tom|Page; Ife|Child; Bo|Last"),
        ("Child;Ife\nLast;Bo\nKeller;Mia", "Ife|Child; Bo|Last; Mia|Keller"),
    ],
)
def test_names_keep_their_parts(text, expected):
    assert parts(text) == expected


def test_two_single_words_on_one_line_are_a_guess():
    assert parts("Mia, Noah") == "Mia|; Noah|"
    assert doubts("Mia, Noah") == [Doubt.ONE_LINE]
    assert doubts("Ife, Chidi") == [Doubt.NAME_ORDER]
    assert doubts("Mia, Noah, Li") == []


def test_a_line_of_given_names_with_only_spaces_is_split_and_flagged():
    assert parts("Mia Noah Li Emma Ben") == "Mia|; Noah|; Li|; Emma|; Ben|"
    assert doubts("Mia Noah Li Emma Ben") == [Doubt.ONE_LINE]
    assert parts("Ana María García de la Cruz") == "Ana María|García de la Cruz"


def test_a_comma_that_may_lie_between_two_children_is_flagged():
    (warning,) = read_pasted("Li Wei\nMia Keller, Chidi Okafor\nBo Lund").warnings
    assert (warning.doubt, warning.row) == (Doubt.NAME_ORDER, 2)
    assert doubts("Keller, Mia\nOkafor, Chidi") == []


def test_family_names_first_without_a_comma_are_flagged_and_can_be_turned_round():
    text = "Keller Mia\nvan Dijk Daan\nGarcía López José Luis"
    assert doubts(text) == [Doubt.NAME_ORDER]
    turned = {Role.FULL_FAMILY_FIRST: 0}
    assert parts(text, columns=turned) == "Mia|Keller; Daan|van Dijk; José Luis|García López"
    assert doubts(text, columns=turned) == []


def test_columns_without_a_header_are_a_guess():
    assert doubts("Ife\tOkafor\nBo\tLund") == [Doubt.COLUMNS]
    assert parts("Okafor\tIfe\nLund\tBo", columns={Role.FAMILY: 0, Role.GIVEN: 1}) == "Ife|Okafor; Bo|Lund"


def test_class_headings_divide_a_list():
    roster = read_pasted("Class 2a\nMia\nNoah\n\nClass 2b\nLi\nMrs Patel", group="class 2B")
    assert [(group.name, group.size) for group in roster.groups] == [("Class 2a", 2), ("Class 2b", 1)]
    assert [(entry.full, entry.row) for entry in roster.entries] == [("Li", 6)]
    assert roster.left_out[-1].reason is Reason.NOT_A_PUPIL


def test_a_name_part_may_have_sixty_characters_and_no_more():
    assert parts("Mia " + "k" * 60) == "Mia|" + "k" * 60
    with pytest.raises(RosterError) as caught:
        read_pasted("Li\n\nMia " + "k" * 61)
    assert (caught.value.cause, caught.value.row, caught.value.value) == (Cause.NAME_TOO_LONG, 3, "k" * 61)


def test_a_name_that_comes_again_is_a_second_child_and_is_flagged():
    roster = read_pasted("Peter\nPETER")
    assert [entry.full for entry in roster.entries] == ["Peter", "PETER"]
    assert [(w.doubt, w.row, w.value) for w in roster.warnings] == [(Doubt.REPEATED_NAME, 2, "PETER")]
    assert doubts("Name,Student ID\nPeter,7\nPeter,8") == []


def test_a_row_that_is_left_out_carries_the_child_that_it_could_be():
    roster = read_pasted("Ife School\nMia Keller\nMiss Okafor\nTotal")
    assert [(row.entry.given, row.entry.family) for row in roster.left_out] == [
        ("Ife", "School"),
        ("Miss", "Okafor"),
        ("Total", ""),
    ]
