def test_the_front_page_opens(page):
    assert page.goto("/").ok
