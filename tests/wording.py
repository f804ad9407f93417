"""Parts a page into what is read by people and what is read by programs."""

import re
from html.parser import HTMLParser

READ_BY_PEOPLE = {"alt", "aria-label", "aria-description", "aria-valuetext", "label", "placeholder", "title"}
READ_BY_PEOPLE |= {"data-greeting", "data-read", "data-say"}
NAMES = re.compile(r"Sheep Nights|Sheepless Nights|Echt Schaf")


def has_words(text):
    return bool(re.search(r"[^\W\d_]{2}", NAMES.sub("", text)))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.attributes, self.in_code = [], [], False
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.in_code = tag in ("code", "pre", "script")
        for name, value in attrs:
            if name in READ_BY_PEOPLE:
                self.texts.append(" ".join((value or "").split()))
            elif value and ("name", "csrfmiddlewaretoken") not in attrs:
                self.attributes.append((tag, name, value))

    def handle_endtag(self, tag):
        self.in_code = False

    def handle_data(self, data):
        if data.strip() and not self.in_code:
            self.texts.append(" ".join(data.split()))
