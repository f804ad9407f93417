import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from practice.models.people import Child

ROOT = Path(__file__).parents[2]
SCHOOL = "First name,Last name,Class\nMia,Keller,1a\nBen,Roth,1a\nCleo,Lang,2b\n"


@pytest.fixture
def run(tmp_path, capsys):
    def running(text, *args):
        (tmp_path / "list.csv").write_text(text)
        call_command("import_roster", tmp_path / "list.csv", *args)
        return capsys.readouterr().out.splitlines()

    return running


def test_a_dry_run_needs_no_database_and_prints_only_names_in_utf8(tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO", "DATABASE"))}
    env |= {"SHEEPNIGHTS_DATA_DIR": str(tmp_path), "PYTHONIOENCODING": "ascii"}
    command = ["-m", "sheepnights", "import_roster", "--dry-run", "tests/rosters/samples/excel-german.csv"]
    done = subprocess.run([sys.executable, *command], cwd=ROOT, env=env, capture_output=True, check=True)
    assert done.stdout.decode().splitlines() == ["Jörg Weiß", "Zoë Müller"]


def test_it_adds_only_the_new_children_of_the_chosen_class(run, classroom, child):
    into = ("--into", classroom.spaced_code.lower(), "--group", "1a")
    assert run(SCHOOL, *into, "--dry-run") == ["Ben Roth"]
    assert Child.objects.count() == 1
    assert run(SCHOOL, *into) == ["Ben Roth"]
    assert run(SCHOOL, *into) == []
    assert classroom.memberships.count() == 2


def test_columns_count_from_one(run):
    assert run("Keller Mia\n", "--dry-run", "--column", "full_family_first=1") == ["Mia Keller"]


@pytest.mark.parametrize(
    ("text", "args", "said"),
    [
        (SCHOOL, [], "--into"),
        (SCHOOL, ["--into", "NOPE"], "No open class"),
        (SCHOOL, ["--into", "{code}"], "Choose one class with --group"),
        (SCHOOL, ["--dry-run", "--column", "shoe=1"], "ROLE=NUMBER"),
        (f"Mia\n{'x' * 61}", ["--into", "{code}"], "Row 2: A name is longer"),
    ],
)
def test_a_refusal_says_why_and_adds_nobody(run, classroom, text, args, said):
    with pytest.raises(CommandError, match=said):
        run(text, *(arg.format(code=classroom.code) for arg in args))
    assert not Child.objects.exists()


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*gone\.csv"):
        call_command("import_roster", tmp_path / "gone.csv", "--dry-run")


def test_it_names_unsure_pairings_and_children_who_are_not_listed(tmp_path, capsys, classroom, child):
    for text, said in [("Mia Keller", "Row 1: Mia Keller is taken to be Mia."), ("Ben", "not listed: Mia")]:
        (tmp_path / "list.txt").write_text(text)
        call_command("import_roster", tmp_path / "list.txt", "--into", classroom.code)
        assert said in capsys.readouterr().err


def test_a_file_that_does_not_fit_its_encoding_names_the_option(run):
    with pytest.raises(CommandError, match=r"not in the encoding utf-16-le.*--encoding takes utf-8"):
        run("Mia", "--dry-run", "--encoding", "utf-16-le")
