"""Words that show a row is not a child: titles, totals, adults and leavers."""

import re

from .names import clean, has_marker, is_common_given, is_particle, name_in, words
from .values import Reason


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CLASS = _set("class grade year form room group klasse gruppe klas groep classe groupe clase grupo curso")
_TITLE = _CLASS | _set(
    """list roster register report export school primary elementary academy kindergarten students pupils
    children boys girls names teacher term sheet table liste klassenliste schulerliste namensliste schule
    grundschule schuljahr schuler kinder jungen madchen lijst klassenlijst leerlingenlijst namenlijst
    basisschool schooljaar leerlingen jongens meisjes ecole eleves garcons filles lista listado colegio
    escuela alumnos alumnas"""
)
_SUMMARY = _set(
    """total totals subtotal sum count average mean median points date page end summe gesamt insgesamt
    anzahl durchschnitt mittelwert punkte datum seite totaal aantal gemiddelde punten pagina moyenne
    effectif totaux promedio media puntos fecha rows records"""
)
_FILLER = _TITLE | _set("of on the possible grand overall due number von der van de du des sur la student s")
_FOOTER = _set(
    """printed generated exported created downloaded updated confidential copyright gedruckt erstellt
    exportiert afgedrukt aangemaakt imprime edite genere exporte impreso generado exportado total totaal"""
)
_HONORIFICS = _set(
    "mr mrs ms miss mx dr herr frau juf meester mevrouw meneer mme madame monsieur sra senora senor"
)
_PUPILS = _set("student pupil learner child schuler schulerin leerling eleve alumno alumna estudiante")
_ADULTS = _set(
    """teacher editingteacher teachers coach admin administrator aide assistant ta staff principal proctor
    instructor manager observer designer counselor parent guardian relative lehrer lehrerin lehrkraft
    trainer eltern verwaltung leerkracht leraar docent medewerker ouder beheerder enseignant enseignante
    professeur personnel responsable administrateur profesor profesora maestro maestra docente padre madre
    administrador"""
)
_GONE = _set(
    """inactive tobedeleted deleted disabled suspended archived withdrawn left leaver dropped transferred
    graduated unenrolled inaktiv abgemeldet ausgetreten abgang inactief uitgeschreven inactif radie radiee
    sorti inactivo inactiva baja"""
)
_YES = _set("1 true yes y x ja j wahr waar oui vrai si sí verdadero")
_NO = _set("0 false no n nein falsch nee onwaar non faux falso")


def remark(cell: str) -> Reason | None:
    """Why a cell that stands alone in the name columns is not a child's name."""
    text = clean(cell)
    parts = words(name_in(cell) or text)
    if not parts:
        return None
    if (_SUMMARY.intersection(parts) and (_SUMMARY | _FILLER).issuperset(parts)) or parts[0] in _FOOTER:
        # "Date" and "Page" are names too, but only beside a word that is not on these lists.
        # A page's footer has a number.
        return None if re.fullmatch(r"Page(?:, \w+)?", name_in(text), re.I) else Reason.SUMMARY
    if text == "Student, Test" or (
        parts[0] in _HONORIFICS and len(parts) > 1 and not _TITLE.intersection(parts)
    ):
        return Reason.NOT_A_PUPIL
    if text[:1].isdigit() and _TITLE.issuperset(parts):
        return Reason.SUMMARY
    return Reason.TITLE if _is_title(text, parts) else None


def _is_title(text: str, parts: list[str]) -> bool:
    name = name_in(text)
    if ":" in name or (text.startswith(("#", "//")) and not has_marker(text)):
        return True
    if re.search(r"(?<![\d./-])20\d\d\s?[/–-]\s?(?:20)?\d\d(?![\d./-])", text):  # a school year
        return True
    if re.fullmatch(r"\d{1,2} ?[A-Za-z]|C[PEM]\d?(?: ?[A-Z])?", text):  # a class, such as 2a or CE1
        return True
    # "List" and "Grade" are family names as well, so "Mia List" and "List, Mia" stay.
    titles = _TITLE.intersection(parts)
    if titles and len(parts) == 2 and len(titles) == 1 and not re.search(r"\d", name):
        if titles == {"form"} and any(map(is_common_given, parts)):  # "Tom Form", but not "Sixth Form"
            return False
        return bool(titles - {"list", "grade", "register", "schuler", "kinder", "boys", "room", "klas"})
    small = [word for word in name.split() if word.islower() and not is_particle(word)]
    return bool(titles) or (len(small) > 3 and not name.islower())


def names_a_class(cell: str) -> bool:
    """A heading such as "Class 2a", under which that class is listed."""
    return any(word in _CLASS for word in words(cell)[:1]) and "list" not in cell.casefold()


def is_user_type(cell: str) -> bool:
    parts = words(cell)
    return len(parts) == 1 and (parts[0] in _PUPILS or parts[0] in _ADULTS)


def is_adult(user_type: str) -> bool:
    """An unknown word counts as a pupil: a stray adult shows in the preview, and a missing child may not."""
    parts = words(user_type)
    return bool(_ADULTS.intersection(parts)) and not _PUPILS.intersection(parts)


def is_inactive(header_key: str, status: str) -> bool:
    value = clean(status).casefold()
    if header_key.endswith(("inactive", "suspended", "archived", "disabled")):
        return value in _YES
    # Under "Status", some systems write 0 for a current pupil, so only a yes-or-no header is read that way.
    if re.search("a[ck]ti|enabled", header_key) and value in _NO:
        return True
    return bool(_GONE.intersection(words(status)))
