"""The signs for times and divide differ between countries' schools: 3 × 4 is 3 · 4 in Germany."""

from functools import cache

from django.utils.translation import get_language, pgettext

from practice.learning.facts import Op

_ICONS = {"+": "i-plus", "−": "i-minus", "×": "i-times", "·": "i-dot", "÷": "i-divide", ":": "i-colon"}


def local(text: str) -> str:
    """A sum, or a sign, for the eye. A voice needs × and ÷: it skips a dot and takes a colon for a time."""
    return text.translate(_signs(get_language()))


def icon(op: Op) -> str:
    return _ICONS[local(op.sign)]


@cache
def _signs(language: str) -> dict[int, str]:
    return {
        # Translators: × or ·, whichever primary schools use.
        ord(Op.MUL.sign): pgettext("sign", "×"),
        # Translators: ÷ or :, whichever primary schools use.
        ord(Op.DIV.sign): pgettext("sign", "÷"),
    }
