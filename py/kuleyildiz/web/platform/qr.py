"""QR codes, by the library lean-qr. It is fetched only when a screen asks for it."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeAlias
from urllib.parse import urljoin

from pyscript import js_import, window

from kuleyildiz.web.platform.events import when_settled

Encode: TypeAlias = Callable[[str], list[str]]
"""From a text to the rows of its code, in which `#` is a dark module."""


class _Code(Protocol):
    """One code, as the library makes it."""

    def toString(self, *, on: str, off: str, pad: int) -> str: ...


class _Library(Protocol):
    """The part of lean-qr that is used."""

    def generate(self, text: str) -> _Code: ...


def load_encoder(loaded: Callable[[Encode], object], failed: Callable[[], object]) -> None:
    importing = js_import(urljoin(window.location.href, "lean-qr.js"))
    when_settled(importing, lambda modules: loaded(partial(_rows, modules[0])), failed)


def _rows(library: _Library, text: str) -> list[str]:
    return library.generate(text).toString(on="#", off=" ", pad=0).splitlines()
