"""Sheep and gifts, put together from the sprite's parts."""

from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from practice.flock.gifts import COLOURS, Spot
from practice.flock.looks import SheepLook
from practice.models.flock import Gift, OwnSheep
from practice.services.flock import Meadow
from practice.web.templatetags.art import sprite

# Where the body and the head go. A lamb is mostly head.
_GROWN = "scale(1)", "translate(47 47) scale(1.04) rotate(-8)"
_LAMB = "translate(27 37) scale(.67)", "translate(51 64) scale(.9) rotate(-8)"
_PEN = SafeString('stroke="#3d2c52" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"')
# The part of the sheet that a thing fills, where that is not all of it.
_FRAMES = {
    Spot.HEAD: "-36 -73 72 72",
    Spot.EYES: "-27 -25 54 54",
    Spot.NECK: "-26 6 52 52",
}
_SHEEP = (
    '<svg class="woolly" viewBox="-4 -14 128 128" aria-hidden="true" fill="{wool}" color="{accent}" {pen}>'
    '<ellipse cx="66" cy="110" rx="{shadow}" ry="5" fill="#1a1240" opacity=".14" stroke="none"/>'
    '<g class="woolly-all"><g transform="{body_at}" stroke-width="{body_pen}">{body}</g>'
    '<g transform="{head_at}"><g class="woolly-head">{collar}<g fill="{face}">{head}</g>{hair}'
    '<g fill="none">{expression}</g>{hat}</g></g></g></svg>'
)


def sheep(number: int, *, grown: bool, wears: Iterable[Gift] = (), glad: bool = False) -> SafeString:
    look, worn = SheepLook.of(number), {gift.spot: gift for gift in wears}

    def on(*spots: Spot) -> SafeString:
        gifts = [worn[spot] for spot in spots if spot in worn]
        return format_html_join("", "{}", ((_thing(gift),) for gift in gifts))

    body_at, head_at = _GROWN if grown else _LAMB
    # A hat takes the place of tall hair.
    hairdo = "tuft" if Spot.HEAD in worn and look.hairdo in ("quiff", "topknot") else look.hairdo
    return format_html(
        _SHEEP,
        pen=_PEN,
        wool=look.wool,
        accent=look.accent,
        face=look.face,
        shadow=40 if grown else 28,
        body_at=body_at,
        body_pen="2.5" if grown else "3.4",
        body=_parts("body", look.markings) + on(Spot.FEET, Spot.BACK),
        head_at=head_at,
        collar=_parts("bell") if grown and Spot.NECK not in worn else on(Spot.NECK),
        head=_parts("head"),
        hair=_parts(hairdo),
        expression=_parts("glad" if glad else look.expression),
        hat=on(Spot.EYES, Spot.HEAD),
    )


def thing(gift: Gift) -> SafeString:
    """What a gift holds, on its own."""
    pose = "-alone" if gift.spot in (Spot.BACK, Spot.FEET) else ""
    return format_html(
        '<svg class="thing" viewBox="{}" aria-hidden="true" fill="none" {}>{}</svg>',
        *(_FRAMES.get(gift.spot, "0 0 120 120"), _PEN, _thing(gift, pose)),
    )


def wardrobe(meadow: Meadow, wearer: OwnSheep) -> list[Gift]:
    """One of each thing and colour: this sheep's own if it has one on, or else one that nobody wears."""
    alike: dict[tuple[str, int], list[Gift]] = {}
    for gift in meadow.wardrobe:
        alike.setdefault((gift.thing, gift.colour), []).append(gift)
    return [
        min(gifts, key=lambda gift: (gift.worn_by_id != wearer.pk, gift.worn_by_id is not None))
        for gifts in alike.values()
    ]


def _parts(*names: str) -> SafeString:
    return format_html_join("", '<use href="{}#fl-{}"/>', ((sprite(), name) for name in names))


def _thing(gift: Gift, pose: str = "") -> SafeString:
    return format_html('<g color="{}">{}</g>', COLOURS[gift.colour], _parts(gift.thing + pose))
