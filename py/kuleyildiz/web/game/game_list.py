"""The unfinished games, at the end of the dialog in which a game is chosen."""

from functools import partial
from typing import Any

from kuleyildiz.presenters.game_list import GameList
from kuleyildiz.presenters.panel import ListedGame
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import icon_button, menu_item


def add_game_list(page: Page, dialog: View, games: GameList[Any]) -> None:
    words = page.words

    def row(index: int, game: ListedGame) -> Markup:
        dialog.actions[f"resume-{index}"] = page.closing(partial(games.resume, game.name))
        dialog.actions[f"delete-{index}"] = partial(toggle, index, game)
        return tag(
            "div.listed-game",
            menu_item(f"resume-{index}", "play", game.title, game.detail),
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

    if games.games:
        rows = [row(index, game) for index, game in enumerate(games.games)]
        markup = join(tag("h3", words("common.waiting")), tag("div.menu", rows))
        dom.append(dialog.find(".dialog-body"), markup)
        dialog.left.connect(games.close)
