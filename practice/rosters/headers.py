"""Finding the header row, and what each header means."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from .names import clean, is_common_given, name_in, words
from .not_children import is_user_type, remark
from .rows import TOP_ROWS, ListRow
from .values import Role

# Headers without case, accents, spaces or punctuation. Within a role, the earlier ones are preferred.
_HEADERS = {
    Role.GIVEN: """preferredfirstname preferredforename preferredgivenname preferredname prefname
        preffirstname preferred pref knownas goesby rufname
        roepnaam prenomdusage prenomusuel firstname givenname forename vorname voornaam prenom nombredepila
        primernombre firstnames givennames forenames vornamen voornamen prenoms legalfirstname legalforename
        first given fname christianname namefirst primeironome fornamn fornavn etunimi imie jmeno имя""",
    Role.INFIX: "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tussen tv infix namenszusatz",
    Role.FAMILY: """preferredlastname preferredsurname preferredfamilyname nomdusage lastname familyname
        surname nachname familienname zuname longname langname achternaam familienaam nomdefamille
        nomdenaissance apellidos apellido primerapellido apellidopaterno erapellido legallastname
        legalsurname last family lname namelast lastnames surnames secondname cognome sobrenome apelido
        cognoms efternamn etternavn efternavn sukunimi nazwisko prijmeni soyad soyadı фамилия""",
    Role.SECOND_FAMILY: "segundoapellido apellidomaterno oapellido secondsurname secondlastname",
    Role.FULL: """fullname vollstandigername vollername volledigenaam nomcomplet nombrecompleto nomecompleto
        displayname anzeigename firstandlastname vorundnachname voorenachternaam firstlast""",
    Role.FULL_FAMILY_FIRST: "lastfirst sortablename sortname",
    Role.SCHOOL_ID: """studentid pupilid learnerid childid sisuserid sisid studentnumber pupilnumber
        studentno localid admissionnumber admissionno adno upn schulerid schulernummer schulernr externkey
        externeid leerlingnummer leerlingnr leerlingid stamnummer ine identifianteleve numeroeleve ideleve
        numeronational nia idalumno matricula matricule numerodematricula expediente idnumber idnummer
        numerodidentification numerodeid identifier arborstudentid externalid sourcedid userid databaseid id
        schoolid""",
    Role.GROUP: """class classname klasse klassename klassenname klas stamgroep huidigegroep groep
        groepsnaam libelleclasse classe division clase grupo unidad homeroom reggroup registrationgroup
        registrationform regform reg tutorgroup form formgroup classroom section enrolledin group gruppe
        lerngruppe groupe turma klass klasa curso yeargroup ncyear""",
    Role.MATHS_GROUP: """mathsgroup mathgroup mathsset mathset numeracygroup abilitygroup tablegroup
        mathegruppe mathematikgruppe niveaugruppe fordergruppe rekengroep rekengroepje niveaugroep
        instructiegroep groepje""",
    Role.USER_TYPE: "role roles usertype rolle benutzertyp rol profil perfil accounttype type",
    Role.STATUS: """status statut estado enrollmentstatus enrolmentstatus active isactive enabled
        enableduser aktiv actief actif activo inactive suspended archived disabled""",
}
_MEANINGS = {key: (role, rank) for role, keys in _HEADERS.items() for rank, key in enumerate(keys.split())}
# Alone, these hold the whole name. Beside a given or a family name, they hold the other part.
_JUST_NAME = re.compile("names?|namen|naam|noms?|nombres?|nome|navn|namn|nimi|legalname")
_PUPIL = (
    "(?:students?|pupils?|learners?|children|childs?|kind(?:er|eren|es)?|schuler(?:in|innen|s)?|"
    "leerling(?:en)?|eleves?|enfants?|alumn(?:oa|[oa]s?)|estudiantes?)"
)
_OWNER = re.compile(f"^{_PUPIL}|(?:of|ofthe|des|der|del|dela|de|van|vande|vanhet)?{_PUPIL}$")
_ADULT = re.compile("parent|guardian|contact|mother|father|teacher|eltern|ouder|responsable|tutor(?!group)")
_ALSO_FAMILY_NAMES = {"child", "childs", "kind", "kinder", "schuler", "last", "given", "pref"}
_PRIVATE = re.compile(
    "(?:e?mail|courriel|correo|username|benutzername|gebruikersnaam|usuario|login|passwor[dt]|kennwort|"
    "wachtwoord|motdepasse|contrasena|dateofbirth|birth|geburts|geboorte|datedenaissance|fechadenacimiento|"
    "gender|geschlecht|geslacht|phone|telefon).*|dob|sex[eo]?"
)
_AND = re.compile("and|und|en|et|y|e")
NAME_ROLES = frozenset(
    {Role.GIVEN, Role.INFIX, Role.FAMILY, Role.SECOND_FAMILY, Role.FULL, Role.FULL_FAMILY_FIRST}
)
JUST_NAME_RANK = 100
_PUPIL_RANK = 101


def key(header: str) -> str:
    return "".join(words(header))


@lru_cache(maxsize=4096)
def meaning(header: str) -> tuple[Role, int] | None:
    """A header's role and its rank among that role's headers."""
    header = unicodedata.normalize("NFKC", clean(header))
    if len(header) > 80 or _ADULT.search(key(header)):
        return None
    if re.search(r"\d", header):
        if re.fullmatch("(?:[oº]|do)?apellido", key(header)) and "2" in header:
            return Role.SECOND_FAMILY, 0
        if not re.fullmatch(r"\D*1\D*", header) or not re.search("apellido|prenom", key(header)):
            return None  # "Class 2a" is a title, and "Student 1" a child
        header = re.sub("1[ºo]?", "", header)
    # Kolibri translates its headers, but keeps a fixed word in brackets.
    for text in (header, *re.findall(r"\(([A-Z_]+)\)", header), re.sub(r"[(\[].*?[)\]]", "", header)):
        if found := _simple(key(text)) or _both_parts(words(text)):
            return found
    return None


def _simple(text: str) -> tuple[Role, int] | None:
    for candidate in (text, _OWNER.sub("", text)):
        if candidate in _MEANINGS:
            return _MEANINGS[candidate]
        if _JUST_NAME.fullmatch(candidate):
            return Role.FULL, JUST_NAME_RANK
    return (Role.FULL, _PUPIL_RANK) if re.fullmatch(f"{_PUPIL}(?:(?:und)?{_PUPIL})?", text) else None


def _both_parts(parts: list[str]) -> tuple[Role, int] | None:
    """Headers such as "Name, Vorname" and "Nombre y apellidos", which also give the order."""
    parts = [part for part in parts if not _AND.fullmatch(part)]
    for cut in range(1, min(len(parts), 4)):
        left, right = _simple("".join(parts[:cut])), _simple("".join(parts[cut:]))
        if left and right and left[0] != right[0] and {left[0], right[0]} <= NAME_ROLES:
            family_first = left[0] is Role.FAMILY or right[0] is Role.GIVEN
            return (Role.FULL_FAMILY_FIRST if family_first else Role.FULL), 0
    return None


def is_private(header: str) -> bool:
    """Whether a header names something that must never be guessed to be a name."""
    return bool(_PRIVATE.fullmatch(key(header))) and not re.search(r"[\d@]", header)


def header_strength(row: ListRow) -> int:
    """How many roles a row names, or 0 when none of them is a name."""
    roles = {found[0] for cell in row.filled if (found := meaning(cell))}
    return len(roles) if roles & (NAME_ROLES - {Role.INFIX}) else 0


def find_header(rows: Sequence[ListRow]) -> int | None:
    """The header's place in `rows`."""
    top = rows[:TOP_ROWS]
    places = [place for place in range(len(top)) if _may_be_header(top, place)]
    return max(places, key=lambda place: (header_strength(top[place]), len(top[place].filled)), default=None)


def _may_be_header(rows: Sequence[ListRow], place: int) -> bool:
    row = rows[place]
    strength = header_strength(row)
    if strength != 1:
        return strength > 1
    # One word is little to go on: "student" may be a value, and "Child" or "Last" a family name.
    index = next(index for index, cell in enumerate(row.cells) if meaning(cell))
    if any(
        "@" in cell or (is_common_given(cell) and cell.casefold() != "mark" and " " not in cell)
        for cell in row.filled
    ):
        return False
    if (
        key(row[index]) in _ALSO_FAMILY_NAMES
        and any(
            is_common_given(other[column])
            for other in rows
            for column in (index - 1, index + 1)
            if column >= 0
        )
        and not any(is_common_given(other[index]) for other in rows)
    ):
        return False
    if is_user_type(row[index]) and any(is_user_type(other[index]) for other in rows if other is not row):
        return False
    return sum(bool(name_in(above[index])) and not remark(above[index]) for above in rows[:place]) < 3
