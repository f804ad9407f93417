"""Sound, speech and the home-screen icon. The test's browser has no voices, so it is given two."""

import pytest

from practice.models.classes import Classroom
from practice.models.people import Child
from tests.browser.table import Board, deal

LISTEN = """
window.heard = {notes: 0, lines: []};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({text, voice}) => heard.lines.push(`${voice.name}: ${text}`);
speechSynthesis.getVoices = () => [
  {name: "cloud", lang: "en-GB", localService: false, default: true},
  {name: "device", lang: "en-US", localService: LOCAL},
];
"""


def hear_a_wrong_sum(page, child, *, local=True, mute=False):
    page.add_init_script(LISTEN.replace("LOCAL", str(local).lower()))
    board = Board(page, deal(child, "top=6 hands=2,5,7"))
    if mute:
        page.get_by_role("button", name="Mute").click()
        page.reload()
    board.lay(5, 2)
    heard = page.evaluate("heard")
    return heard["notes"] > 0, heard["lines"]


def test_the_table_chimes_and_reads_with_a_local_voice(open_page, child):
    assert hear_a_wrong_sum(open_page(child), child) == (
        True,
        ["device: Your turn. The top sheep is 6.", "device: Not quite. 6 minus 5 makes 1."],
    )


@pytest.mark.parametrize(
    ("options", "heard"),
    [({"local": False}, (True, [])), ({"mute": True}, (False, []))],
    ids=["cloud", "mute"],
)
def test_nothing_is_read_by_a_cloud_voice_or_when_muted(open_page, child, options, heard):
    assert hear_a_wrong_sum(open_page(child), child, **options) == heard


def test_sound_and_speech_can_be_switched_off_for_a_child_or_a_class(open_page, child):
    Child.objects.update(sound=False)
    Classroom.objects.update(speech=False)
    assert hear_a_wrong_sum(open_page(child, in_class=True), child) == (False, [])


def test_the_site_can_be_added_to_a_home_screen(page):
    page.goto("/")
    manifest = page.request.get(page.get_attribute("link[rel=manifest]", "href")).json()
    icons = [icon["src"] for icon in manifest["icons"]] + [
        page.get_attribute("link[rel=apple-touch-icon]", "href")
    ]
    assert manifest["display"] == "standalone"
    assert all(page.request.get(icon).body().startswith(b"\x89PNG") for icon in icons)
