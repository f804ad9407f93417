from practice.rosters import ENCODINGS, RosterError
from practice.rosters.files import decode


def choices(data: bytes, used: str) -> tuple[str, ...]:
    """The encodings that can decode this file."""
    return tuple(name for name in ENCODINGS if name == used or _fits(data, name))


def _fits(data: bytes, encoding: str) -> bool:
    try:
        decode(data, encoding)
    except RosterError:
        return False
    return True
