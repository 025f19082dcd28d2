"""What surrounds both boards: top bar, message, controls and bottom bar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kuleyildiz.core.timers import Timer
from kuleyildiz.presenters.carried_game import carrying
from kuleyildiz.presenters.game_presenter import GamePresenter
from kuleyildiz.presenters.panel import Action
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import document
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_button

ARRIVAL_MS = 50
"""The winning move is painted before the sky is worked out."""
SHORTCUTS = {"h": "hint", "y": "new"}


class Layout(NamedTuple):
    """What sets one game's screen apart. Buttons are named by their actions."""

    style: str
    title: str
    buttons: Sequence[str]
    tally: Markup
    quiet_buttons: Sequence[str] = ()
    """A second row, for those that are rarely used."""
    message_buttons: Sequence[str] = ()
    """Beside the message, for what it proposes. A panel shows one of them or a lesson, not both."""
    tools: Content = None
    top_bar: Content = None
    """In place of the usual one. It has a `.subtitle`."""


def stat(label: str, *names: str) -> Markup:
    """A figure of the bottom bar. With two names it reads `3 / 7`."""
    first, *others = (tag("span", data_stat=name) for name in names)
    value = first, (tag("small", " / ", other) for other in others)
    return tag(f"div.stat.stat-{names[0]}", tag("dt", label), tag("dd", value))


class GameFrame:
    """A game's screen but for the board, which the game's own view draws into `.stage`."""

    def __init__(
        self, page: Page, presenter: GamePresenter, layout: Layout, part: View | None = None
    ) -> None:
        """It fills the screen, unless it is given a part of one."""
        self._page = page
        self._presenter = presenter
        self._flow = presenter.flow
        self._arrival_due = Timer(page.context.time)
        self._links_to_own_tab = page.context.embedded and not layout.top_bar
        self._message_buttons = layout.message_buttons
        self._buttons = (*layout.buttons, *layout.quiet_buttons, *layout.message_buttons)
        style, markup = f"game {layout.style}", join(self._markup(layout))
        self.view = part or page.show_screen(style, layout.title, markup)
        if part:
            part.root.setAttribute("class", style)
            dom.fill(part.root, markup)

    def connect(self, set_up_board: Callable[[], None], open_result: Action) -> None:
        """`set_up_board` makes the elements for each game, and sets the view's `board`."""
        page, view, flow, actions = self._page, self.view, self._flow, self._presenter.actions
        view.perform = flow.perform
        view.actions |= actions | {
            "hint": lambda: open_result() if flow.game.won else actions["hint"](),
            "settings": self._open_settings,
            "sound": flow.toggle_sound,
        }
        view.keys |= self._presenter.keys | {
            **dict.fromkeys(("z", "backspace", "undo"), actions["undo"]),
            "redo": actions["redo"],
            **{key: actions[name] for key, name in SHORTCUTS.items() if name in actions},
            "m": flow.toggle_sound,
        }
        view.refreshed.connect(lambda: flow.refresh(watched=page.watched))
        view.printing.connect(lambda: view.set_text(".printed-rule", self._presenter.panel().rule))
        view.left.connect(self._presenter.leave)
        view.left.connect(self._arrival_due.cancel)
        flow.switched.connect(lambda: self._replace_board(set_up_board))
        flow.changed.connect(self._draw)
        flow.ticked.connect(lambda: view.set_text('[data-stat="time"]', flow.clock))
        flow.refused.connect(lambda: dom.animate(view.find(".message"), "shake"))
        flow.won.connect(self._celebrate)
        flow.result_due.connect(open_result)
        if self._links_to_own_tab:
            for signal in (flow.switched, flow.painted, flow.ticked):
                signal.connect(self._point_to_own_tab)

    def _markup(self, layout: Layout) -> Content:
        words = self._page.words
        top_bar = layout.top_bar or self._page.top_bar(
            layout.title,
            icon_button("help", words("common.help"), "help"),
            icon_button("settings", words("settings.title"), "settings"),
        )
        quiet = [button(action, "", style="quiet") for action in layout.quiet_buttons]
        controls = (
            tag("div.main-row", (button(action, "") for action in layout.buttons)),
            tag("div.quiet-row", quiet) if quiet else None,
        )
        stats = (
            layout.tally,
            stat(words("common.time"), "time"),
            stat(words("common.record"), "record"),
            stat(words("sharing.friend"), "friend"),
        )
        beside = (
            tag("a.button.beside-message.lesson-link", icon("path"), tag("span")),
            (button(action, "", style="beside-message") for action in layout.message_buttons),
        )
        speaker = icon_button("sound", words("common.sound"), "sound")
        return (
            top_bar,
            tag("div.message", tag("p", aria_live="polite", data_message=True), beside),
            tag("p.printed-rule"),
            tag("div.stage"),
            tag("div.controls", controls),
            tag("div.bottom-bar", tag("dl", stats), layout.tools, speaker),
        )

    def _replace_board(self, set_up_board: Callable[[], None]) -> None:
        self._arrival_due.cancel()
        if arrival := self.view.root.querySelector(".arrival"):
            arrival.remove()
        stage = self.view.find(".stage")
        had_focus = stage.contains(document.activeElement)
        set_up_board()
        if had_focus:
            dom.find('button, [tabindex="0"]', stage).focus()

    def _draw(self) -> None:
        view, panel, settings = self.view, self._presenter.panel(), self._page.context.settings
        view.set_subtitle(panel.subtitle)
        view.show_message("[data-message]", panel.message)
        view.set_attribute(".lesson-link", "hidden", panel.lesson is None)
        proposes = any(action in panel.controls for action in self._message_buttons)
        view.set_attribute(".message", "data-with-button", proposes or panel.lesson is not None)
        if panel.lesson:
            view.set_text(".lesson-link span", panel.lesson.label)
            view.set_attribute(".lesson-link", "href", str(panel.lesson.address))
        for action in self._buttons:
            view.show_control(action, panel.controls.get(action))
        for name, value in panel.stats.items():
            view.set_text(f'[data-stat="{name}"]', value)
        view.set_attribute(".bottom-bar", "data-record", panel.stats["record"] != "–")
        view.set_attribute(".bottom-bar", "data-friend", "friend" in panel.stats)
        view.show_toggle("sound", "sound" if settings.sound else "muted", on=settings.sound)
        view.set_attribute(".controls", "data-won", self._flow.game.won)
        view.set_attribute(".bottom-bar", "data-clockless", not settings.clock)

    def _celebrate(self) -> None:
        self._page.game_won.emit()
        if board := self.view.board:
            dom.animate(board.element, "celebrate")
        self._arrival_due.set(ARRIVAL_MS, self._show_arrival)

    def _show_arrival(self) -> None:
        from kuleyildiz.web.game.arrival import show_arrival

        show_arrival(self._page, self.view, self._flow)

    def _point_to_own_tab(self) -> None:
        address = carrying(self._presenter.share_address, self._flow.game, self._flow.saved)
        self._page.point_to_own_tab(self.view, address)

    def _open_settings(self) -> None:
        from kuleyildiz.web.ui.settings import open_settings

        open_settings(self._page)
