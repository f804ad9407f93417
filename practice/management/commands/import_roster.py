import io
import sys
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone

from practice import rosters
from practice.models.classes import Classroom
from practice.rosters import Cause, Doubt, Role, Roster, RosterError
from practice.services import groups, roster, signin
from practice.web.classes import roster_words as words

ENCODING_HINT = f"--encoding takes {', '.join(rosters.ENCODINGS)}."


def column(text: str) -> tuple[Role, int]:
    role, _, number = text.partition("=")
    if role not in list(Role) or not number.isdecimal() or int(number) < 1:
        raise ArgumentTypeError(f"write ROLE=NUMBER, counting from 1, where ROLE is one of {', '.join(Role)}")
    return Role(role), int(number) - 1


class Command(BaseCommand):
    help = "Adds the new children in a class list to a class, and prints their names, one a line."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a CSV, TSV, text, XLSX, XLS or ODS file, or - for standard input")
        parser.add_argument("--into", metavar="CODE", help="the code of the class to add the children to")
        parser.add_argument("--dry-run", action="store_true", help="print the children and add nobody")
        parser.add_argument("--group", help="the class to take from a whole-school file")
        parser.add_argument("--sheet", help="the sheet to read")
        parser.add_argument("--encoding", help=f"one of {', '.join(rosters.ENCODINGS)}")
        parser.add_argument("--column", type=column, action="append", default=[], metavar="ROLE=NUMBER")

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["dry_run"] and not options["into"]:
            raise CommandError("Give the class's code with --into, or use --dry-run.")
        read = self.read(options)
        self.remark_on(read)
        names = [entry.full for entry in read.entries]
        if options["into"]:
            names = self.add(read, self.find_class(options["into"]), options)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, so that no name is lost
        for name in names:
            self.stdout.write(name)

    def read(self, options: dict[str, Any]) -> Roster:
        try:
            with sys.stdin.buffer if options["file"] == "-" else Path(options["file"]).open("rb") as file:
                data = file.read(rosters.MAX_BYTES + 1)
            choices = {name: options[name] for name in ("encoding", "group", "sheet")}
            return rosters.read_roster(data, columns=dict(options["column"]) or None, **choices)
        except OSError as error:
            raise CommandError(f"Cannot read {options['file']}: {error.strerror}.") from None
        except RosterError as error:
            hint = f" {ENCODING_HINT}" if error.cause in {Cause.WRONG_ENCODING, Cause.BINARY} else ""
            raise CommandError(words.trouble(error) + hint) from None

    def remark_on(self, read: Roster) -> None:
        for guess in read.warnings:
            self.say(words.doubt(guess) + f" {ENCODING_HINT}" * (guess.doubt is Doubt.ENCODING))
        if len(read.groups) > 1 and not read.group:
            self.say(f"Classes for --group: {', '.join(group.name for group in read.groups)}")
        for row in read.left_out:
            self.say(words.in_row(row.row, f"left out ({words.REASONS[row.reason]}) {row.text}".strip()))
        if unused := [words.column_name(c) for c in read.columns if not c.role and not c.stands_in_for]:
            self.say(f"Columns left out: {', '.join(unused)}")

    def find_class(self, code: str) -> Classroom:
        try:
            classroom = signin.class_with_code(code)
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database ({error}). Has the site been started?") from None
        if classroom is None:
            raise CommandError(f"No open class has the code {code}.")
        return classroom

    def add(self, read: Roster, classroom: Classroom, options: dict[str, Any]) -> list[str]:
        lines = roster.plan(classroom, read.entries)
        for line in lines:
            if line.membership and not line.is_sure:
                told = f"{line.entry.full} is taken to be {line.membership.child.full_name}."
                self.say(words.in_row(line.entry.row, f"{told} To choose otherwise, use Add children."))
            elif line.resembles:
                told = f"{line.entry.full} counts as new, though {line.resembles.child.full_name} has left."
                self.say(words.in_row(line.entry.row, told))
        if unlisted := roster.unlisted(classroom, lines):
            self.say(f"In the class, but not listed: {', '.join(row.child.full_name for row in unlisted)}")
        if options["dry_run"]:
            names = [line.entry.full for line in lines if line.is_new]
        elif len(read.groups) > 1 and not read.group:
            raise CommandError("Nobody was added. Choose one class with --group.")
        else:
            try:
                names = [child.full_name for child in roster.add(classroom, read.entries, now=timezone.now())]
            except groups.TooManyGroups:
                raise CommandError(f"A class can have {groups.MOST_IN_A_CLASS} groups at most.") from None
            except roster.ClassFull:
                raise CommandError(f"A class can hold {roster.MOST_IN_A_CLASS} children at most.") from None
        done = "Would add" if options["dry_run"] else "Added"
        self.say(f"{done} {len(names)} to {classroom.name}; {len(read.entries) - len(names)} known already.")
        return names

    def say(self, text: str) -> None:
        self.stderr.write(text, style_func=str)
