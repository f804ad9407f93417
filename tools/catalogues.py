"""Brings the translation catalogues up to date with the source: python -m tools.catalogues [de] [nl]"""

import sys
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import extract, mofile, pofile
from babel.messages.catalog import Catalog
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "practice/locale"
SOURCES = ("practice/**/*.py", "sheepnights/**/*.py", "templates/**/*.*")
KEYWORDS = extract.DEFAULT_KEYWORDS | {
    f"{name}_{variant}": extract.DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for variant in ("lazy", "noop")
}


class Undated(Catalog):
    """Without dates and tool versions, so that the same strings always give the same files."""

    @property
    def mime_headers(self):
        return [
            ("Language", str(self.locale)),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Plural-Forms", self.plural_forms),
        ]


def po_path(language):
    return LOCALE / language / "LC_MESSAGES/django.po"


def strings_in(path):
    """(line, id or pair of ids, comments, context) for each string that is marked for translation."""
    code = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        # What Django makes of a template is Python only once it has lost its indentation.
        code = "\n".join(line.strip() for line in templatize(code, origin=str(path)).splitlines())
    if "gettext" in code or "_(" in code:
        yield from extract.extract("python", BytesIO(code.encode()), KEYWORDS, ["Translators:"])


@cache
def source_strings():
    paths = sorted(path.relative_to(ROOT).as_posix() for pattern in SOURCES for path in ROOT.glob(pattern))
    return [(path, *found) for path in paths for found in strings_in(ROOT / path)]


def read(language):
    with po_path(language).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def updated(language):
    """The source's strings in the source's order, each with the translation that it already has."""
    old = read(language) if po_path(language).exists() else Catalog()
    new = Undated(
        language, header_comment="# Model-written, and not reviewed by a native speaker.", fuzzy=False
    )
    for path, _line, ids, comments, context in source_strings():
        new.add(ids, locations=[(path, None)], auto_comments=comments, context=context)
    for message in filter(lambda message: message.id, new):
        was = old.get(message.id, message.context)
        if was and was.id == message.id and not was.fuzzy:
            message.string, message.user_comments = was.string, was.user_comments
        else:
            message.string = ("",) * new.num_plurals if message.pluralizable else ""
    return new


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def untranslated(catalogue):
    return [message for message in catalogue if message.id and not all(forms(message.string))]


def compiled(catalogue):
    file = BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def write(language, catalogue):
    path = po_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def main(languages):
    for language in languages or sorted(path.name for path in LOCALE.iterdir()):
        catalogue = updated(language)
        write(language, catalogue)
        missing = untranslated(catalogue)
        print(f"{po_path(language).relative_to(ROOT)}: {len(catalogue)} strings, {len(missing)} untranslated")
        for message in missing[:20]:
            print(f"  {forms(message.id)[0]}")


if __name__ == "__main__":
    main(sys.argv[1:])
