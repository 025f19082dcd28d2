"""The set's QR code as large as the wall allows, with the countdown beside it."""

from kuleyildiz.presenters.replay import Replay
from kuleyildiz.presenters.wall.codes import wall_parts
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.web.markup import join, tag
from kuleyildiz.web.sets.codes import Codes
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import icon_button
from kuleyildiz.web.wall.dialogs import draw_countdown
from kuleyildiz.web.wall.remote import BACK_KEYS, FORWARD_KEYS


def open_codes(page: Page, wall: Wall) -> None:
    wall.hand_out()
    words, parts = page.words, wall_parts(wall.puzzles, wall.link)
    codes, place = Codes(page.context, wall.link), Replay(page.context.time, len(parts) - 1, 0)
    pager = tag(
        "div.wall-pager",
        icon_button("previous", words("common.previous"), "left"),
        tag("span.wall-place"),
        icon_button("next", words("common.next"), "right"),
        hidden=len(parts) == 1,
    )
    foot = tag("p.wall-text", aria_live="polite"), tag("p.wall-clock", role="timer"), pager
    dialog = page.open_dialog(wall.title, tag("div.wall-code"), foot=foot, data_layout="wall")

    def draw() -> None:
        key = "sets.scan_all" if len(parts) == 1 else "sets.scan_page"
        missing = None if codes.waiting else tag("p", words("sets.no_codes"))
        dialog.fill(".wall-code", join(codes(parts[place.index]) or missing))
        dialog.set_text(".wall-text", words(key, page=place.index + 1))
        dialog.set_text(".wall-place", f"{place.index + 1} / {len(parts)}")
        dialog.enable("previous", place.index > 0)
        dialog.enable("next", place.index < place.last)

    def draw_time() -> None:
        draw_countdown(dialog, wall.countdown)

    dialog.actions |= {
        "previous": lambda: place.jump(place.index - 1),
        "next": lambda: place.jump(place.index + 1),
    }
    dialog.keys |= dict.fromkeys(BACK_KEYS, dialog.actions["previous"])
    dialog.keys |= dict.fromkeys(FORWARD_KEYS, dialog.actions["next"])
    place.changed.connect(draw)
    codes.settled.connect(draw)
    wall.countdown.changed.connect(draw_time)
    dialog.left.connect(lambda: wall.countdown.changed.disconnect(draw_time))
    draw()
    draw_time()
