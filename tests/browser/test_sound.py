"""Sound, speech and the home-screen icon. The test's browser has no voices, so it is given some."""

import pytest

from practice.models.classes import Classroom
from practice.models.people import Child
from tests.browser.table import Board, deal

LISTEN = """
window.heard = {notes: 0, lines: []};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({text, voice, onstart}) => {
  if (text) heard.lines.push(`${voice.name}: ${text}`);
  onstart();
};
speechSynthesis.getVoices = () => [
  {name: "cloud", lang: "en-GB", localService: false, default: true},
  {name: "device", lang: "en-US", localService: LOCAL},
];
"""
# As on an iPad: every voice is the default, and nothing is said until a page has spoken inside a tap.
IPAD = """
const speak = speechSynthesis.speak;
let unlocked = false;
speechSynthesis.speak = (line) => {
  unlocked ||= window.event?.isTrusted && ["touchend", "mouseup", "click"].includes(window.event.type);
  if (unlocked) speak(line);
};
speechSynthesis.getVoices = () => [
  ["Schlechte Neuigkeiten", "en-GB", "com.apple.speech.synthesis.voice.BadNews"],
  ["Oma", "en-GB", "com.apple.eloquence.en-GB.Grandma"],
  ["Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"],
  ["Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"],
].map(([name, lang, voiceURI]) => ({name, lang, voiceURI, localService: true, default: true}));
"""


def lines(page):
    return page.evaluate("heard.lines")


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


def test_an_ipad_catches_up_at_the_first_tap_in_a_plain_voice(open_page, child):
    page = open_page(child)
    page.add_init_script(LISTEN.replace("LOCAL", "true") + IPAD)
    board = Board(page, deal(child, "top=6 hands=2,5,7"))
    assert lines(page) == []
    board.lay(5, 2)
    assert lines(page) == ["Daniel: Your turn. The top sheep is 6.", "Daniel: Not quite. 6 minus 5 makes 1."]


def test_home_and_the_menus_are_read_aloud(open_page, child):
    page = open_page(child)
    page.add_init_script(LISTEN.replace("LOCAL", "true"))
    page.goto("/home/")
    page.get_by_role("link", name="Echt Schaf").hover()
    page.wait_for_function("() => heard.lines.length == 2")
    assert lines(page) == ["device: Hello, Mia! Pick a game.", "device: Echt Schaf"]
    page.goto("/meadow/")
    page.locator(".field-things button").click()
    assert lines(page) == ["device: Sums you know bring sheep."] * 2
    page.goto("/home/")
    page.get_by_role("link", name="Choose your game").click()
    page.wait_for_load_state()
    page.locator("[name=rivals][value=duck]").press("Space")
    heading, picked = lines(page)
    assert heading == "device: Choose your game" and picked.startswith("device: Friends to play with: Dotty")


def test_the_secret_pictures_are_never_read_aloud(page, classroom, child):
    page.add_init_script(LISTEN.replace("LOCAL", "true"))
    page.clock.install()
    page.goto(f"/c/{classroom.code}/{child.memberships.get().public_id}/")
    for name in ("apple", "Take back"):
        page.get_by_role("button", name=name).hover()
        page.clock.run_for(1000)
    assert lines(page) == ["device: Tap your three pictures", "device: Take back the last picture"]


def test_the_site_can_be_added_to_a_home_screen(page):
    page.goto("/")
    manifest = page.request.get(page.get_attribute("link[rel=manifest]", "href")).json()
    icons = [icon["src"] for icon in manifest["icons"]] + [
        page.get_attribute("link[rel=apple-touch-icon]", "href")
    ]
    assert manifest["display"] == "standalone"
    assert all(page.request.get(icon).body().startswith(b"\x89PNG") for icon in icons)
