"""The unfinished games, at the end of the dialog in which a game is chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from kuleyildiz.presenters.game_list import GameList
from kuleyildiz.presenters.panel import ListedGame
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import card, icon_button


class Listing(Protocol):
    """Games, drawings or sets, each of which can be resumed or deleted."""

    games: list[ListedGame]
    deleted: set[str]

    def resume(self, name: str) -> None: ...

    def toggle_deleted(self, name: str) -> None: ...

    def close(self) -> None: ...


def add_game_list(page: Page, dialog: View, games: GameList[Any]) -> None:
    if games.games:
        dom.append(dialog.find(".dialog-body"), tag("h3", page.words("common.waiting")))
        add_list(page, dialog, games, lambda name: icon("play"))


def add_list(
    page: Page, dialog: View, games: Listing, emblem: Callable[[str], Content], first: int = 0
) -> None:
    """`emblem` draws what stands before the line with this name. `first` numbers a second list."""
    words = page.words

    def row(index: int, game: ListedGame) -> Markup:
        dialog.actions[f"resume-{index}"] = page.closing(partial(games.resume, game.name))
        dialog.actions[f"delete-{index}"] = partial(toggle, index, game)
        label = emblem(game.name), tag("span", card(game.title, game.detail))
        return tag(
            "div.listed-game",
            tag("button.button.menu-item", label, type="button", data_action=f"resume-{index}"),
            icon_button(f"delete-{index}", words("common.delete", game=game.title), "bin"),
        )

    def toggle(index: int, game: ListedGame) -> None:
        games.toggle_deleted(game.name)
        deleted = game.name in games.deleted
        label = words("common.undelete" if deleted else "common.delete", game=game.title)
        detail = words("common.deleted") if deleted else game.detail
        dialog.enable(f"resume-{index}", not deleted)
        dialog.set_text(f'[data-action="resume-{index}"] small', detail)
        dialog.relabel(f"delete-{index}", "undo" if deleted else "bin", None)
        for name in ("aria-label", "title"):
            dialog.control(f"delete-{index}").setAttribute(name, label)

    rows = [row(index, game) for index, game in enumerate(games.games, first)]
    dom.append(dialog.find(".dialog-body"), tag("div.menu", rows))
    dialog.left.connect(games.close)
