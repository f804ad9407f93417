"""Cleaning a name, and telling its given part from its family part."""

import re
import unicodedata

from .given_names import GIVEN_NAMES

_PARTICLES = frozenset(
    "van von vom zu zur der den de het t ten ter te op in aan uit la le les las los du des del della di da "  # noqa: SIM905
    "das do dos el al bin bint ibn vd v d y".split()
)
# Two capitals are initials, as in "AJ Smith", unless they are one of these.
_SHORT_FAMILY_NAMES = frozenset(
    "LI WU XU HU HE MA LU YU YE SU DU GU NG HO LO KO OH YI LE VU DO LY".split()  # noqa: SIM905
)
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indic spelling
_MARKER = re.compile(
    r"(?:[(#]?\d{1,4}\s?[.):\-–]+(?!\d)\s*|#?\d{1,4}\s+|\(?[a-z][.)]\s+(?=[A-Z])|\[[ xX]?\]\s*"
    r"|[-–—*+>]\s+|[-–—*](?=[^\W\d])|[•◦▪▫■□●○‣⁃·∙☐☑✓✔➢➤→\uf0a7\uf0b7]\s*)(?=\S)"
)
_EMAIL = r"[<(\[]?(?<![\w.+'-])[\w.+'-]+@[\w-]+\.[\w.-]+[>)\]]?"
_DATE = r"\*?\d{1,4}[./-]\s?\d{1,2}[./-]\s?\d{2,4}|\d{1,2}\.?[ -]\w{3,10}\.?[ -]\d{4}"
_NOT_NAME = re.compile(rf"{_EMAIL}|\([^()]*\d[^()]*\)|{_DATE}|\+?\d[\d /-]{{3,}}\d")
_PLACEHOLDER = re.compile(r"#?N/A|n/a|NULL|NaN|#[A-Z/0]+[!?]")
_SUFFIX = re.compile(r",\s*((?:Jr|Sr|Jnr)\.?|II|III|IV)(?=,|$)")
_AFTER_GIVEN = re.compile(r"(.+?)(?: [A-Z]\.?)*( (?:(?:Jr|Sr|Jnr)\.?|II|III|IV))?")


def clean(text: str) -> str:
    """NFC, single spaces, and no control or invisible characters."""
    if not text.isascii():
        from ftfy import fix_encoding  # here, so that an idle server does not hold it

        text = fix_encoding(text)  # "JosÃ©" is UTF-8 that a spreadsheet opened wrongly and saved again
    if not text.isprintable():
        text = "".join(
            char
            for char in text
            if char.isspace()
            or char in _JOINERS
            or unicodedata.category(char) not in {"Cc", "Cf", "Cs", "Co"}
        )
    text = " ".join(unicodedata.normalize("NFC", text).split())
    # Exports wrap a value as ="007" so that spreadsheets leave it alone.
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1].strip()
    return "" if _PLACEHOLDER.fullmatch(text) else text


def words(text: str) -> list[str]:
    """Lower-case words without accents or digits, for looking up."""
    plain = text.casefold()
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return re.findall(r"[^\W\d_]+", plain)


def has_marker(cell: str) -> bool:
    """Whether a list's number or bullet comes first."""
    return bool(_MARKER.match(cell))


def name_in(cell: str) -> str:
    """A cell without its list marker, or any address, date or phone number typed beside the name."""
    text = clean(cell)
    if "@" in text or any(map(str.isdigit, text)):
        text = _NOT_NAME.sub(" ", text).strip()
    for _ in range(2):  # a checklist has a bullet and then a box
        text = text[marker.end() :] if (marker := _MARKER.match(text)) else text
    text = clean(text).strip(" ,;|-–" + _JOINERS)
    return text if any(map(str.isalpha, text)) else ""


def is_particle(text: str) -> bool:
    parts = words(text)
    return bool(parts) and _PARTICLES.issuperset(parts)


def is_common_given(text: str) -> bool:
    return any(word in GIVEN_NAMES for word in words(text)[:1])


def join_suffix(text: str) -> str:
    """Keeps the comma of "King, Jr." from being read as a separator."""
    return _SUFFIX.sub(r" \1", text)


def leading_capitals(name: str) -> int:
    """How many words in capitals come before one that is not: 2 for the French "LE GALL Marie"."""
    parts = name.split()
    count = next((index for index, part in enumerate(parts) if not part.isupper()), 0)
    return count if count and len(" ".join(parts[:count])) > 1 and "." not in parts[0] else 0


def split_name(name: str, *, family_first: bool) -> tuple[str, str]:
    """The given and the family name. A comma means "Family, Given", and capitals mark a family name."""
    name = join_suffix(name)
    if "," in name:
        family, given, *_ = (part.strip() for part in name.split(","))
        if found := _AFTER_GIVEN.fullmatch(given):  # a middle initial goes, and "Jr." joins the family name
            given, family = found[1], family + (found[2] or "")
        return _move_particles(given, family)
    parts = name.split()
    if len(parts) < 2:
        return name, ""
    last = leading_capitals(" ".join(reversed(parts)))
    if last and _is_family_in_capitals(parts[-last:]):
        return _move_particles(" ".join(parts[:-last]), " ".join(parts[-last:]))
    cut = leading_capitals(name)
    shouted_given = is_common_given(parts[0]) and not is_common_given(parts[cut])
    if family_first or (_is_family_in_capitals(parts[:cut]) and not shouted_given):
        if not cut:
            cut = len(parts) - 1
            while cut > 1 and (is_particle(parts[cut]) or is_common_given(parts[cut - 1])):
                cut -= 1
        return _move_particles(" ".join(parts[cut:]), " ".join(parts[:cut]))
    cut = 1
    while cut < len(parts) - 1 and is_common_given(parts[cut]):
        cut += 1
    return " ".join(parts[:cut]), " ".join(parts[cut:])


def _is_family_in_capitals(capitals: list[str]) -> bool:
    letters = re.sub("[-'’]", "", "".join(capitals))
    return letters in _SHORT_FAMILY_NAMES or (len(letters) > 2 and letters.isalpha() and letters != "III")


def _move_particles(given: str, family: str) -> tuple[str, str]:
    """Dutch lists sort Daan van Dijk as "Dijk, Daan van"."""
    parts = given.split()
    while len(parts) > 1 and parts[-1].islower() and is_particle(parts[-1]):
        family = f"{parts.pop()} {family}".strip()
    return " ".join(parts), family
