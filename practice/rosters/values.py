"""What reading a class list gives back. The web layer words the enums."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 5_000
MAX_COLUMNS = 1_000
MAX_NAME = 60
MAX_SCHOOL_ID = 64


class Role(StrEnum):
    """What a column is read as."""

    GIVEN = auto()
    INFIX = auto()  # the Dutch "van der"
    FAMILY = auto()
    SECOND_FAMILY = auto()  # the Spanish second surname
    FULL = auto()  # "Mia Keller" or "Keller, Mia"
    FULL_FAMILY_FIRST = auto()  # "Keller Mia"
    SCHOOL_ID = auto()
    GROUP = auto()  # the class
    MATHS_GROUP = auto()  # a group within the class
    USER_TYPE = auto()  # pupil, teacher or parent
    STATUS = auto()  # active or not


class Reason(StrEnum):
    """Why a row is not a child. Blank rows are dropped without a word."""

    TITLE = auto()  # above the header, or a heading within the list
    HEADER = auto()  # the header again, as on each page of a report, or one that was only guessed
    SUMMARY = auto()  # totals, averages, points and footers
    NOT_A_PUPIL = auto()  # a teacher, an administrator, a parent or a test account
    INACTIVE = auto()
    OTHER_CLASS = auto()
    REPEATED = auto()  # the same id and name as an earlier row
    NO_NAME = auto()


class Doubt(StrEnum):
    """A guess that the teacher should check in the preview."""

    ENCODING = auto()  # the encoding was guessed; the value is a name to check
    COLUMNS = auto()  # no header said which column is which; the value is the first name read
    NAME_ORDER = auto()  # the family name may come first, or may not; the value is a name as read
    ONE_LINE = auto()  # a line such as "Mia, Noah" was read as several children, but may be one
    SEVERAL_CLASSES = auto()  # no class was chosen, so all of them are listed
    SEVERAL_SHEETS = auto()  # no sheet was chosen; the value is the one that was read
    SHARED_ID = auto()  # two different names have this id, so neither keeps it
    NO_GIVEN_NAME = auto()  # the family name, which is the value, stands in for it
    REPEATED_NAME = auto()  # an earlier row has this name too, and no ids tell them apart
    MAYBE_ADULTS = auto()  # a school system's list of all its users, which does not say who is a pupil


class Cause(StrEnum):
    """Why nothing could be read."""

    EMPTY = auto()
    TOO_LARGE = auto()  # over MAX_BYTES
    TOO_MANY_ROWS = auto()  # over MAX_ROWS
    TOO_MANY_COLUMNS = auto()  # over MAX_COLUMNS
    WORKBOOK_TOO_LARGE = auto()  # unpacks to far more, has a far-off cell, or ran out of memory or time
    PDF = auto()
    IMAGE = auto()
    DOCUMENT = auto()  # Word, Pages, Numbers, RTF, slides, a web page without a table, XML or JSON
    ARCHIVE = auto()  # a zip of other files
    BINARY = auto()  # or text in an encoding that has to be chosen
    PASSWORD = auto()  # the workbook is locked
    DAMAGED = auto()  # a workbook that will not open
    WRONG_ENCODING = auto()  # the text does not fit the encoding, which is the value
    UNCLOSED_QUOTE = auto()
    NAME_TOO_LONG = auto()  # a given or family name over MAX_NAME
    ID_TOO_LONG = auto()  # over MAX_SCHOOL_ID
    NO_NAME_COLUMN = auto()  # the error's `columns` lets the teacher choose
    NO_NAMES = auto()  # every row was left out
    UNKNOWN_ENCODING = auto()  # this and the next three: a choice that is not on offer, as the value
    UNKNOWN_COLUMN = auto()
    UNKNOWN_GROUP = auto()
    UNKNOWN_SHEET = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    """One child. `given` is never empty; the other texts may be."""

    given: str
    family: str
    school_id: str
    row: int  # from 1, as a spreadsheet or an editor numbers it
    maths_group: str = ""

    @property
    def full(self) -> str:
        return f"{self.given} {self.family}".strip()


@dataclass(frozen=True, slots=True)
class LeftOut:
    row: int
    reason: Reason
    text: str  # the row's name or title, never its other cells
    entry: Entry | None = field(default=None, compare=False)  # the child, should the teacher say it is one


@dataclass(frozen=True, slots=True)
class Column:
    index: int  # from 0
    header: str  # empty without a header row
    role: Role | None  # None when left out
    example: str  # the first value, for name columns only: others may hold passwords
    stands_in_for: Role | None = None  # read only where that role's own column is blank


@dataclass(frozen=True, slots=True)
class ListedClass:
    """A class named in the file, and how many children it has."""

    name: str
    size: int


@dataclass(frozen=True, slots=True)
class Guess:
    doubt: Doubt
    row: int | None = None
    value: str = ""


@dataclass(frozen=True, slots=True)
class Roster:
    entries: tuple[Entry, ...]  # in the file's order, and never empty
    left_out: tuple[LeftOut, ...]
    columns: tuple[Column, ...]
    groups: tuple[ListedClass, ...]
    warnings: tuple[Guess, ...]
    group: str | None = None
    encoding: str | None = None  # None for workbooks and pasted text
    encodings: tuple[str, ...] = ()  # the choices
    sheet: str | None = None
    sheets: tuple[str, ...] = ()  # the visible sheets that hold anything


class RosterError(Exception):
    """The only exception that reading a class list raises."""

    def __init__(
        self,
        cause: Cause,
        row: int | None = None,
        value: str = "",
        columns: tuple[Column, ...] = (),
        left_out: tuple[LeftOut, ...] = (),
    ) -> None:
        super().__init__(cause, row, value)
        self.cause = cause
        self.row = row
        self.value = value
        self.columns = columns
        self.left_out = left_out  # where no child was found, so that one can be ticked back in
