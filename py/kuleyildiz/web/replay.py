"""A dialog that goes through a sequence with a slider: a game's moves, or a board's reasoning."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from kuleyildiz.web.loop import Timer
from kuleyildiz.web.page import Page
from kuleyildiz.web.ui.markup import Content, Markup, tag
from kuleyildiz.web.ui.widgets import icon_button
from kuleyildiz.web.view import Dialog

if TYPE_CHECKING:
    from js import Element


class ReplayDialog(Dialog, ABC):
    def __init__(self, page: Page, last: int, pace_ms: int) -> None:
        super().__init__(page)
        self.index = 0
        self.last = last
        self._pace_ms = pace_ms
        self._player = Timer()
        self.actions = {
            "previous": lambda: self.jump(self.index - 1),
            "next": lambda: self.jump(self.index + 1),
            "play": self._toggle_play,
        }

    @abstractmethod
    def draw(self) -> str:
        """Show the moment at `index`, and return the sentence that goes with it."""

    def show_replay(
        self, title: str, picture: Content, marked: Iterable[int] = (), extra: Content = None
    ) -> None:
        words = self.words
        slider = tag(
            "input", type="range", min=0, max=self.last, value=0, aria_label=words("common.step")
        )
        transport = tag(
            "div.transport",
            icon_button("previous", words("common.previous"), "left"),
            icon_button("play", words("common.autoplay"), "play"),
            icon_button("next", words("common.next"), "right"),
            tag("span.counter"),
            extra,
        )
        self.show(
            title,
            tag("div.replay-picture", picture),
            foot=(
                tag("p.caption", aria_live="polite"),
                tag("div.slider", self._ticks(marked), slider),
                transport,
            ),
            data_kind="replay",
        )

    def jump(self, index: int) -> None:
        self._player.cancel()
        self._go(index)

    def changed(self, field: Element) -> None:
        self.jump(int(field.value))

    def leave(self) -> None:
        self._player.cancel()

    def _ticks(self, marked: Iterable[int]) -> Markup:
        ticks = tag("path", d="".join(f"M{index} 0v1" for index in marked))
        box = f"0 0 {self.last} 1"
        return tag("svg", ticks, viewBox=box, preserveAspectRatio="none", aria_hidden="true")

    def _toggle_play(self) -> None:
        if self._player.pending:
            self.jump(self.index)
        else:
            self._play_on(0 if self.index == self.last else self.index + 1)

    def _play_on(self, index: int) -> None:
        if index < self.last:
            self._player.set(self._pace_ms, lambda: self._play_on(index + 1))
        self._go(index)

    def _go(self, index: int) -> None:
        self.index = index
        self.find(".slider input").value = str(index)
        self.set_text(".counter", f"{index} / {self.last}")
        self.set_text(".caption", self.draw())
        self.enable("previous", index > 0)
        self.enable("next", index < self.last)
        playing = self._player.pending
        self.show_toggle("play", "pause" if playing else "play", on=playing)
