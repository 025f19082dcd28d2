"""The QR codes of the maker's screen."""

from collections.abc import Callable
from functools import lru_cache

from kuleyildiz.core.signal import Signal
from kuleyildiz.presenters.context import Context
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, PuzzleSet
from kuleyildiz.web.markup import Markup
from kuleyildiz.web.platform.qr import Encode, load_encoder
from kuleyildiz.web.sets.drawings import qr_drawing


class Codes:
    """Gives a set's code once the library has come. Without it the pages still print."""

    def __init__(self, context: Context, link: Callable[[PuzzleSet], str]) -> None:
        self._context = context
        self._link = link
        self._draw: Callable[[str], Markup] | None = None
        self.waiting = True
        self.settled = Signal()
        load_encoder(self._loaded, self._failed)

    def __call__(self, puzzles: PuzzleSet) -> Markup | None:
        return self._draw(self._link(puzzles)) if self._draw else None

    def _loaded(self, encode: Encode) -> None:
        label = self._context.words("sets.code")
        self._draw = lru_cache(MOST_ITEMS)(lambda link: qr_drawing(encode(link), label))
        self._settle()

    def _failed(self) -> None:
        self._context.tell(self._context.words("sets.no_codes"))
        self._settle()

    def _settle(self) -> None:
        self.waiting = False
        self.settled.emit()
