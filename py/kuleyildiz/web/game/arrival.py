"""A win on its way to the sky: it flies from the board to a patch of night beside home's button."""

from typing import Any

from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.sky import send_to_sky
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.sky_emblem import sky_emblem
from kuleyildiz.web.ui.view import View

CONFETTI = 12


def show_arrival(page: Page, view: View, flow: GameFlow[Any, Any]) -> None:
    """It stays for as long as the won game does."""
    if flow.saved.saves is not page.context.saves:
        return  # The wall's games are no player's.
    arrival = send_to_sky(page.context, flow.game, counted=flow.saved.sets_records)
    heading = view.root.querySelector(".top-bar .heading")
    if not arrival or not heading:
        return
    confetti = tag("div.confetti", [tag("i")] * CONFETTI) if arrival.is_milestone else None
    markup = tag(
        "div.arrival",
        sky_emblem(arrival.news),
        confetti,
        role="img",
        aria_label=arrival.text,
        data_milestone=arrival.is_milestone,
    )
    board, goal = dom.box(view.find(".stage")), dom.box(heading)
    dom.set_variables(
        dom.append(heading, markup),
        from_x=f"{board.left + board.width / 2 - goal.left}px",
        from_y=f"{board.top + board.height / 2 - goal.top}px",
    )
