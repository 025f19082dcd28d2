"""The player's drawings: the open one with its undo, and those that were put aside for another."""

from collections.abc import Callable, Collection
from enum import Enum
from functools import partial

from kuleyildiz.core.history import History
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.signal import Signal
from kuleyildiz.saves.game import new_name
from kuleyildiz.saves.store import Saves
from kuleyildiz.stars.editor.draft import Draft, blank_draft
from kuleyildiz.stars.editor.saved_drafts import (
    SCREENSHOT,
    SavedDrafts,
    SavedScreenshot,
    aside_from,
    load_drafts,
    save_drafts,
    stored_texts,
)

MOST_ASIDE = 300


class TooMany(Enum):
    """Why a drawing has gone."""

    DRAWINGS = "editor.dropped"


class Drawings:
    """Each change is one undo step, and is saved on top of whatever another tab has saved."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._stored_texts = stored_texts(saves)
        saved = load_drafts(saves) or SavedDrafts((blank_draft()._replace(name=new_name()),))
        self._history = _history_of(saved.steps)
        self.aside = saved.aside
        screenshot = saves.load(SCREENSHOT)
        self._screenshots = {screenshot.drawing: screenshot} if screenshot else {}
        self.changed = Signal()
        """Another draft is open."""

    @property
    def draft(self) -> Draft:
        """The open one, with its screenshot."""
        draft = self._history.position
        if screenshot := self._screenshots.get(draft.name):
            return draft._replace(screenshot=screenshot.address, tints=screenshot.tints)
        return draft

    @property
    def can_undo(self) -> bool:
        return bool(self._history.moves)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.undone)

    def change(self, change: Callable[[Draft], Draft]) -> None:
        """Go on with the open drawing. What changes nothing is no undo step."""
        self.catch_up()
        before = self._history.position
        if (after := change(before)) != before:
            self._step(partial(self._history.play, after._replace(changes=before.changes + 1)))

    def begin(self, draft: Draft) -> None:
        """Put the open drawing aside for a new one."""
        self.catch_up()
        bare = draft._replace(name=new_name(), screenshot="", tints=())
        if draft.screenshot:
            self._screenshots[bare.name] = SavedScreenshot(bare.name, draft.screenshot, draft.tints)
        self._step(partial(self._history.play, bare))
        if draft.screenshot:
            self._saves.save(SCREENSHOT, "", self._screenshots[bare.name])

    def reopen(self, draft: Draft) -> None:
        """Put the open drawing aside for one of those that are aside."""
        self.catch_up()
        self.aside = tuple(other for other in self.aside if other != draft)
        if draft.name == self.draft.name:
            # Two copies of one drawing were changed apart. From here on they are two drawings.
            draft = draft._replace(name=new_name())
        self._step(partial(self._history.play, draft))

    def delete(self, drafts: Collection[Draft]) -> None:
        self.catch_up()
        self.aside = tuple(draft for draft in self.aside if draft not in drafts)
        self._save()

    def undo(self) -> None:
        self.catch_up()
        if self.can_undo:
            self._step(self._history.undo)

    def redo(self) -> None:
        self.catch_up()
        if self.can_redo:
            self._step(partial(self._history.play, self._history.undone[-1]))

    def catch_up(self) -> None:
        """Follow another tab that has the same drawing open. Its other drawings are aside here."""
        texts = stored_texts(self._saves)
        if texts == self._stored_texts or (stored := load_drafts(self._saves)) is None:
            return
        self._stored_texts, before = texts, self._history.position
        if stored.steps[-1].name == before.name:
            self._history = _history_of(stored.steps)
        self.aside = aside_from(self._history.positions, stored.drawings)
        if self._history.position != before:
            self.changed.emit()

    def _step(self, step: Callable[[], None]) -> None:
        before = self._history.position
        step()
        left = (before,) if before.name != self._history.position.name else ()
        self.aside = aside_from(self._history.positions, (*left, *self.aside))
        self._keep_to_limit()
        self._save()
        self.changed.emit()

    def _keep_to_limit(self) -> None:
        if dropped := sorted(self.aside, key=lambda draft: -draft.changes)[MOST_ASIDE:]:
            self.aside = tuple(draft for draft in self.aside if draft not in dropped)
            self._saves.tell(RefusalError(TooMany.DRAWINGS, count=len(dropped), most=MOST_ASIDE))

    def _save(self) -> None:
        save_drafts(self._saves, SavedDrafts(tuple(self._history.positions), self.aside))
        self._stored_texts = stored_texts(self._saves)


def _history_of(steps: tuple[Draft, ...]) -> History[Draft, Draft]:
    history: History[Draft, Draft] = History(steps[0], lambda _, draft: draft)
    for draft in steps[1:]:
        history.play(draft)
    return history
