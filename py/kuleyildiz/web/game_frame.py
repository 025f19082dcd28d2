"""What surrounds both boards: top bar, message, controls and bottom bar."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.web import dom
from kuleyildiz.web.ui.markup import Content, Markup, tag
from kuleyildiz.web.ui.widgets import button, icon_button
from kuleyildiz.web.view import Screen


class Message(NamedTuple):
    text: str
    tone: str = "plain"


def stat(label: str, *value: Content) -> Markup:
    return tag("div.stat", tag("dt", label), tag("dd", value))


class GameFrame(Screen):
    def show_frame(
        self,
        style: str,
        title: str,
        *,
        for_play: Content,
        for_game: Content,
        count: Markup,
        tools: Content = None,
    ) -> None:
        """A game adds buttons to both rows of controls, and a count and tools to the bottom bar."""
        words = self.words
        top_bar = self.top_bar(
            title,
            icon_button("help", words("common.help"), "help"),
            icon_button("settings", words("settings.title"), "settings"),
        )
        shared = (
            button("undo", words("common.undo"), "undo"),
            button("redo", words("common.redo"), "redo"),
            button("hint", words("common.hint"), "hint"),
        )
        controls = (
            tag("div.for-play", shared, for_play),
            tag("div.for-game", button("new", words("common.new_game"), "new"), for_game),
        )
        stats = (
            count,
            stat(words("common.time"), tag("span", data_stat="time")),
            stat(words("common.record"), tag("span", data_stat="record")),
        )
        speaker = icon_button("sound", words("common.sound"), "sound")
        self.show(
            f"game {style}",
            title,
            top_bar,
            tag("div.message", tag("p", aria_live="polite")),
            tag("div.stage"),
            tag("div.controls", controls),
            tag("div.bottom-bar", tag("dl", stats), tools, speaker),
        )
        self.refresh()

    def show_stat(self, name: str, value: object) -> None:
        self.set_text(f'[data-stat="{name}"]', value)

    def show_message(self, message: Message) -> None:
        self.set_text(".message p", message.text)
        self.set_attribute(".message", "data-tone", message.tone)

    def show_outcome(self, *, won: bool) -> None:
        """After a win İpucu leads to the result. It stays one button, so it keeps the focus."""
        dom.set_attribute(self.root, "data-won", won)
        picture, label = ("trophy", "common.result") if won else ("hint", "common.hint")
        self.relabel("hint", picture, self.words(label))

    def show_settings(self) -> None:
        settings = self.page.settings
        dom.set_attribute(self.root, "data-clockless", not settings.clock)
        self.show_toggle("sound", "sound" if settings.sound else "muted", on=settings.sound)

    def show_way_out(self, address: Address) -> None:
        """Point an embedded game's link to its own tab at this address."""
        if link := self.root.querySelector('a[target="_blank"]'):
            query = {**address.query, "lang": self.words.language}
            link.setAttribute("href", self.page.link(Address(address.screen, query)))

    def toggle_sound(self) -> None:
        self.page.change_setting("sound", not self.page.settings.sound)
        self.page.wake_speaker()

    def open_settings(self) -> None:
        from kuleyildiz.web.settings import SettingsDialog

        SettingsDialog(self.page)
