"""The sky and the tower show all that the player has earned, once each, and never less."""

import json
import re
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from engine.device import Device, Tab
from kuleyildiz import player
from kuleyildiz.core.work import finish
from kuleyildiz.course.bookmarks import BOOKMARK, Bookmark
from kuleyildiz.course.outline import ADDED_IN_3_0, Track, stages_of
from kuleyildiz.course.progress import finish_stage
from kuleyildiz.presenters.home import HomePresenter, home
from kuleyildiz.presenters.sky import send_to_sky
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.presenters.stars.result import stars_result
from kuleyildiz.sky.earned import Sky, load_sky
from kuleyildiz.sky.places import PLACE_HEIGHT, PLACE_WIDTH, places
from kuleyildiz.sky.preview import PREVIEW, preview_of
from kuleyildiz.sky.tower import pieces
from kuleyildiz.stars.figures import Family, all_figures
from kuleyildiz.stars.play.lit_figures import LIT_FIGURES
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.sky.picture import home_picture, poster

STARS, HANOI = "#/yildizlar?size=5", "#/hanoi?disks=3"
FULLEST = Sky(
    tuple(all_figures()), 5000, 5000, 300, 500, frozenset(m.value for m in (*Family, *Track))
)


@pytest.fixture
def tab():
    return Tab(Device(), random_puzzle)


def win(tab, link):
    """With what the game's frame does after it."""
    return send_to_sky(tab.open(link).win().context, tab.game, counted=True)


def test_a_picture_board_lights_its_figure_and_home_shows_it_arriving_once(tab):
    assert win(tab, "#/yildizlar?figure=sock").text == "Çorap artık gökyüzünde parlıyor!"
    assert tab.saves.load(PREVIEW).lit == "sock"
    assert HomePresenter(tab.context).arrival == places()[0]
    assert HomePresenter(tab.context).arrival is None
    win(tab, "#/yildizlar?figure=chair")
    win(tab, "#/yildizlar?figure=sock")
    assert load_sky(tab.saves) == Sky(("sock", "chair"), boards=3)
    assert home(tab.context).way_on.label == "Sıradaki takımyıldız: Lale"


def test_a_result_offers_a_figure_that_is_still_dark(tab):
    tab.saves.save(LIT_FIGURES, "", tuple(all_figures().keys() - {"fish"}))
    win(tab, "#/yildizlar?figure=sock")
    assert stars_result(tab.presenter).choices["next"].label == "Sıradaki: Balık"


def test_a_tower_adds_a_piece_which_is_finer_for_three_stars_and_the_solver_adds_none():
    tab = Tab(Device())
    assert win(tab, HANOI).text == "Kulen bir kat yükseldi!"
    tab.open(HANOI).hint().win()
    assert load_sky(tab.saves) == Sky(towers=2, fine_towers=1)
    tab.open(HANOI).press("solve").run(5000)
    assert tab.game.won and send_to_sky(tab.context, tab.game, counted=True) is None
    assert load_sky(tab.saves).towers == 2


@pytest.mark.parametrize(
    ("sky_after", "most"),
    [
        (lambda wins: Sky(towers=wins), len(pieces())),
        (lambda wins: Sky(towers=100, fine_towers=wins), 100),
        (lambda wins: Sky(boards=wins), 600),
        (lambda weeks: Sky(weeks=weeks), 52),
    ],
)
def test_each_one_more_changes_the_picture(sky_after, most):
    previews = (preview_of(sky_after(count)) for count in range(most + 1))
    assert len(pieces()) > 500 and all(before != after for before, after in pairwise(previews))


@pytest.mark.parametrize(("version", "earned"), [(1, (6, 3, 1)), (2, (2, 1, 1))])
def test_what_a_release_stored_counts_and_the_next_win_is_one_more(version, earned):
    sample = Path(__file__).with_name("saves") / f"version-{version}.json"
    tab = Tab(Device(json.loads(sample.read_bytes())))
    assert load_sky(tab.saves)[1:4] == earned
    tab.open(STARS).win().open("#/hanoi?disks=3&variant=classic").new_game().win()
    assert load_sky(tab.saves)[1:4] == tuple(count + 1 for count in earned)


