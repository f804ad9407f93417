"""A sheep is put together from parts of an outside sprite, which WebKit must draw."""

from tests.cast import answer


def test_a_lamb_arrives_and_its_gift_opens(open_tab, child):
    answer(child, [("2+3", 5), ("3+2", 5), ("5-2", 3)])
    tab = open_tab(child)
    tab.goto("/home/")
    for control in (".news", ".moment .btn-go", ".shut", "a.btn-go", ".field-sheep a"):
        tab.find(control)
        tab.assert_fits()
        tab.tap(control)
    tab.find(".portrait")
    widths = (
        "return [...document.querySelectorAll('.portrait .woolly use')].map((part) => part.getBBox().width)"
    )
    tab.until(lambda: min(tab.run(widths)) > 0, "every part to be drawn")
