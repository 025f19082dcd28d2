"""The slow steps of making a set, which run one after another."""

from collections.abc import Callable

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Context


class WorkQueue:
    """A step that is refused is told to the teacher, and the next one goes on."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._runner = Runner(context.time)
        self._waiting: list[Work[None]] = []
        self.emptied = Signal()
        self.afterwards: Callable[[], object] | None = None
        """Called once, when all is done. Stopping calls it off."""

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def add(self, work: Work[None]) -> None:
        self._waiting.append(work)
        if len(self._waiting) == 1:
            self._runner.run(work, self._go_on, self._give_up)

    def stop(self) -> None:
        self._runner.cancel()
        self._waiting.clear()
        self.afterwards = None

    def _go_on(self, _: None = None) -> None:
        del self._waiting[0]
        if self._waiting:
            self._runner.run(self._waiting[0], self._go_on, self._give_up)
            return
        self.emptied.emit()
        action, self.afterwards = self.afterwards, None
        if action:
            action()

    def _give_up(self, refusal: RefusalError) -> None:
        self._context.tell(self._context.words.refusal(refusal))
        self._go_on()
