import re
from collections import Counter
from itertools import combinations
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.utils import translation

from practice.learning.diagnosis import Picture
from practice.learning.facts import Fact, Op, Place
from practice.learning.families import CATALOGUE
from practice.web.pictures.layouts import draw
from practice.web.pictures.shapes import HEIGHT, WIDTH, Look


def facts_with_parts(pairs, forward, back):
    return {
        fact
        for a, b in pairs
        for place in Place
        for fact in (Fact(a, forward, b, place), Fact(Fact(a, forward, b).result, back, b, place))
        if fact.op is not Op.DIV or b
    }


# Every sum within twenty and every table, and beyond twenty the edges of tens and ones.
EDGES = (0, 1, 9, 10, 19, 45, 50, 81, 91, 99, 100)
SUMS = [(a, b) for a in range(21) for b in range(21 - a)]
SUMS += [(a, b) for a in EDGES for b in EDGES if a + b <= 100]
TABLES = [(a, b) for a in range(13) for b in range(13)]
FACTS = sorted(
    facts_with_parts(SUMS, Op.ADD, Op.SUB)
    | facts_with_parts(TABLES, Op.MUL, Op.DIV)
    | {Fact(fact.a, fact.op, fact.b, place) for fact in CATALOGUE for place in Place}
)


@pytest.fixture(scope="module")
def drawings():
    return [
        (fact, picture, draw(fact, picture, reveal=False))
        for fact in FACTS
        for picture in Picture
        if picture.can_show(fact)
    ]


def render(key, given=None, reveal=False):
    page = Template("{% load pictures %}{% picture fact given reveal=reveal %}")
    html = page.render(Context({"fact": Fact.parse(key), "given": given, "reveal": reveal}))
    return ElementTree.fromstring(html)


def numbers_in(text):
    return {int(digits) for digits in re.findall(r"\d+", text)}


def inside(dot, box):
    return (
        box.x <= dot.x - dot.radius <= dot.x + dot.radius <= box.x + box.width
        and box.y <= dot.y - dot.radius <= dot.y + dot.radius <= box.y + box.height
    )


def test_dots_and_rods_count_out_both_parts_of_a_sum(drawings):
    for fact, picture, drawing in drawings:
        if picture in (Picture.ARRAY, Picture.NUMBER_LINE):
            continue
        counted = Counter(dot.look for dot in drawing.dots)
        for rod in drawing.rods:
            counted[rod.look] += len(rod.joints) + 1
        if fact.op is Op.SUB:
            expected = {Look.FIRST: fact.result, Look.TAKEN: fact.b}
        else:
            expected = {
                Look.MISSING if fact.unknown is Place.FIRST else Look.FIRST: fact.a,
                Look.MISSING if fact.unknown is Place.SECOND else Look.SECOND: fact.b,
            }
        assert counted == Counter(expected), (fact.key, picture)


