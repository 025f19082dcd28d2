"""Plays tunes through Web Audio."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript import window

from kuleyildiz.presenters.sounds import Tune
from kuleyildiz.web.platform.events import call_after_paint, when_settled

if TYPE_CHECKING:
    from js import AudioContext

SILENCE = 0.0001
ATTACK_SECONDS = 0.006
LATEST_START_MS = 300
"""A sound may wait this long for the device to open. After that it is dropped."""


class Speaker:
    """Silent until the player's first gesture."""

    def __init__(self) -> None:
        self._allowed = False
        self._context: AudioContext | None = None

    def prepare(self) -> None:
        """Opening the device is slow, so it is done in idle time if there is any."""
        if self._context is None and hasattr(window, "AudioContext"):
            self._context = window.AudioContext.new()

    def wake(self) -> None:
        """Call this from a gesture: only then does a browser let sound begin."""
        self._allowed = True
        if self._context is None:
            # The gesture is drawn first. Its permission lasts.
            call_after_paint(lambda: self.play(()))
        elif self._context.state != "running":
            when_settled(self._context.resume())

    def play(self, tune: Tune) -> None:
        if self._allowed:
            self.prepare()
        if not self._allowed or (context := self._context) is None:
            return
        if context.state == "running":
            _schedule(context, tune)
            return
        deadline = window.performance.now() + LATEST_START_MS
        when_settled(
            context.resume(),
            lambda _: _schedule(context, tune if window.performance.now() < deadline else ()),
        )


def _schedule(context: AudioContext, tune: Tune) -> None:
    for note in tune:
        start = context.currentTime + note.delay
        oscillator, envelope = context.createOscillator(), context.createGain()
        oscillator.type = note.wave
        oscillator.frequency.setValueAtTime(note.hertz, start)
        gain = envelope.gain
        gain.setValueAtTime(SILENCE, start)
        gain.exponentialRampToValueAtTime(note.volume, start + ATTACK_SECONDS)
        gain.exponentialRampToValueAtTime(SILENCE, start + note.seconds)
        oscillator.connect(envelope).connect(context.destination)
        oscillator.start(start)
        oscillator.stop(start + note.seconds)
