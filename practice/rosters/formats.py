"""Tells a file's kind from its content, because school systems name anything .xls or .csv."""

import re

from .values import Cause, RosterError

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
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"')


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
