"""A hunt's own page in a child's report."""

from django.utils import timezone

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.sums import PhotoSum
from tests.cast import NOW, client_for
from tests.hunting import begun, finished, keep
from tests.web.reports.pages import read, url

THREE_AND_SEVEN = tuple(PhotoSum.parse(text) for text in ("3+7:second 7 8 9 10", "3+7:first 3 4 5 6")) * 8


def answered(child, taps, **setup):
    """A hunt of sum photos, with the numbers tapped on each photo."""
    play = begun(child, setup={"with_sums": True, "sums": THREE_AND_SEVEN} | setup)
    for place, numbers in enumerate(taps):
        answers = [HuntAction(Do.ANSWER, place, number) for number in numbers]
        for action in (HuntAction(Do.TURN, place), *answers, HuntAction(Do.KEEP, place)):
            hunts.act(child, play, [action], now=NOW)
    hunts.act(child, play, [HuntAction(Do.STOP)], now=NOW)
    return play


def test_it_shows_the_run_and_the_photos(child, parent):
    play = begun(child)
    photos = hunts.load(play).hunters[0].photos
    slip = next(n for n in range(3, 16) if photos[n].sheep == photos[2].sheep)
    keep(child, play, [0, 1, 2, slip])
    hunts.act(child, play, [HuntAction(Do.STOP)], now=NOW)
    words = read(client_for(parent), url("play", child, play))
    assert "Longest run: 3 4 of 16 photos kept · 90 s" in words
    assert "3 photos 1 photo same sheep" in words
    assert client_for(parent).get(url("play", child, play)).text.count('class="photo"') == 4


def test_a_hunt_under_way_gives_no_wrong_keep_away(child, parent):
    now = timezone.now()
    play = begun(child, now=now)
    keep(child, play, [0, 1], now=now)
    page = client_for(parent).get(url("play", child, play)).text
    assert "still under way" in page and 'class="photo"' not in page


def test_a_hunt_with_nothing_kept_has_a_page(child, parent):
    assert "0 of 16 photos kept" in read(client_for(parent), url("play", child, finished(child, 0)))


def test_a_miss_on_a_repeated_sum_is_in_the_accuracy(child, parent):
    play = answered(child, [[7], [4, 3], [8, 9, 7], [3], [7]])
    assert "3 of 5" in read(client_for(parent), url("play", child, play))


def test_a_hunt_of_the_first_release_owns_up_to_its_missed_repeats(child, parent):
    play = answered(child, [[7], [4, 3], [8, 9, 7], [3], [7]], repeats_are_retries=True)
    words = read(client_for(parent), url("play", child, play))
    assert "1 of 1" in words and "Missed at the first tap: 2 of 4." in words
