from collections.abc import Callable

from js import Document, Event, EventTarget, Window

from . import ffi as ffi

window: Window
document: Document

def when(
    name: str, target: EventTarget, *, capture: bool, passive: bool
) -> Callable[[Callable[[Event], None]], object]: ...
