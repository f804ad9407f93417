"""Bytes to text. Statistical detectors garble short lists, so the order is fixed and the rest is a choice."""

import codecs
import re
from dataclasses import dataclass

from .values import Cause, RosterError

_LEGACY = (
    "windows-1252", "macintosh", "cp850", "iso-8859-15", "windows-1250", "iso-8859-2", "windows-1251",
    "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258",
    "cp874", "cp932", "gb18030", "big5", "cp949",
)  # fmt: skip
ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", *_LEGACY)

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_SAMPLE = 4096


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    encoding: str
    guessed: bool = False


def decode(data: bytes, encoding: str | None) -> Decoded:
    chosen = _on_offer(encoding, data) if encoding else _evident(data)
    decoded = Decoded(_strictly(data, chosen), chosen) if chosen else _guess(data)
    sample = decoded.text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise (
            RosterError(Cause.WRONG_ENCODING, value=decoded.encoding)
            if encoding
            else RosterError(Cause.BINARY)
        )
    return Decoded(decoded.text.lstrip("\ufeff"), decoded.encoding, decoded.guessed)


def choices(data: bytes, used: str) -> tuple[str, ...]:
    """The encodings worth offering for this file."""
    evident = _evident(data)
    candidates = [evident] if evident else ["utf-8", *_LEGACY]
    return tuple(name for name in ENCODINGS if name == used or (name in candidates and _fits(data, name)))


def _on_offer(encoding: str, data: bytes) -> str:
    """Accepts other spellings, such as cp1252 and latin-1, for the command line."""
    try:
        codec = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        codec = ""
    aliases = {codecs.lookup(name).name: name for name in ENCODINGS}
    aliases |= {"utf-8-sig": "utf-8", "iso8859-1": "windows-1252"}
    aliases["utf-16"] = "utf-16-be" if _evident(data) == "utf-16-be" else "utf-16-le"
    if codec not in aliases:
        raise RosterError(Cause.UNKNOWN_ENCODING, value=encoding)
    return aliases[codec]


def _evident(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as zeros in every second place.
    sample = data[:_SAMPLE].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(1, len(sample) // 20, 10 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _guess(data: bytes) -> Decoded:
    if _fits(data, "utf-8"):
        return Decoded(data.decode(), "utf-8")
    # Windows-1252 has five unused bytes, which on old Macs are letters such as ç and è.
    encoding = "windows-1252" if _fits(data, "windows-1252") else "macintosh"
    return Decoded(data.decode(encoding), encoding, guessed=True)


def _fits(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        row = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RosterError(Cause.WRONG_ENCODING, row, encoding) from None
