"""The draft with its undo, and the taps and drags that paint it."""

from kuleyildiz.core.clock import Time
from kuleyildiz.core.gestures import Box, Point
from kuleyildiz.core.history import History
from kuleyildiz.core.signal import Signal
from kuleyildiz.saves.store import Saves
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.editor.draft import Draft, blank_draft
from kuleyildiz.stars.editor.saved_drafts import DRAFTS, SavedDrafts
from kuleyildiz.stars.play.stroke import Stroke


class Painting:
    """The editor's `Surface`. Each stroke is one undo step, and each step is saved."""

    def __init__(self, saves: Saves, time: Time) -> None:
        self._saves = saves
        self._time = time
        self._history: History[Draft, Draft] = History(blank_draft(), lambda _, draft: draft)
        self._changed_at = -1
        self._stroke: Stroke | None = None
        self.letter = "A"
        """The region that strokes paint."""
        self.changed = Signal()
        self.dragged = Signal()
        """Only the preview has changed."""
        self.catch_up()

    @property
    def draft(self) -> Draft:
        return self._history.position

    @property
    def preview(self) -> Draft:
        """The draft as it would be if the stroke ended here."""
        return self.draft.painted(self._stroke.cells, self.letter) if self._stroke else self.draft

    @property
    def is_touched(self) -> bool:
        return self._stroke is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._history.moves)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.undone)

    def put(self, draft: Draft) -> None:
        """A change of any kind. One that changes nothing is no undo step."""
        if draft != self.draft:
            self._history.play(draft)
            self._save()

    def paint(self, cells: CellSet) -> None:
        self.put(self.draft.painted(cells, self.letter))

    def undo(self) -> None:
        if self.can_undo:
            self._history.undo()
            self._save()

    def redo(self) -> None:
        if self.can_redo:
            self.put(self._history.undone[-1])

    def catch_up(self) -> None:
        """Take over what another tab has saved since."""
        saved = self._saves.load(DRAFTS)
        if saved and saved.changed_at > self._changed_at:
            self._changed_at, (first, *later) = saved
            self._history = History(first, lambda _, draft: draft)
            for draft in later:
                self._history.play(draft)
            self._after_change()

    def press(self, point: Point, box: Box) -> None:
        if point.on_board:
            self._stroke = Stroke(self.draft.size, point, box)
            self.dragged.emit()

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.extend(point)
            self.dragged.emit()

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke:
            self.paint(stroke.cells)

    def cancel(self) -> None:
        self._stroke = None
        self.dragged.emit()

    def _save(self) -> None:
        self._changed_at = max(self._time.wall_ms(), self._changed_at)
        self._saves.save(DRAFTS, "", SavedDrafts(self._changed_at, tuple(self._history.positions)))
        self._after_change()

    def _after_change(self) -> None:
        self._stroke = None
        if self.letter not in (palette := self.draft.palette):
            self.letter = palette[0]
        self.changed.emit()
