"""The wall's small dialogs: the countdown, and its two questions."""

from functools import partial

from kuleyildiz.presenters.panel import Action
from kuleyildiz.presenters.wall.countdown import MINUTES, Countdown
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button


def draw_countdown(view: View, countdown: Countdown) -> None:
    view.set_text(".wall-clock", countdown.text)
    view.set_attribute(".wall-clock", "data-state", countdown.state)


def open_countdown(page: Page, countdown: Countdown) -> None:
    words, state = page.words, countdown.state
    lengths = (button(f"minutes-{count}", words("wall.minutes", count=count)) for count in MINUTES)
    label, icon = ("wall.go_on", "play") if state == "paused" else ("wall.pause", "pause")
    foot = (
        button("clear", words("wall.countdown_off")),
        button("pause", words(label), icon, style="primary") if state != "over" else None,
    )
    dialog = page.open_dialog(
        words("wall.countdown"),
        tag("div.wall-minutes", lengths),
        foot=foot if state != "off" else None,
    )
    dialog.actions |= {
        "pause": page.closing(countdown.pause_or_go_on),
        "clear": page.closing(countdown.clear),
        **{f"minutes-{count}": page.closing(partial(countdown.start, count)) for count in MINUTES},
    }


def ask_to_show(page: Page, consequence: str, show: Action) -> View:
    words = page.words
    return _ask(page, words("wall.solution_ask"), consequence, "show", words("wall.show"), show)


def ask_afresh(page: Page, wall: Wall) -> None:
    words = page.words
    question, consequence = words("wall.afresh_ask"), words("wall.afresh_erases")
    _ask(page, question, consequence, "erase", words("wall.afresh_do"), wall.start_afresh)


def _ask(page: Page, question: str, consequence: str, name: str, yes: str, action: Action) -> View:
    foot = button("cancel", page.words("common.cancel")), button(name, yes, style="primary")
    dialog = page.open_dialog(question, tag("p", consequence), foot=foot)
    dialog.actions |= {"cancel": dialog.actions["close"], name: page.closing(action)}
    return dialog
