"""A page that stays open while a test changes things behind it."""

from html.parser import HTMLParser

from django.urls import reverse

from tests.cast import client_for


class OpenForm(HTMLParser):
    """What a browser would post from the page's first editing form."""

    def __init__(self, adult, route, *rows, **query):
        super().__init__()
        self.client, self.url = client_for(adult), reverse(route, args=[row.public_id for row in rows])
        self.fields, self.select = {}, None
        forms = self.client.get(self.url, query).text.split("<form")
        self.feed("<form" + next(form for form in forms if 'name="shown"' in form).partition("</form>")[0])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        ticks = attrs.get("type") in ("checkbox", "radio")
        if tag == "select":
            self.select = attrs["name"]
        elif tag == "option" and "selected" in attrs:
            self.fields[self.select] = [attrs["value"]]
        elif tag in ("input", "button") and "name" in attrs and (not ticks or "checked" in attrs):
            self.fields.setdefault(attrs["name"], []).append(attrs.get("value", "on" if ticks else ""))

    def send(self, **changes):
        return self.client.post(self.url, self.fields | changes)

    def save(self, **changes):
        reply = self.send(**changes)
        assert reply.status_code == 302, reply.context["form"].errors
