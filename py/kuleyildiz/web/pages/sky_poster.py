"""The player's picture as a whole, to look at, share and print."""

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.sky import tally
from kuleyildiz.sky.earned import load_sky
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import window
from kuleyildiz.web.sky.picture import poster
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.share import send_picture
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button


def _caption(page: Page) -> str:
    return tally(page.words, load_sky(page.context.saves)) or page.words("page.tagline")


def _poster(page: Page) -> Markup:
    return poster(page.words, load_sky(page.context.saves), _caption(page))


def share_poster(page: Page) -> None:
    text = f"{page.words('sky.title')}: {_caption(page)}\n{page.link(Address('', {}))}"
    send_picture(page, page.words("sky.title"), _poster(page), text)


def poster_markup(page: Page) -> Markup:
    buttons = (
        button("share-sky", page.words("common.share"), "share"),
        button("print-sky", page.words("sky.print"), "print"),
    )
    return tag("section.poster", tag("div.picture"), tag("p"), tag("div.buttons", buttons))


def connect_poster(page: Page, view: View) -> None:
    def draw() -> None:
        view.fill(".poster .picture", _poster(page))
        view.set_text(".poster p", _caption(page))

    def print_alone() -> None:
        """The browser's own menu prints the records too."""
        dom.set_attribute(view.find(".poster"), "data-alone", True)
        window.print()

    view.actions |= {"share-sky": lambda: share_poster(page), "print-sky": print_alone}
    view.refreshed.connect(draw)
