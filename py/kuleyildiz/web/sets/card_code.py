"""The part of a pupil's card that the teacher scans."""

from functools import partial

from kuleyildiz.presenters.sets.card_codes import CardCode, card_codes, kept_cards_address
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.web.markup import join, tag
from kuleyildiz.web.sets.codes import Codes
from kuleyildiz.web.sets.naming import open_renaming
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_and_label


class CardCodeView:
    """Fills the card's `.card-code`. A large class may need several codes, shown in turn."""

    def __init__(self, page: Page, view: View, pupil: Pupil) -> None:
        self._page = page
        self._view = view
        self._pupil = pupil
        self._codes: list[CardCode] = []
        self._turns = 0
        self._drawings: Codes[str] = Codes(page.context, str, "results.code")

    def connect(self) -> None:
        page, view = self._page, self._view
        view.actions |= {
            "rename": partial(open_renaming, page, self._pupil),
            "next-code": self._turn,
            "to-code": self._scroll_to_code,
        }
        view.refreshed.connect(self._refresh)
        self._drawings.settled.connect(self._draw)

    def _refresh(self) -> None:
        self._codes = card_codes(self._pupil)
        self._draw()

    def _scroll_to_code(self) -> None:
        self._view.find(".card-code").scrollIntoView(block="start", inline="nearest")

    def _turn(self) -> None:
        self._turns += 1
        self._draw()
        self._view.control("next-code").focus(preventScroll=True)

    def _draw(self) -> None:
        words, count = self._page.words, len(self._codes)
        if self._page.screen is not self._view:
            return
        self._view.set_attribute(".card-code", "hidden", not count)
        if not count:
            return
        index, kept = self._turns % count, kept_cards_address(self._pupil)
        code = self._codes[index]
        turn = button("next-code", words("results.next_code", number=index + 1, total=count))
        ways = (
            button("rename", words("results.rename"), "pencil", style="quiet"),
            tag("a.button.quiet", icon_and_label("list", words("results.kept")), href=str(kept))
            if kept
            else None,
        )
        content = (
            turn if count > 1 else tag("h2", words("results.show_code")),
            tag("div.code-holder", self._drawings(code.link)),
            tag("p", code.caption),
            tag("div.buttons", ways),
        )
        self._view.fill(".card-code", join(content))
