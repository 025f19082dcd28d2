from asyncio import Future
from collections.abc import Sequence
from typing import Any

from js import Document, Window

from . import ffi as ffi

window: Window
document: Document

def js_import(url: str) -> Future[Sequence[Any]]: ...
