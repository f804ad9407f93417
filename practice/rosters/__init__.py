"""Class lists: bytes or pasted text in, names out."""

from .files import ENCODINGS
from .reading import read_pasted, read_roster
from .values import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_NAME,
    MAX_ROWS,
    MAX_SCHOOL_ID,
    Cause,
    Column,
    Doubt,
    Entry,
    Guess,
    LeftOut,
    ListedClass,
    Reason,
    Role,
    Roster,
    RosterError,
)

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_COLUMNS",
    "MAX_NAME",
    "MAX_ROWS",
    "MAX_SCHOOL_ID",
    "Cause",
    "Column",
    "Doubt",
    "Entry",
    "Guess",
    "LeftOut",
    "ListedClass",
    "Reason",
    "Role",
    "Roster",
    "RosterError",
    "read_pasted",
    "read_roster",
]
