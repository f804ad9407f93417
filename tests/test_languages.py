"""The catalogues against the source. `python -m tools.catalogues` brings them up to date."""

import gettext
import re
from collections import Counter
from functools import cache
from io import BytesIO

import pytest
from django.conf import settings
from django.template.base import Lexer, TokenType

from tests.wording import Page, has_words
from tools import catalogues
from tools.catalogues import ROOT, forms

LANGUAGES = [code for code, _name in settings.LANGUAGES if code != "en"]
UPDATE = "run python -m tools.catalogues, translate what it lists, and run it again"
read = cache(catalogues.read)
each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_a_catalogue_holds_the_strings_of_the_source_and_no_others(language):
    wanted = {(ids, context) for _path, _line, ids, _comments, context in catalogues.source_strings()}
    held = {(message.id, message.context) for message in read(language) if message.id}
    assert {path.split("/")[0] for path, *_ in catalogues.source_strings()} >= {"practice", "templates"}
    assert held == wanted, UPDATE
    assert not read(language).obsolete


@each_language
def test_every_string_is_translated(language):
    assert [message.id for message in catalogues.untranslated(read(language))] == [], UPDATE
    assert [message.id for message in read(language) if message.fuzzy] == []


def fixed_parts(text):
    """What a translation must keep. A stray per cent sign counts, as it would break formatting."""
    text = text.replace("%%", "")
    return set(re.findall(r"%(?:\(\w+\)\w)?", text)), Counter(re.findall(r"<[^>]*>?|&\w+;", text))


def keeps_its_parts(english, translated, *, singular=False):
    (wanted, markup), (found, found_markup) = fixed_parts(english), fixed_parts(translated)
    # A voice reads "1 Karte" as "eins Karte", so a singular may spell its number out.
    spared = {"%(count)d", "%(count)s"} if singular else set()
    return wanted - spared <= found <= wanted and markup == found_markup


@each_language
def test_a_translation_keeps_its_placeholders_and_markup(language):
    faults = [
        translated
        for message in read(language)
        if message.id
        for form, (english, translated) in enumerate(
            zip(forms(message.id), forms(message.string), strict=True)
        )
        if translated
        and not keeps_its_parts(english, translated, singular=message.pluralizable and form == 0)
    ]
    assert faults == []


@pytest.mark.parametrize(
    "translated", ["<b>%(n)d</b>", "<b>%(m)s</b>", "<b>%(n)s", "<b>%(n)s</b> %", "<b></b>"]
)
def test_a_damaged_translation_is_noticed(translated):
    assert keeps_its_parts("<b>%(n)s</b>%%", "<b>%(n)s</b> %%")
    assert not keeps_its_parts("<b>%(n)s</b>%%", translated)


@each_language
@pytest.mark.parametrize("sign", '"{}')
def test_no_translation_can_end_an_attribute_or_open_a_place(language, sign):
    # A template's own strings are safe to Django. Many stand in aria-label="...", and some meet format_html.
    assert [
        text for message in read(language) if message.id for text in forms(message.string) if sign in text
    ] == []


@each_language
def test_the_compiled_catalogue_is_fresh(language):
    def entries(data):
        return gettext.GNUTranslations(BytesIO(data))._catalog | {"": ""}

    stored = catalogues.po_path(language).with_suffix(".mo").read_bytes()
    assert entries(stored) == entries(catalogues.compiled(read(language))), UPDATE


def unmarked_text(template):
    """The words that a template shows by itself, outside any translation tag."""
    template = re.sub(r"{% (blocktranslate|comment)\b.*?{% end\1 %}", " ", template, flags=re.DOTALL)
    template = re.sub(r"{% block \w+_class %}.*?{% endblock %}", " ", template)
    kept = (token.contents for token in Lexer(template).tokenize() if token.token_type is TokenType.TEXT)
    return [text for text in Page(" ".join(kept)).texts if has_words(text)]


def test_no_template_shows_words_that_are_not_marked_for_translation():
    templates = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("templates/**/*.*")}
    assert templates
    for name in ("frame", "piles", "seat"):  # their tags fill the places in single braces
        path = ROOT / f"templates/sheepless/{name}.html"
        templates[path] = re.sub(r"(?<!{){\w+}", " ", templates[path])
    assert {path.name: found for path, text in templates.items() if (found := unmarked_text(text))} == {}


def test_unmarked_words_are_found_in_text_and_in_attributes():
    template = """<p class="note" title="Tip">{% translate "Yes" %} or {{ no }}</p><img alt="A sheep">
        {% blocktranslate count n=n %}One{% plural %}{{ n }} more{% endblocktranslate %}
        <input placeholder="Name"><a aria-label="{% if x %}Back{% endif %}">3 + 4</a>"""
    assert unmarked_text(template) == ["Tip", "or", "A sheep", "Name", "Back"]
