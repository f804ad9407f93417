"""Whatever comes in, the result is clean names or a RosterError."""

import random
import unicodedata
from pathlib import Path

import pytest

from practice.rosters import (
    ENCODINGS,
    MAX_NAME,
    MAX_SCHOOL_ID,
    Cause,
    Role,
    RosterError,
    read_pasted,
    read_roster,
)

HERE = Path(__file__).parent
PIECES = [
    *'\n\n\n\n,,,;;\t|""   \r\0\x1a\x1c\x85\ufeff\uffff\u200b\u200d\u0301\ud800:#.-()=@&\'、1é王ßﾞ',
    *["Mia", "Keller", "van", "DUPONT", "Name", "First name", "Last name", "Class", "ID", "role", "teacher"],
    *[
        "Status",
        "sep=",
        "Total",
        "2a",
        "1. ",
        ", ",
        " and ",
        "Jr.",
        "N/A",
        "a@b.c",
        "4.3.2020",
        "x" * 59,
        "Ã©",
    ],
]


def outcome(read, source, **choices):
    """Whether the input was read, having checked what came out."""
    try:
        roster = read(source, **choices)
    except RosterError:
        return False
    assert roster.entries, source
    for entry in roster.entries:
        assert entry.given, source
        assert len(entry.school_id) <= MAX_SCHOOL_ID, source
        for part in (entry.given, entry.family):
            assert len(part) <= MAX_NAME, source
            assert part == " ".join(unicodedata.normalize("NFC", part).split()), source
            assert not any(unicodedata.category(char) in {"Cc", "Cs"} for char in part), source
    return True


def jumble(rng):
    return "".join(rng.choices(PIECES, k=rng.randrange(25)))


def damage(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice([rng.randbytes(1), rng.choice(PIECES).encode(errors="ignore")])
        data[at : at + rng.randrange(8)] = piece
    return bytes(data)


def test_jumbled_text_with_any_choices():
    rng = random.Random(1)
    read = 0
    for _ in range(500):
        columns = {rng.choice(list(Role)): rng.randrange(3) for _ in range(rng.choice([0, 0, 0, 2]))}
        read += outcome(read_pasted, jumble(rng), columns=columns, group=rng.choice([None] * 9 + ["2a"]))
    assert 100 < read < 500


def test_damaged_samples_in_any_encoding():
    rng = random.Random(2)
    samples = [path.read_bytes() for path in sorted((HERE / "samples").glob("*.csv"))]
    read = sum(
        outcome(
            read_roster, damage(rng, rng.choice(samples)), encoding=rng.choice([None] * 50 + [*ENCODINGS])
        )
        for _ in range(200)
    )
    assert 50 < read < 200


@pytest.mark.parametrize("name", ["class.xls", "class.ods", "school.xlsx"])
def test_damaged_workbooks(name):
    """Stray bytes at the end do no harm, and a file that is cut short is called damaged."""
    data = (HERE / "workbooks" / name).read_bytes()
    assert [entry.full for entry in read_roster(data + b"\r\n").entries] == ["Mia Keller", "José Núñez"]
    with pytest.raises(RosterError) as caught:
        read_roster(data[: len(data) // 2])
    assert caught.value.cause is Cause.DAMAGED
