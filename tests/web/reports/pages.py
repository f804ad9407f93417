from html import unescape

from django.urls import reverse
from django.utils.html import strip_tags


def url(name, *things):
    return reverse(f"reports:{name}", args=[thing.public_id for thing in things])


def words_in(html):
    return " ".join(unescape(strip_tags(html.replace("</d", " </d").replace("</t", " </t"))).split())


def read(client, address):
    response = client.get(address)
    assert response.status_code == 200
    return words_in(response.text)
