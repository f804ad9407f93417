import re
from pathlib import Path
from random import Random

from django.contrib.staticfiles import finders

from practice.flock.gifts import COLOURS, SPOTS, next_gift
from practice.flock.looks import LOOKS, SheepLook, unused_look
from practice.learning.families import FAMILIES
from practice.models.flock import Gift
from practice.web.flock import drawing, words


def test_there_is_a_look_for_every_family_and_none_differs_only_in_its_face():
    seen = {(look.wool, look.markings, look.hairdo) for look in map(SheepLook.of, range(LOOKS))}
    assert len(seen) == LOOKS > len(FAMILIES)
    assert unused_look({LOOKS - 1, 0}, LOOKS - 1) == 1


def test_a_stored_number_keeps_its_look():
    assert SheepLook.of(100) == SheepLook(
        "#ffc2d9", "#fffdf7", "stars", "topknot", "#ffdbb9", "calm", "Minty"
    )


def test_no_gift_comes_twice_until_all_have_come_and_then_in_a_new_colour():
    owned, rng = [], Random(1)
    for _ in range(len(SPOTS) * len(COLOURS)):
        owned.append(next_gift(owned, rng))
    assert {thing for thing, _ in owned[: len(SPOTS)]} == set(SPOTS) == set(words.THINGS)
    assert len(set(owned)) == len(owned)


def test_every_part_that_is_drawn_is_in_the_sprite():
    gifts = [Gift(thing=thing, colour=0) for thing in SPOTS]
    drawn = [drawing.sheep(number, grown=True, glad=number == 0) for number in range(12)]
    drawn += [drawing.thing(gift) + drawing.sheep(0, grown=False, wears=[gift]) for gift in gifts]
    in_sprite = re.findall(r'id="(fl-[^"]+)"', Path(finders.find("sprite.svg")).read_text())
    assert set(re.findall(r"#(fl-[^\"]+)", "".join(drawn))) == set(in_sprite)
