"""Plays tunes through Web Audio."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript import window

from kuleyildiz.core.timers import AFTER_PAINT_MS
from kuleyildiz.presenters.sounds import Tune
from kuleyildiz.web.platform.events import call_later, when_settled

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

    def wake(self) -> None:
        """Call this from a gesture: only then does a browser let sound begin."""
        if not self._allowed:
            self._allowed = hasattr(window, "AudioContext")
            # Opening the device is slow, so the gesture is drawn first. Its permission lasts.
            call_later(AFTER_PAINT_MS, lambda: self.play(()))
        elif self._context and self._context.state != "running":
            when_settled(self._context.resume())

    def play(self, tune: Tune) -> None:
        if not self._allowed:
            return
        context = self._context = self._context or window.AudioContext.new()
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
