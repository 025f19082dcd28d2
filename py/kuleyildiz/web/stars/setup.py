"""Choosing the next board by its parameters or its figure, or going on with an unfinished one."""

from functools import partial

from kuleyildiz.presenters.game_list import GameList
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.stars.parameters import Parameters
from kuleyildiz.stars.play.links import usual_parameters
from kuleyildiz.text.stars import describe_setup
from kuleyildiz.web.game.game_list import add_game_list
from kuleyildiz.web.stars.figure_chooser import figures_button, open_figure_chooser
from kuleyildiz.web.stars.parameter_fields import chosen_parameters, parameter_choices
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button


def open_setup(page: Page, presenter: StarsPresenter) -> None:
    words, flow = page.words, presenter.flow
    choice = presenter.next_choice
    dialog = page.open_dialog(
        words("common.choose_game"),
        parameter_choices(
            words, choice if isinstance(choice, Parameters) else usual_parameters(flow.saved)
        ),
        foot=(figures_button(words), button("start", words("common.start"), style="primary")),
    )

    def start() -> None:
        action = partial(presenter.start, chosen_parameters(dialog))
        page.close(dialog)
        flow.perform(action)

    dialog.actions["start"] = start
    dialog.actions["figures"] = partial(open_figure_chooser, page, presenter)
    dialog.on_input = lambda _: chosen_parameters(dialog)
    describe = partial(describe_setup, words)
    add_game_list(page, dialog, GameList(flow, describe))
    chosen_parameters(dialog)
