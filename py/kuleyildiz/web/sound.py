"""Small synthesised sounds, like wooden bars being struck."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import js

from kuleyildiz.web.loop import AFTER_PAINT_MS, Timer, when_settled

if TYPE_CHECKING:
    from js import AudioContext

SILENCE = 0.0001
ATTACK_SECONDS = 0.006


class Note(NamedTuple):
    hertz: float
    seconds: float
    volume: float = 0.2
    delay: float = 0
    wave: str = "sine"


Tune: TypeAlias = tuple[Note, ...]

LIFT = (Note(660, 0.07, 0.08),)
TICK = (Note(520, 0.05, 0.1, wave="triangle"),)
STAR = (Note(784, 0.16, 0.16), Note(1175, 0.24, 0.1, 0.05))
HINT = (Note(880, 0.2, 0.1), Note(1319, 0.3, 0.07, 0.09))
WRONG = (Note(196, 0.12, 0.2, wave="triangle"), Note(165, 0.2, 0.2, 0.1, "triangle"))
WIN = tuple(
    Note(hertz, 0.55, 0.16, 0.2 + 0.11 * beat, "triangle")
    for beat, hertz in enumerate((523, 659, 784, 1047))
)

_PENTATONIC = (784, 659, 587, 523, 440, 392, 330, 294)


def knock(size: int) -> Tune:
    """A larger disk sounds lower, so a solution plays a melody."""
    return Note(_PENTATONIC[size], 0.2, 0.24), Note(_PENTATONIC[size] * 4, 0.04, 0.05)


class Speaker:
    def __init__(self) -> None:
        self._context: AudioContext | None = None

    def wake(self) -> None:
        """Call this from a gesture: only then does a browser let sound begin."""
        if self._context is None:
            # Opening the device is slow, so the gesture is drawn first. Its permission lasts.
            Timer().set(AFTER_PAINT_MS, self._open)
        elif self._context.state != "running":
            when_settled(self._context.resume())

    def _open(self) -> None:
        if self._context is None and hasattr(js, "AudioContext"):
            self._context = js.AudioContext.new()
            self.wake()

    def play(self, tune: Tune) -> None:
        """A sound that cannot be heard now is dropped."""
        context = self._context
        if context is None or context.state != "running":
            return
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
