"""What the class list reader found, in words. The preview and the command share them."""

from django.utils.formats import number_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice import rosters
from practice.rosters import Cause, Column, Doubt, Guess, Reason, Role, RosterError

CAUSES = {
    Cause.EMPTY: _("The list is empty. Paste some names or choose a file."),
    Cause.TOO_LARGE: _("The list is larger than %(megabytes)s MB. Export only your class, and try again."),
    Cause.TOO_MANY_ROWS: _("The list has more than %(rows)s rows. Export only your class, and try again."),
    Cause.TOO_MANY_COLUMNS: _("The list has more than %(columns)s columns. Keep only the names."),
    Cause.WORKBOOK_TOO_LARGE: _(
        "The spreadsheet is too large once unpacked. Copy the names out of it and paste them."
    ),
    Cause.PDF: _("This is a PDF file. Copy the names out of it and paste them."),
    Cause.IMAGE: _("This is a picture. Type the names, or choose a spreadsheet."),
    Cause.DOCUMENT: _("This is a document, not a spreadsheet. Copy the names out of it and paste them."),
    Cause.ARCHIVE: _("This is an archive of files. Unpack it and choose the list inside."),
    Cause.BINARY: _(
        "This file is not a spreadsheet, or text in a known encoding. If it is text, choose its encoding."
    ),
    Cause.PASSWORD: _("The spreadsheet has a password. Save a copy without one, or paste the names."),
    Cause.DAMAGED: _("The spreadsheet is damaged. Save it again, or paste the names."),
    Cause.WRONG_ENCODING: _("The text is not in the encoding %(value)s. Choose another encoding."),
    Cause.UNCLOSED_QUOTE: _("A quotation mark opens and never closes. Remove it, or add the closing one."),
    Cause.NAME_TOO_LONG: _(
        "A name is longer than %(name)s characters. Put each child on a line of their own."
    ),
    Cause.ID_TOO_LONG: _("A school id is longer than %(id)s characters."),
    Cause.NO_NAME_COLUMN: _("No column seems to hold names. Choose the one that does."),
    Cause.NO_NAMES: _("No children’s names were found."),
    Cause.UNKNOWN_ENCODING: _("“%(value)s” is not one of the encodings that can be read."),
    Cause.UNKNOWN_COLUMN: _("The list has no column %(value)s."),
    Cause.UNKNOWN_GROUP: _("The list has no class called “%(value)s”."),
    Cause.UNKNOWN_SHEET: _("The file has no sheet called “%(value)s”."),
}
DOUBTS = {
    Doubt.ENCODING: _("Is “%(value)s” spelt right? If not, choose another encoding."),
    Doubt.COLUMNS: _("The columns were guessed. If “%(value)s” is not a child’s name, choose other columns."),
    Doubt.NAME_ORDER: _("Does “%(value)s” have the first name first? If not, choose other columns."),
    Doubt.ONE_LINE: _(
        "“%(value)s” was read as several children. For one child, write the first name first, with no comma."
    ),
    Doubt.SEVERAL_CLASSES: _("The list has several classes. Choose yours, or all of them will be added."),
    Doubt.SEVERAL_SHEETS: _("The file has several sheets. “%(value)s” was read."),
    Doubt.SHARED_ID: _("Different children have the school id %(value)s, so it will not be kept."),
    Doubt.NO_GIVEN_NAME: _("“%(value)s” has no first name, so the family name stands in for it."),
    Doubt.REPEATED_NAME: _("“%(value)s” is in the list more than once. Each row counts as a child."),
    Doubt.MAYBE_ADULTS: _(
        "The list does not say who is a pupil, so teachers and parents may be among these names."
    ),
}
REASONS = {
    Reason.TITLE: _("a title"),
    Reason.HEADER: _("column headings"),
    Reason.SUMMARY: _("a total or a footer"),
    Reason.NOT_A_PUPIL: _("not a pupil"),
    Reason.INACTIVE: _("not active"),
    Reason.OTHER_CLASS: _("in another class"),
    Reason.REPEATED: _("listed twice"),
    Reason.NO_NAME: _("no name"),
}
# The roles that a teacher can give to a column.
ROLES = {
    Role.GIVEN: _("First name"),
    Role.FAMILY: _("Family name"),
    Role.FULL: _("Whole name, as in Mia Keller"),
    Role.FULL_FAMILY_FIRST: _("Whole name, as in Keller Mia"),
    Role.INFIX: _("Words before the family name, as in van der"),
    Role.SECOND_FAMILY: _("Second family name"),
    Role.SCHOOL_ID: _("School id"),
    Role.GROUP: _("Class"),
    Role.MATHS_GROUP: _("Maths group"),
}
# A teacher knows the list's language, and not its code page.
SCRIPTS = {
    ("windows-1252", "macintosh", "cp850", "iso-8859-15"): _("Western European"),
    ("windows-1250", "iso-8859-2"): _("Central European"),
    ("windows-1251",): _("Cyrillic"),
    ("windows-1253",): _("Greek"),
    ("windows-1254",): _("Turkish"),
    ("windows-1255",): _("Hebrew"),
    ("windows-1256",): _("Arabic"),
    ("windows-1257",): _("Baltic"),
    ("windows-1258",): _("Vietnamese"),
    ("cp874",): _("Thai"),
    ("cp932",): _("Japanese"),
    ("gb18030", "big5"): _("Chinese"),
    ("cp949",): _("Korean"),
}


def trouble(error: RosterError) -> str:
    limits = {
        "megabytes": rosters.MAX_BYTES // 2**20,
        "rows": number_format(rosters.MAX_ROWS, force_grouping=True),
        "columns": number_format(rosters.MAX_COLUMNS, force_grouping=True),
        "name": rosters.MAX_NAME,
        "id": rosters.MAX_SCHOOL_ID,
    }
    return in_row(error.row, str(CAUSES[error.cause]) % {"value": error.value[:80], **limits})


def doubt(guess: Guess) -> str:
    return in_row(guess.row, str(DOUBTS[guess.doubt]) % {"value": guess.value})


def in_row(row: int | None, text: str) -> str:
    return gettext("Row %(row)d: %(text)s") % {"row": row, "text": text} if row else text


def column_name(column: Column) -> str:
    return column.header[:40] or gettext("Column %(number)d") % {"number": column.index + 1}


def encoding_name(codec: str) -> str:
    script = next((name for codecs, name in SCRIPTS.items() if codec in codecs), "Unicode")
    return f"{script} ({codec})"