def test_a_backup_counts_once_and_a_reset_empties_the_sky_until_it_is_undone(tab):
    for link in (HANOI, "#/yildizlar?figure=sock"):
        win(tab, link)
    other = Tab(Device(), tab.make)
    win(other, "#/yildizlar?figure=chair")
    backup = tab.device.backup()
    assert PREVIEW.name not in backup
    for _ in range(2):
        other.device.load_backup(backup)
    both = Sky(("chair", "sock"), boards=2, towers=1, fine_towers=1)
    assert (load_sky(other.saves), other.saves.load(PREVIEW)) == (both, preview_of(both))

    finish(player.reset_records(other.saves, other))
    assert (load_sky(other.saves), other.saves.load(PREVIEW)) == (Sky(), None)
    finish(player.undo_resets(other.saves, other))
    assert (load_sky(other.saves), other.saves.load(PREVIEW)) == (both, preview_of(both))


def test_seven_days_are_celebrated_once_and_a_missed_day_takes_nothing_away():
    tab, arrivals = Tab(Device()), []
    for _ in range(8):
        arrivals.append(win(tab, "#/hanoi?daily=today"))
        tab.device.wait(days=1)
    assert [arrival.is_milestone for arrival in arrivals] == [False] * 6 + [True, False]
    tab.device.wait(days=30)
    assert not HomePresenter(tab.context).milestone and load_sky(tab.saves).weeks == 1


def test_home_celebrates_a_family_and_a_course_once_each_and_they_leave_their_marks():
    tab = Tab(Device())
    sea = tuple(id for id, figure in all_figures().items() if figure.family is Family.SEA)
    tab.saves.save(LIT_FIGURES, "", (*sea[1:], "from-a-later-release"))
    assert not HomePresenter(tab.context).milestone
    tab.saves.merge(LIT_FIGURES, "", sea)
    for stage in stages_of(Track.HANOI):
        finish_stage(tab.saves, stage)
    assert [HomePresenter(tab.context).milestone[:5] for _ in range(3)] == ["Deniz", "Hanoi", ""]
    assert {"house", "flag"} <= tab.saves.load(PREVIEW).layers.keys()


def test_every_figure_has_a_place_of_its_own():
    assert sorted(Sky().figures) == sorted(all_figures()) and len(places()) == len(all_figures())
    for a, b in combinations(places(), 2):
        assert abs(a.x - b.x) >= PLACE_WIDTH or abs(a.y - b.y) >= PLACE_HEIGHT


def test_the_fullest_preview_is_small_and_the_page_has_a_layer_for_all_of_it():
    assert len(PREVIEW.text(preview_of(FULLEST))) < 12_000
    skies = (FULLEST._replace(boards=400, fine_towers=fine) for fine in (0, 5000))
    drawn = set(preview_of(FULLEST).layers).union(*(preview_of(sky).layers for sky in skies))
    assert drawn == set(re.findall(r'data-layer="([^"]+)"', home_picture()))


def test_the_poster_is_a_file_by_itself_and_names_only_what_is_lit():
    picture = ElementTree.fromstring(poster(Words("en"), Sky(("cat",)), "<b> & me"))
    assert (picture.get("width"), picture.get("height")) == ("1200", "630")
    assert list(picture.itertext()) == ["Cat", "Kule ve Yıldız", "<b> & me"]


@pytest.mark.parametrize("track", Track)
def test_a_course_that_was_finished_before_it_grew_counts_and_one_under_way_does_not(track):
    earlier, under_way = Device().saves(), Device().saves()
    for stage in set(stages_of(track)) - ADDED_IN_3_0:
        finish_stage(earlier, stage)
        finish_stage(under_way, stage)
        under_way.save(BOOKMARK, stage, Bookmark(round=1))
    assert [load_sky(saves).milestones for saves in (earlier, under_way)] == [{track.value}, set()]
