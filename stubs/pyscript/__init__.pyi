from asyncio import Future
from collections.abc import Callable, Sequence
from typing import Any

from js import Document, Event, EventTarget, Window

from . import ffi as ffi

window: Window
document: Document

def js_import(url: str) -> Future[Sequence[Any]]: ...
def when(
    name: str, target: EventTarget, *, capture: bool, passive: bool
) -> Callable[[Callable[[Event], None]], object]: ...
