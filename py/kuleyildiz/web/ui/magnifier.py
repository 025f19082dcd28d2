"""The button that zooms a board in and out."""

from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import icon_button
from kuleyildiz.web.ui.zoom import Zoom


def magnifier(words: Words) -> Markup:
    return icon_button("zoom", words("stars.zoom"), "zoom_in")


def connect_magnifier(view: View, zoom: Zoom) -> None:
    def draw() -> None:
        zoomed = zoom.scale > 1
        view.show_toggle("zoom", "zoom_out" if zoomed else "zoom_in", on=zoomed)
        view.set_attribute('[data-action="zoom"]', "hidden", not zoom.needs_button)

    view.actions["zoom"] = zoom.toggle
    zoom.changed.connect(draw)
    draw()