def test_every_pen_of_an_array_holds_one_equal_group(drawings):
    for fact, picture, drawing in drawings:
        if picture is Picture.ARRAY:
            pens = [box for box in drawing.boxes if box.look is Look.GROUP]
            assert len(pens) == (fact.a if fact.op is Op.MUL else fact.result), fact.key
            assert len(drawing.dots) == len(pens) * fact.b, fact.key
            assert all(inside(dot, pens[n // fact.b]) for n, dot in enumerate(drawing.dots)), fact.key


def test_hops_join_a_part_and_the_whole_along_a_true_number_line():
    for fact in filter(Picture.NUMBER_LINE.can_show, FACTS):
        drawing = draw(fact, Picture.NUMBER_LINE, reveal=True)
        start, hops, end, *between = drawing.labels
        step = abs(drawing.hops[0].reach)
        assert (drawing.hops[0].start, drawing.hops[-1].end) == (start.x, end.x), fact.key
        assert int(hops.text.replace("−", "-")) == int(end.text) - int(start.text), fact.key
        numbers = sorted([int(start.text), len(drawing.hops), int(end.text)])
        assert numbers == sorted([fact.a, fact.b, fact.result]), fact.key
        for label in (end, *between):
            assert round((label.x - start.x) / step, 6) == int(label.text) - int(start.text), fact.key


def test_the_larger_part_of_a_bar_is_never_the_shorter(drawings):
    for fact, picture, drawing in drawings:
        if picture is Picture.BAR:
            _, left, right = drawing.boxes
            first = fact.a if fact.op is Op.ADD else fact.result
            assert (left.width - right.width) * (first - fact.b) >= 0, fact.key
            assert all(inside(dot, left if dot.look is left.look else right) for dot in drawing.dots), (
                fact.key
            )


def test_everything_is_on_the_sheet_and_dots_do_not_touch(drawings):
    for fact, picture, drawing in drawings:
        if fact.unknown is not Place.RESULT:
            continue
        spans = [(box.x, box.y, box.width, box.height) for box in (*drawing.boxes, *drawing.rods)]
        spans += [(d.x - d.radius, d.y - d.radius, 2 * d.radius, 2 * d.radius) for d in drawing.dots]
        spans += [(label.x + label.left, label.y, label.width, 0) for label in drawing.labels]
        assert all(0 <= x <= WIDTH - w and 0 <= y <= HEIGHT - h for x, y, w, h in spans), (fact.key, picture)
        for one, other in combinations(drawing.dots[:14], 2):
            assert dist((one.x, one.y), (other.x, other.y)) > 2 * one.radius > 6, (fact.key, picture)


def test_a_hidden_answer_is_one_question_mark_and_no_numeral(drawings):
    for fact, picture, drawing in drawings:
        texts = [label.text for label in drawing.labels]
        assert [label.text for label in drawing.labels if label.look is Look.ASKED] == ["?"]
        # In 3 + ? = 6 the answer is also a number of the question, and may stand that often.
        allowed = [fact.a, fact.b, fact.result].count(fact.answer) - 1
        assert sum(text.lstrip("+−") == str(fact.answer) for text in texts) == allowed, (fact.key, picture)
        assert not any(dot.numeral for dot in drawing.dots), (fact.key, picture)


def test_a_shown_answer_is_marked_and_the_dots_count_up_to_it(drawings):
    catalogue = set(CATALOGUE)
    for fact, picture, _ in drawings:
        if fact not in catalogue and fact.whole > 10:
            continue
        drawing = draw(fact, picture, reveal=True)
        (asked,) = [label for label in drawing.labels if label.look is Look.ASKED]
        assert numbers_in(asked.text) == {fact.answer}, (fact.key, picture)
        if fact.additive and fact.whole <= 20 and picture is not Picture.NUMBER_LINE:
            numerals = [dot.numeral for dot in drawing.dots if dot.numeral]
            assert numerals == list(range(1, fact.answer + 1)), (fact.key, picture)


def test_a_picture_refuses_a_fact_that_it_cannot_hold():
    with pytest.raises(ValueError, match="cannot show 8 \\+ 5"):
        draw(Fact.parse("8+5"), Picture.TEN_FRAME, reveal=False)


@pytest.mark.parametrize(
    ("key", "given", "picture", "caption", "things"),
    [
        ("5+2", 8, "number_line", "Where does it land?", {"pic-hop": 2}),
        ("4+3", None, "two_rows", "How many altogether?", {"pic-dot": 7}),
        ("10-3", None, "ten_frame", "How many are left?", {"pic-dot": 10, "pic-cross": 3}),
        ("3+6:second", 12, "bar", "How many are missing?", {"pic-dot": 9}),
        ("8+5", None, "two_ten_frames", "How many altogether?", {"pic-dot": 13}),
        ("52-27", None, "tens", "How many are left?", {"pic-rod": 4, "pic-dot": 12, "pic-cross": 9}),
        ("24/6", None, "array", "How many groups?", {"pic-box": 4, "pic-dot": 24}),
    ],
)
def test_the_page_states_the_answer_only_when_it_is_revealed(key, given, picture, caption, things):
    fact = Fact.parse(key)
    for reveal in (False, True):
        figure = render(key, given, reveal)
        svg, words = figure
        assert (figure.get("class"), svg.get("class"), svg.get("role")) == (
            "picture",
            f"pic-{picture}",
            "img",
        )
        classes = Counter(name for node in svg.iter() for name in node.get("class", "").split())
        assert {name: classes[name] for name in things} == things
        for text in (svg.get("aria-label"), " ".join(svg.itertext()), words.text):
            assert (fact.answer in numbers_in(text)) is reveal
        assert reveal or words.text == caption
        assert not any(node.get("style") for node in figure.iter())


def test_coordinates_keep_their_decimal_point_in_any_language():
    english = [node.attrib for node in render("8+5").iter("g")]
    with translation.override("de"):
        assert [node.attrib for node in render("8+5").iter("g")] == english


def test_every_part_that_the_sprite_uses_is_drawn_once():
    sprite = ElementTree.parse(Path(finders.find("sprite.svg")))
    ids = Counter(node.get("id") for node in sprite.iter() if node.get("id"))
    used = {node.get("href").removeprefix("#") for node in sprite.iter() if node.get("href")}
    assert max(ids.values()) == 1
    assert used | {"sheep-jump"} <= set(ids)
