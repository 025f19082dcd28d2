"""The game frame as a set has it: its own top bar, and its own ways on."""

from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.presenters.sets.set_game import SetGame
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.game.frame import GameFrame, Layout
from kuleyildiz.web.game.result import Extra, open_result
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import icon_button

IN_PLACE_OF = {"new": "card", "setup": "skip"}


def set_top_bar(
    words: Words,
    pupil: Pupil,
    *buttons: Content,
    beside_place: Content = None,
    previous: str = "previous",
) -> Markup:
    """`previous` is the action that leads to the puzzle before."""
    heading = tag("h1", pupil.place, tabindex=-1), beside_place, tag("p.subtitle")
    return tag(
        "header.top-bar",
        icon_button(previous, words("sets.previous_puzzle"), "left"),
        tag("div.heading", heading),
        icon_button("following", words("sets.following_puzzle"), "right"),
        buttons,
    )


def set_frame(page: Page, game: SetGame, usual: Layout, star_count: int = 1) -> GameFrame:
    words, pupil = page.words, game.pupil
    # The subtitle, where a game says how many stars it takes, has the set's title here.
    stars = tag("small", " · ", words("stars.with", count=star_count)) if star_count > 1 else None
    top_bar = set_top_bar(
        words,
        pupil,
        icon_button("help", words("common.help"), "help"),
        icon_button("settings", words("settings.title"), "settings"),
        beside_place=stars,
    )
    layout = usual._replace(
        style=f"{usual.style} of-set",
        title=f"{pupil.place} · {pupil.title}",
        buttons=[IN_PLACE_OF.get(name, name) for name in usual.buttons],
        top_bar=top_bar,
    )
    frame = GameFrame(page, game, layout)
    frame.view.enable("previous", pupil.neighbour(-1) is not None)
    frame.view.enable("following", pupil.neighbour(1) is not None)
    return frame


def open_set_result(
    page: Page, game: SetGame, title: str, emblem: Markup, review: Extra | None
) -> None:
    extras = game.allowed({"reasoning": review} if review else {})
    open_result(page, game.result(title), game.flow.perform, emblem, extras)
