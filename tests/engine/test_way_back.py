"""Every way back leads back: to the very game, in the same embed, at the same scroll position."""

import pytest

from engine.device import FIVE_LINK, Device, Tab, state
from engine.set_tabs import MIXED
from kuleyildiz.presenters.router import Screen
from kuleyildiz.presenters.trail import MOST_LOCATIONS
from kuleyildiz.sets.links import pupil_address, wall_address

TODAY, PATH = "#/yildizlar?daily=today", "#/yolculuk"
STAGE, DRILL = f"{PATH}?stage=pair", f"{PATH}?practice=weakest"
EVERY_SCREEN = {
    Screen.STARS: "#/yildizlar?daily=2027-01-03",
    Screen.EDITOR: "#/tasarla",
    Screen.PATH: PATH,
    Screen.LESSON: STAGE,
    Screen.PROGRESS: "#/ilerleme",
    Screen.MAKER: "#/yazdir",
    Screen.READY_LESSONS: "#/dersler?lesson=formula",
    Screen.GUIDE: "#/rehber",
    Screen.SET: str(pupil_address(MIXED)),
    Screen.RESULTS: "#/sonuc",
    Screen.WALL: str(wall_address(MIXED)),
    Screen.PLAYERS: "#/oyuncular",
    Screen.HANOI: "#/hanoi?disks=5",
}


def in_bar(tab):
    return tab.bar.read()[0]


def to_game(tab):
    return tab.follow(tab.presenter.series.way_out.address)


def beside_older_games(link):
    """A bare address would open one of the others."""
    tab = Device().open("#/hanoi?disks=4").step().open("#/yildizlar?size=6").step()
    return tab.open(link)


class TestFromTheCourse:
    @pytest.mark.parametrize("link", [TODAY, FIVE_LINK, "#/yildizlar?size=5", "#/hanoi?disks=3"])
    @pytest.mark.parametrize("moves", [0, 1])
    def test_a_hints_lesson_returns_to_that_very_game(self, link, moves):
        tab = beside_older_games(link)
        for _ in range(moves):
            tab.step()
        game, address = tab.hint().run(5000).game, in_bar(tab)
        tab.follow(tab.panel.lesson.address)
        assert tab.presenter.series.way_out.label == "Oyuna dön"
        assert (to_game(tab).game.name, in_bar(tab)) == (game.name, address)
        assert state(tab.game) == state(game)

    @pytest.mark.parametrize("last", [STAGE, DRILL])
    def test_the_way_outlasts_further_stages_the_path_and_a_reload(self, last):
        tab = beside_older_games(TODAY)
        game = tab.game
        tab.follow(f"{PATH}?stage=row").context.go(tab.context.address.with_query(stage="column"))
        tab = tab.follow(PATH).reloaded().follow("#/ilerleme").follow(last).reloaded()
        assert to_game(tab).game.name == game.name

    def test_with_no_game_behind_it_a_drill_leads_to_the_usual_one_and_to_its_lesson(self):
        tab = beside_older_games(TODAY).follow("#/").follow(DRILL)
        series = tab.presenter.series
        assert (series.way_out.label, series.lesson.label) == ("Oyuna geç", "Dersi aç")
        assert to_game(tab).game.daily is None

    def test_a_game_that_was_erased_meanwhile_gives_way_to_one_like_it(self):
        tab = Device().open(TODAY).step().follow(STAGE)
        tab.device.store.entries.clear()
        assert (to_game(tab).game.daily.day, tab.game.begun) == (tab.device.day, False)


class TestBack:
    def test_it_returns_to_where_the_path_was_scrolled_also_after_forward_and_a_reload(self):
        tab = Device().open(PATH)
        tab.bar.scrolled = 900
        assert tab.follow(STAGE).bar.scrolled == 0
        assert tab.reloaded().back().bar.scrolled == 900
        tab.back().bar.scrolled = 400
        assert tab.forward().back().bar.scrolled == 400

    def test_it_closes_one_dialog_at_a_time_and_only_then_leaves(self):
        tab = Device().open("#/").follow("#/yazdir").open_dialog().open_dialog()
        maker = tab.presenter
        assert [(tab.back().dialogs, tab.presenter) for _ in "12"] == [(1, maker), (0, maker)]
        assert tab.back().screen is Screen.HOME

    @pytest.mark.parametrize("reload", [False, True])
    def test_dialogs_that_are_closed_already_cost_no_step_either_way(self, reload):
        tab = Device().open("#/").follow("#/hanoi")
        for _ in range(3):
            tab.open_dialog().open_dialog()
            tab.close_dialog()
            tab.close_dialog()
        game = tab.new_game().game.name
        tab = tab.follow(PATH).reloaded() if reload else tab.follow(PATH)
        assert tab.back().game.name == game
        assert tab.back().screen is Screen.HOME
        assert tab.forward().game.name == game
        assert tab.forward().screen is Screen.PATH

    def test_closing_a_dialog_keeps_what_was_done_under_it(self):
        tab = Device().open("#/hanoi?disks=3").step().open_dialog()
        tab.presenter.start(tab.game.variant, 5)
        tab.flow.update()
        assert tab.back().reloaded().game.disks == 5

    def test_a_link_to_the_open_screen_adds_no_step(self):
        assert Device().open("#/").follow(TODAY).follow(TODAY).back().screen is Screen.HOME


class TestInAnEmbed:
    def test_every_screen_is_tried(self):
        assert {*EVERY_SCREEN, Screen.HOME} == set(Screen)

    @pytest.mark.parametrize(("screen", "link"), EVERY_SCREEN.items())
    def test_a_screen_stays_an_embed_in_its_language_and_has_a_way_back(self, screen, link):
        tab = Device().open(f"{FIVE_LINK}&embed=1&lang=en").step()
        game, address = tab.game, in_bar(tab)
        assert not tab.context.trail
        tab = tab.follow(link).reloaded()
        assert (tab.screen, tab.context.embedded, tab.context.words.language) == (
            screen,
            True,
            "en",
        )
        tab.context.go_back()
        assert (state(tab.game), in_bar(tab), tab.context.trail) == (state(game), address, ())

    def test_however_far_the_player_wanders_the_way_back_ends_at_the_embeds_own_game(self):
        tab = Device().open("#/hanoi?embed=1").step()
        game = tab.game.name
        for _ in range(MOST_LOCATIONS):
            tab.follow(FIVE_LINK).win().follow("#/tasarla")
        assert len(tab.context.trail) == MOST_LOCATIONS
        while tab.context.trail:
            tab.context.go_back()
        assert tab.game.name == game

    @pytest.mark.parametrize("link", ["#/", "#/satranc", "#/hanoi?disks=9"])
    def test_neither_home_nor_a_bad_address_gets_out(self, link):
        tab = Device().open(f"{FIVE_LINK}&embed=1").follow(link)
        assert (tab.screen, tab.context.embedded) == (Screen.HANOI, True)

    def test_an_address_that_the_host_page_sets_is_taken_as_it_is(self):
        assert not Device().open("#/hanoi?embed=1").enter("#/hanoi").context.embedded


def test_quick_changes_stay_under_safaris_limit_and_the_last_one_reaches_the_address_bar():
    tab = Tab(Device()).open("#/yazdir?board=" + FIVE_LINK.partition("=")[2])
    for letters in range(300):
        tab.presenter.set_title(str(letters))
        tab.run(100)
    assert tab.bar.writes < 80
    assert in_bar(tab.run(1000)) == str(tab.context.address)
    tab.presenter.set_title("Cuma")
    assert tab.follow("#/").reloaded().back().presenter.puzzles.title == "Cuma"
