"""A drawing as a PNG file, and the device's own share sheet."""

from binascii import a2b_base64
from collections.abc import Callable
from typing import TypeAlias
from urllib.parse import quote

from js import CanvasRenderingContext2D, File
from pyscript import document, ffi, window

from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.platform.events import when_settled

Sheet: TypeAlias = Callable[[Callable[[], object], Callable[[], object]], None]
"""Opens the share sheet. Then calls the first function if it has sent, or else the second."""

_PAINT = (
    *("fill", "fill-opacity", "opacity", "stop-color", "stop-opacity", "display", "overflow"),
    *("stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin"),
    *("stroke-dasharray", "vector-effect"),
)
"""What the page's style sheets may set on a drawing that is made into a file."""
_ALIGNMENT = {"start": "left", "middle": "center", "end": "right"}


def make_png(svg: Markup, done: Callable[[str], object]) -> None:
    """Gives a `data:` address, empty on failure. The SVG states its size, and has no `tspan`.

    An image can reach neither the page's style sheets nor its fonts. So its styles become
    attributes, and its texts are written on a second canvas, which goes on top.
    """
    holder = dom.append(document.body, tag("div.offstage", svg, aria_hidden="true"))
    drawing = holder.lastElementChild
    width, height = (int(dom.attribute(drawing, name)) for name in ("width", "height"))
    (canvas, context), (texts, writing) = _canvas(width, height), _canvas(width, height)
    for text in drawing.querySelectorAll("text"):
        _write(writing, text)
        text.remove()
    for element in (drawing, *drawing.querySelectorAll("*")):
        style = window.getComputedStyle(element)
        for name in _PAINT:
            element.setAttribute(name, style.getPropertyValue(name))
    drawing.setAttribute("xmlns", "http://www.w3.org/2000/svg")
    image = document.createElement("img")
    image.setAttribute("src", f"data:image/svg+xml,{quote(holder.innerHTML)}")
    holder.remove()

    def paint(_: None) -> None:
        context.drawImage(image, 0, 0)
        context.drawImage(texts, 0, 0)
        done(canvas.toDataURL("image/png", 1))

    when_settled(image.decode(), paint, lambda: done(""))


def _canvas(width: int, height: int) -> tuple[Element, CanvasRenderingContext2D]:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas, canvas.getContext("2d", willReadFrequently=True)


def _write(context: CanvasRenderingContext2D, text: Element) -> None:
    style, place = window.getComputedStyle(text).getPropertyValue, text.getScreenCTM()
    context.setTransform(place.a, place.b, place.c, place.d, place.e, place.f)
    context.font = " ".join(map(style, ("font-weight", "font-size", "font-family")))
    context.fillStyle, context.textAlign = style("fill"), _ALIGNMENT[style("text-anchor")]
    context.fillText(text.textContent, *(float(dom.attribute(text, axis) or 0) for axis in "xy"))


def png_file(name: str, address: str) -> File:
    content = a2b_base64(address.partition(",")[2])
    return File.new(ffi.to_js([content]), name, type="image/png")


def share_sheet(text: str, file: File | None = None) -> Sheet | None:
    """None where the device has none. A sheet that takes no files gets the text alone."""
    navigator = window.navigator
    if hasattr(navigator, "canShare"):
        for offer in ({"text": text, "files": [file] if file else []}, {"text": text}):
            if navigator.canShare(data := ffi.to_js(offer)):
                return lambda sent, unsent: when_settled(
                    navigator.share(data), lambda _: sent(), unsent
                )
    return None
