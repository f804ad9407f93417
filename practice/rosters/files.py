"""A file's kind and its text. The content decides, because school systems name anything .xls or .csv."""

import codecs
import re
from dataclasses import dataclass

from .values import Cause, RosterError

ENCODINGS = (
    "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be",
    "windows-1252", "macintosh", "cp850", "iso-8859-15", "windows-1250", "iso-8859-2", "windows-1251",
    "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258",
    "cp874", "cp932", "gb18030", "big5", "cp949",
)  # fmt: skip
_BY_CODEC = {codecs.lookup(name).name: name for name in (*ENCODINGS, "utf-16", "utf-32")}
_BY_CODEC |= {"utf-8-sig": "utf-8", "iso8859-1": "windows-1252"}
_FTFY_NAMES = {"utf-8-variants": "utf-8", "macroman": "macintosh", "sloppy-windows-1252": "windows-1252"}

_ZIP = b"PK\x03\x04"
_OFFICE_97 = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_REFUSED = {
    Cause.PDF: rb"\s*%PDF-",
    Cause.IMAGE: rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}"
    rb"|.{4}ftyp(?:hei|mif1|avif)|<svg",
    Cause.DOCUMENT: rb"\{\\rtf",
    Cause.ARCHIVE: rb"\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a|PK\x05\x06",
}
_MARKUP = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|style|div|table|workbook)", re.I)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1b]")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"')


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    encoding: str
    guessed: bool = False


def decode(data: bytes, encoding: str | None) -> Decoded:
    """The text in the encoding that the teacher chose, or else in the one that ftfy takes it for."""
    from ftfy import guess_bytes  # here, so that an idle server does not hold it

    chosen = encoding and _name_on_offer(encoding)
    try:
        text, used = (data.decode(chosen), chosen) if chosen else guess_bytes(data)
    except UnicodeDecodeError as error:
        row = data.count(b"\n", 0, error.start) + 1
        raise RosterError(Cause.WRONG_ENCODING, row, chosen or error.encoding) from None
    name = _FTFY_NAMES.get(used, used)
    return Decoded(text.lstrip("\ufeff"), name, guessed=not chosen and not name.startswith("utf"))


def _name_on_offer(encoding: str) -> str:
    try:
        return _BY_CODEC[codecs.lookup(encoding).name]
    except (LookupError, ValueError):
        raise RosterError(Cause.UNKNOWN_ENCODING, value=encoding) from None


def is_workbook(data: bytes) -> bool:
    """Whether the file is in a container that workbooks use. What is inside is for the worker to see."""
    return data.startswith((_ZIP, _OFFICE_97))


def is_markup(text: str) -> bool:
    return bool(_MARKUP.match(text[:1000]))


def refuse_other_formats(data: bytes) -> None:
    for cause, signature in _REFUSED.items():
        if re.match(signature, data[:100], re.DOTALL):
            raise RosterError(cause)


def refuse_json(text: str) -> None:
    if _JSON.match(text[:1000]):
        raise RosterError(Cause.DOCUMENT)


def refuse_binary(text: str) -> None:
    """A list may have a stray control character, but not many, and not beside zeros."""
    sample = text[:4096]
    if len(_CONTROL.findall(sample)) > (0 if "\0" in sample else 2 + len(sample) // 50):
        raise RosterError(Cause.BINARY)
