"""Picture boards in the game, the editor and sets."""

from random import Random

import pytest

from engine.device import Device, Tab, refusal
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.home import home
from kuleyildiz.presenters.sets.supplier import Supplier
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.presenters.stars.result import stars_result
from kuleyildiz.stars.colours import region_colours
from kuleyildiz.stars.editor.addresses import editor_address
from kuleyildiz.stars.figures import FigureParameters, all_figures, figure_on, figures_at
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.lit_figures import LIT_FIGURES
from kuleyildiz.stars.play.marks import Mark

HEART = "#/yildizlar?figure=heart"


def opened(link, device=None):
    return Tab(device or Device(), random_puzzle).open(link)


def test_an_address_opens_a_named_figure_at_its_level():
    tab = opened(f"{HEART}&level=medium")
    assert tab.panel.subtitle == "Kalp · 7×7 · Orta"
    assert tab.link_in_bar == f"{HEART}&level=medium"
    assert tab.game.setup.figure == all_figures()["heart"]


def test_without_a_level_the_figure_comes_as_near_to_the_last_game_as_it_can():
    assert opened(HEART).game.puzzle.level is Level.BEGINNER
    tab = opened("#/yildizlar?size=6&level=medium")
    tab.mark(Mark.DOT, 0)
    assert opened(HEART, tab.device).game.puzzle.level is Level.MEDIUM
    assert opened("#/yildizlar?figure=fish", tab.device).game.puzzle.level is Level.EASY


@pytest.mark.parametrize("part", ["figure=unicorn", "level=expert", "size=9", "stars=2"])
def test_what_a_figure_does_not_offer_is_refused_by_name(part):
    link = f"#/yildizlar?{part}" if "figure" in part else f"{HEART}&{part}"
    assert refusal(opened, link).facts["part"] == part


def test_a_figures_address_resumes_its_own_game_and_no_other_address_does():
    tab = opened(f"{HEART}&level=easy")
    tab.mark(Mark.DOT, 0)
    assert opened(HEART, tab.device).game.marks == tab.game.marks
    assert opened("#/yildizlar?figure=shirt", tab.device).game.setup.figure.id == "shirt"
    assert opened("#/yildizlar?size=7&level=easy", tab.device).game.setup.figure is None


def test_a_link_a_save_and_the_editor_keep_the_figure_and_its_colours():
    tab = opened(HEART)
    tab.mark(Mark.DOT, 0)
    board = tab.game.board
    shared = opened(str(tab.presenter.share_address))
    edited = opened(str(editor_address(board))).presenter.drawings.draft.board
    for again in (shared.game.board, tab.killed_and_reopened().game.board, edited):
        assert figure_on(again).id == "heart"
        assert region_colours(again) == region_colours(board)
    assert shared.panel.subtitle.startswith("Kalp")


def test_new_game_keeps_the_figure_and_a_win_leads_to_the_next_one():
    tab = opened("#/yildizlar?figure=duck&level=beginner")
    tab.new_game()
    assert tab.run(5000).game.setup.figure.id == "duck"
    tab.win()
    first = next(iter(stars_result(tab.presenter).choices.values()))
    assert first.label == "Sıradaki: Lale"
    tab.perform(first.action)
    assert tab.run(5000).panel.subtitle == "Lale · 8×8 · Başlangıç"


@pytest.mark.parametrize("link", [HEART, "#/yildizlar?daily=today&kind=figure"])
def test_a_win_and_home_invite_to_the_same_constellation(link):
    tab = opened(link)
    tab.win()
    first = next(iter(stars_result(tab.presenter).choices.values()))
    assert first.label.split(": ")[1] == home(tab.context).way_on.label.split(": ")[1]


def test_with_all_lit_the_last_figure_of_a_level_leads_to_the_first():
    first, *_, last = figures_at(Level.BEGINNER)
    tab = opened(f"#/yildizlar?figure={last.id}&level=beginner")
    tab.saves.merge(LIT_FIGURES, "", tuple(all_figures()))
    tab.win()
    tab.perform(stars_result(tab.presenter).choices["next"].action)
    assert tab.run(5000).game.setup.figure == first


def test_a_figures_size_does_not_become_the_players_usual_one():
    tab = opened("#/yildizlar?figure=fish")
    tab.win()
    assert opened("#/yildizlar", tab.device).panel.subtitle == "6×6 · Başlangıç"


def test_a_set_names_its_figures_and_swaps_one_for_its_like():
    tab = opened("#/yazdir")
    maker = tab.presenter
    maker.follow("figures")
    tab.run(5000)
    assert maker.describe(maker.puzzles.items[0]) == "Kalp · 7×7 · Başlangıç"
    assert all(map(figure_on, maker.puzzles.items))
    colleague = Supplier(tab, random_puzzle, Random(0))
    finish(colleague.solve_all(maker.puzzles, known=()))
    like = colleague.order_like(maker.puzzles.items[0])
    assert like == FigureParameters(all_figures()["heart"], Level.BEGINNER)
