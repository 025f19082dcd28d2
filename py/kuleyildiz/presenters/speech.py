"""Decides which message lines are read aloud, when, and in which of the device's voices."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from kuleyildiz.presenters.context import Context
from kuleyildiz.text.spoken import spoken

LONGEST_START_MS = 2000
LONGEST_MS_PER_CHARACTER = 150
"""A device may never report that it has finished, and a lesson must not wait for ever."""


class Voice(NamedTuple):
    """One that the browser lists. Unless it is local, it sends its text to a server."""

    name: str
    language: str
    is_local: bool
    is_default: bool = False


class Synthesizer(Protocol):
    """The device's speech."""

    @property
    def busy(self) -> bool: ...

    def voices(self) -> Sequence[Voice]: ...

    def speak(self, text: str, voice: Voice) -> None: ...

    def cancel(self) -> None: ...


class Speech:
    """Says one thing at a time, and only while that is on the page."""

    def __init__(self, context: Context, synthesizer: Synthesizer) -> None:
        self._context = context
        self._synthesizer = synthesizer
        self._voices: dict[str, Voice] = {}
        self._known: Sequence[str] = ()
        """The lines that have had their turn to be read unasked."""
        self._saying: Sequence[str] = ()
        self._deadline_ms = 0.0
        context.is_speaking = self._is_speaking
        self.list_voices()

    @property
    def has_voice(self) -> bool:
        return self._context.words.language in self._voices

    @property
    def can_speak(self) -> bool:
        return self.has_voice and self._context.settings.sound

    def list_voices(self) -> None:
        """Keep one for each language: the device's default, or else its first."""
        self._voices = {}
        for voice in sorted(self._synthesizer.voices(), key=lambda voice: not voice.is_default):
            if voice.is_local:
                # Android writes `tr_TR`.
                language = voice.language.lower().replace("_", "-").partition("-")[0]
                self._voices.setdefault(language, voice)

    def follow(self, lines: Sequence[str]) -> None:
        """These are now all the lines that the player can see."""
        if not (self.can_speak and all(line in lines for line in self._saying)):
            self._stop()
        # A line such as "Thinking…" is gone before it could be said.
        new = [line for line in lines if line not in self._known and not line.endswith("…")]
        reads_all = self.can_speak and self._context.settings.read_aloud
        self._known = lines if reads_all else ()
        if reads_all and new:
            self.say(*new)

    def say(self, *lines: str) -> None:
        self._stop()
        if self.can_speak:
            words, now_ms = self._context.words, self._context.time.steady_ms()
            text = " ".join(spoken(words, line) for line in lines)
            self._saying = lines
            self._deadline_ms = now_ms + LONGEST_START_MS + LONGEST_MS_PER_CHARACTER * len(text)
            self._synthesizer.speak(text, self._voices[words.language])

    def _stop(self) -> None:
        if self._saying:
            self._saying = ()
            self._synthesizer.cancel()

    def _is_speaking(self) -> bool:
        in_time = self._context.time.steady_ms() < self._deadline_ms
        return bool(self._saying) and in_time and self._synthesizer.busy
