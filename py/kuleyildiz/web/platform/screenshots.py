"""Has the browser decode, scale and crop a screenshot. Nothing is sent anywhere."""

from collections.abc import Callable

from js import File, Response
from js import ImageBitmap as ImageBitmap
from pyodide.ffi import JsException
from pyscript import document, window

from kuleyildiz.core.gestures import Bounds
from kuleyildiz.web.platform.events import when_settled

CROP_PX = 560
_PROBE_PX = 16
SHARED_CACHE = "kuleyildiz-shared"
"""Where static/service-worker.js leaves a screenshot that another app has shared."""


def decode(file: File, done: Callable[[ImageBitmap], None], failed: Callable[[], object]) -> None:
    when_settled(window.createImageBitmap(file), done, failed)


def can_read_pixels() -> bool:
    """Against fingerprinting, a browser may refuse to read a canvas, or answer with other pixels.

    Some only add a faint noise, which does no harm.
    """
    colour = bytes([32, 128, 224, 255])
    try:
        context = document.createElement("canvas").getContext("2d", willReadFrequently=True)
        context.fillStyle = "#" + colour.hex()
        context.fillRect(0, 0, _PROBE_PX, _PROBE_PX)
        read = context.getImageData(0, 0, _PROBE_PX, _PROBE_PX).data.to_bytes()
    except (JsException, AttributeError):
        return False
    drawn = colour * _PROBE_PX**2
    return len(read) == len(drawn) and all(
        abs(a - b) < 16 for a, b in zip(read, drawn, strict=True)
    )


class Canvas:
    """A screenshot at the size in which it is read, on white where it is transparent."""

    def __init__(self, bitmap: ImageBitmap, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._element = document.createElement("canvas")
        self._element.width, self._element.height = width, height
        self._context = self._element.getContext("2d", willReadFrequently=True)
        self._context.fillStyle = "#fff"
        self._context.fillRect(0, 0, width, height)
        # Plain smoothing skips pixels, and so thin lines, when it shrinks by more than half.
        self._context.imageSmoothingQuality = "medium" if bitmap.width > 2 * width else "low"
        self._context.drawImage(bitmap, 0, 0, width, height)

    def rgba(self) -> bytes:
        return self._context.getImageData(0, 0, self.width, self.height).data.to_bytes()

    def crop(self, box: Bounds) -> str:
        """A `data:` address of this part, as a square."""
        square = document.createElement("canvas")
        square.width = square.height = CROP_PX
        context = square.getContext("2d", willReadFrequently=True)
        context.drawImage(self._element, *box, 0, 0, CROP_PX, CROP_PX)
        return square.toDataURL("image/jpeg", 0.85)


def take_shared_file(take: Callable[[File], object]) -> None:
    """Once only. There are no caches without HTTPS, and so no sharing either."""

    def found(response: Response | None) -> None:
        if response:
            when_settled(response.blob(), forget_and_take)

    def forget_and_take(file: File) -> None:
        when_settled(window.caches.delete(SHARED_CACHE))
        take(file)

    if hasattr(window, "caches"):
        when_settled(window.caches.match("shared", cacheName=SHARED_CACHE), found)
