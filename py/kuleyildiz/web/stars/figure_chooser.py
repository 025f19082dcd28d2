"""Choosing a picture board: a level, then one of the figures that are offered at it."""

from functools import partial

from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.stars.figures import Family, Figure, FigureParameters, all_figures, figures_at
from kuleyildiz.stars.parameters import LEVELS, Level
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.figures import family_name, figure_name
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.stars.still_figure import still_figure
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import card, choices


def figures_button(words: Words) -> Markup:
    """The way to the chooser, with a figure in place of an icon."""
    label = still_figure(all_figures()["tulip"]), tag("span", words("figures.title"))
    return tag("button.button.figures-button", label, type="button", data_action="figures")


def open_figure_chooser(page: Page, presenter: StarsPresenter) -> None:
    words = page.words
    levels = {level.value: words(f"reasons.level.{level.value}") for level in LEVELS}
    chosen = presenter.next_choice.level.value
    dialog = page.open_dialog(
        words("figures.title"),
        choices("level", words("stars.level"), levels, chosen, style="chips.figure-levels"),
        tag("div.figure-families"),
        data_figure_chooser=True,
    )

    def show_figures() -> None:
        figures = figures_at(Level(dialog.value("level")))
        dialog.fill(".figure-families", join(_family(words, each, figures) for each in Family))

    def start(figure: Figure) -> None:
        choice = FigureParameters(figure, Level(dialog.value("level")))
        page.close_dialogs()
        presenter.flow.perform(partial(presenter.start, choice))

    for figure in all_figures().values():
        dialog.actions[f"figure-{figure.id}"] = partial(start, figure)
    dialog.on_input = lambda _: show_figures()
    show_figures()


def _family(words: Words, family: Family, offered: list[Figure]) -> Markup | None:
    tiles = [_tile(words, figure) for figure in offered if figure.family is family]
    if not tiles:
        return None
    return join(tag("h3", family_name(words, family)), tag("div.figure-tiles", tiles))


def _tile(words: Words, figure: Figure) -> Markup:
    return tag(
        "button.button.figure-tile",
        still_figure(figure),
        card(figure_name(words, figure), f"{figure.size}×{figure.size}"),
        type="button",
        data_action=f"figure-{figure.id}",
    )
