"""The list of drawings that were put aside, from which the player reopens or deletes one."""

from kuleyildiz.presenters.panel import ListedGame
from kuleyildiz.stars.editor.draft import BLANK, Draft
from kuleyildiz.stars.editor.drawings import Drawings
from kuleyildiz.text.catalog import Words


class DrawingList:
    """A deleted drawing can be had back for as long as the list is open."""

    def __init__(self, words: Words, drawings: Drawings) -> None:
        drawings.catch_up()
        self._drawings = drawings
        self.drafts = {str(index): draft for index, draft in enumerate(drawings.aside)}
        self.deleted: set[str] = set()
        self.games = [
            ListedGame(name, f"{draft.size}×{draft.size}", _detail(words, draft))
            for name, draft in self.drafts.items()
        ]

    def resume(self, name: str) -> None:
        self._drawings.reopen(self.drafts[name])

    def toggle_deleted(self, name: str) -> None:
        self.deleted ^= {name}

    def close(self) -> None:
        if self.deleted:
            self._drawings.delete([self.drafts[name] for name in self.deleted])


def _detail(words: Words, draft: Draft) -> str:
    if blanks := draft.cells.count(BLANK):
        return words("editor.blanks", count=blanks)
    return words("editor.list.read" if draft.is_read else "editor.list.painted")
