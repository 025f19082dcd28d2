"""The QR codes of paper, of the wall and of a pupil's card."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from kuleyildiz.core.signal import Signal
from kuleyildiz.presenters.context import Context
from kuleyildiz.sets.puzzle_set import MOST_ITEMS
from kuleyildiz.web.markup import Markup
from kuleyildiz.web.platform.qr import Encode, load_encoder
from kuleyildiz.web.sets.drawings import qr_drawing

T = TypeVar("T")


class Codes(Generic[T]):
    """Gives the code of a thing's link once the library has come. Without it pages still print."""

    def __init__(
        self, context: Context, link: Callable[[T], str], label: str = "sets.code"
    ) -> None:
        self._label = context.words(label)
        self._context = context
        self._link = link
        self._draw: Callable[[str], Markup] | None = None
        self.waiting = True
        self.settled = Signal()
        load_encoder(self._loaded, self._failed)

    def __call__(self, thing: T) -> Markup | None:
        return self._draw(self._link(thing)) if self._draw else None

    def _loaded(self, encode: Encode) -> None:
        self._draw = lru_cache(MOST_ITEMS)(lambda link: qr_drawing(encode(link), self._label))
        self._settle()

    def _failed(self) -> None:
        self._context.tell(self._context.words("sets.no_codes"))
        self._settle()

    def _settle(self) -> None:
        self.waiting = False
        self.settled.emit()
