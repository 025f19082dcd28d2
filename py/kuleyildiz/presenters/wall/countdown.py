"""The wall's countdown. It runs by the time of day, so it goes on through a reload."""

from typing import NamedTuple

from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.sounds import Note
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves

MINUTES = (1, 2, 3, 5, 10, 15, 20, 30)
LAST_SECONDS_MS = 10_000
BELL = tuple(Note(988, 0.7, 0.25, 0.45 * beat, "triangle") for beat in range(3))


class _Setting(NamedTuple):
    """What was left at the last start or pause."""

    left_ms: int
    since: int
    """When it was started. 0 while it is paused."""


COUNTDOWN: Format[_Setting] = Format(
    "countdown",
    lambda fields: _Setting(fields.number("left_ms"), fields.number("since")),
    lambda setting: setting._asdict(),
    lambda here, _: here,
)


class Countdown:
    """It rings and says that the time is up. What follows is for the teacher to say."""

    def __init__(self, context: Context, saves: Saves, set_name: str) -> None:
        self._context = context
        self._saves = saves
        self._set_name = set_name
        self._setting = saves.load(COUNTDOWN, set_name)
        self._second = Timer(context.time)
        self.changed = Signal()

    @property
    def state(self) -> str:
        """`off`, `paused`, `running`, `ending` or `over`."""
        if self._setting is None:
            return "off"
        if not (left_ms := self._left_ms()):
            return "over"
        if not self._setting.since:
            return "paused"
        return "running" if left_ms > LAST_SECONDS_MS else "ending"

    @property
    def text(self) -> str:
        words = self._context.words
        if self._setting is None:
            return ""
        # Rounded up, so that the last second reads 0:01.
        return words.duration(ms + 999) if (ms := self._left_ms()) else words("wall.time_is_up")

    def start(self, minutes: int) -> None:
        self._store(_Setting(minutes * 60_000, self._context.time.wall_ms()))

    def pause_or_go_on(self) -> None:
        if self._setting:
            since = 0 if self._setting.since else self._context.time.wall_ms()
            self._store(_Setting(self._left_ms(), since))

    def clear(self) -> None:
        self._saves.remove(COUNTDOWN, self._set_name)
        self.refresh()

    def refresh(self) -> None:
        """Another tab may have set it."""
        self._setting = self._saves.load(COUNTDOWN, self._set_name)
        self._run()

    def leave(self) -> None:
        self._second.cancel()

    def _store(self, setting: _Setting) -> None:
        self._saves.save(COUNTDOWN, self._set_name, setting)
        self.refresh()

    def _left_ms(self) -> int:
        left_ms, since = self._setting or (0, 0)
        passed = max(self._context.time.wall_ms() - since, 0) if since else 0
        return max(left_ms - passed, 0)

    def _run(self) -> None:
        self._second.cancel()
        if self.state in ("running", "ending"):
            self._second.set(self._left_ms() % 1000 or 1000, self._tick)
        self.changed.emit()

    def _tick(self) -> None:
        self._run()
        if not self._second.pending:
            self._context.play(BELL)
            self._context.shell.announce(self.text)
