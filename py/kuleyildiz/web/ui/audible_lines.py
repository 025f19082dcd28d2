"""Finds the message lines of any screen or dialog, and lets the player hear them."""

from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.presenters.speech import Speech
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import document, window
from kuleyildiz.web.platform.events import Event, listen, watch_content
from kuleyildiz.web.platform.synthesizer import BrowserSynthesizer
from kuleyildiz.web.ui.page import Page

LINES = (
    ":is(main:not([hidden]), dialog, #notices) "
    'p:is([aria-live], [role="status"], [role="alert"], .verdict, .notice > *):not(.unseen)'
)
"""What a screen reader is told unasked, so a new line needs nothing more to be heard."""


class AudibleLines:
    """Does nothing, and costs a tap nothing, until the device has a voice for the page."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._speech = Speech(page.context, BrowserSynthesizer())
        self._watching = False

    def start(self) -> None:
        listen(window.speechSynthesis, "voiceschanged", self._voices_changed)
        self._page.refreshed.connect(self._refresh)
        self._refresh()

    def _voices_changed(self, _: Event) -> None:
        self._speech.list_voices()
        self._refresh()

    def _refresh(self) -> None:
        dom.set_attribute(dom.ROOT, "data-has-voice", self._speech.has_voice)
        if self._speech.has_voice and not self._watching:
            self._watching = True
            watch_content(document.body, self._follow)
            listen(document, "click", self._click)
            # The window hears a key before the board does.
            listen(window, "keydown", self._key_down)
            listen(window, "pagehide", lambda _: self._speech.follow(()))
        if self._watching:
            self._follow()

    def _follow(self) -> None:
        texts = []
        for line in dom.ROOT.querySelectorAll(LINES):
            text = line.textContent
            audible = bool(text) and self._speech.can_speak
            if audible != line.matches("[data-audible]"):
                dom.set_attribute(line, "data-audible", audible)
                dom.set_attribute(line, "tabindex", 0 if audible else None)
            if text:
                texts.append(text)
        self._speech.follow(texts if self._page.visible else ())

    def _click(self, event: Event) -> None:
        if line := event.target.closest("[data-audible]"):
            self._speech.say(line.textContent)

    def _key_down(self, event: Event) -> None:
        # After a tap on a line, Space still belongs to the game.
        by_keyboard = self._page.context.input_kind is InputKind.KEYBOARD
        presses = event.key == "Enter" or (event.key == " " and by_keyboard)
        if presses and event.target.matches("[data-audible]"):
            event.preventDefault()
            event.stopPropagation()
            if not event.repeat:
                self._speech.say(event.target.textContent)
