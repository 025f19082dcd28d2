"""The dialog that follows a win. It takes the controls' place, so the board stays in sight."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kuleyildiz.presenters.panel import Action, Result
from kuleyildiz.web.game.shared_result import result_drawing
from kuleyildiz.web.markup import Attribute, Markup, join, tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.share import send, send_picture
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, stat_list

CONFETTI = 12


class Extra(NamedTuple):
    """A quiet button, whose dialog opens over the result."""

    label: str
    icon: str
    open: Action


def open_result(
    page: Page,
    result: Result,
    perform: Callable[[Action], object],
    emblem: Markup,
    extras: dict[str, Extra],
    draw_puzzle: Callable[[], Markup] = join,
    **attributes: Attribute,
) -> View:
    """The result's own choices close it, and go through `perform`.

    `draw_puzzle` draws it unsolved, for the picture that is shared.
    """
    words = page.words

    def share() -> None:
        title, shared = words("common.share_result"), result.shared
        if isinstance(shared, str):
            send(page, title, shared)
        else:
            drawing = result_drawing(words, shared, draw_puzzle())
            send_picture(page, title, drawing, shared.text)

    extras = extras | {"share": Extra(words("common.share"), "share", share)}
    record = tag("b.new-record", icon("trophy"), words("common.new_record"))
    badge = (record, " ") if result.new_record else None
    choices = (
        button(name, choice.label, style="" if index else "primary")
        for index, (name, choice) in enumerate(result.choices.items())
    )
    quiet = (button(name, *extra[:2], style="quiet") for name, extra in extras.items())
    dialog = page.open_dialog(
        result.title,
        tag("p.verdict", badge, result.verdict, data_race=result.is_race),
        stat_list(result.stats),
        emblem=tag("div.emblem", tag("div.confetti", [tag("i")] * CONFETTI), emblem),
        foot=(tag("div.choices-next", choices), tag("div.extras", quiet)),
        spares_top_bar=True,
        data_result=True,
        **attributes,
    )
    for name, choice in result.choices.items():
        dialog.actions[name] = page.closing(partial(perform, choice.action))
    dialog.actions |= {name: extra.open for name, extra in extras.items()}
    return dialog
