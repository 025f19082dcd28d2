"""The editor's size, its menu, its list of drawings and its help."""

from functools import partial

from kuleyildiz.presenters.drawing_list import DrawingList
from kuleyildiz.presenters.editor import EditorPresenter
from kuleyildiz.stars.board import SIZES
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.stars.play.links import STAR_COUNTS
from kuleyildiz.web.editor.draft_view import colour_of
from kuleyildiz.web.game.game_list import add_list
from kuleyildiz.web.game.help import key_table, topics
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.bring import open_bring
from kuleyildiz.web.stars.still_board import still_regions
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.share import open_share
from kuleyildiz.web.ui.widgets import bullets, button, choices, menu_item


def open_setup(page: Page, presenter: EditorPresenter) -> None:
    words, draft = page.words, presenter.draft
    sizes, counts = (
        {str(number): number for number in numbers} for numbers in (SIZES, STAR_COUNTS)
    )
    dialog = page.open_dialog(
        words("editor.setup"),
        choices("size", words("editor.rows"), sizes, str(draft.size)),
        choices("stars", words("editor.stars"), counts, str(draft.stars_per_unit)),
        tag("p.feedback", words("editor.setup_note")),
        foot=button("apply", words("editor.apply"), style="primary"),
    )

    def chosen() -> tuple[int, int]:
        """Also greys out the numbers of stars that this size has no room for."""
        size = int(dialog.value("size"))
        return size, dialog.offer_only("stars", range(1, size // 4 + 1))

    def apply() -> None:
        size, stars = chosen()
        page.close(dialog)
        presenter.set_up(size, stars)

    dialog.actions["apply"] = apply
    dialog.on_input = lambda _: chosen()
    chosen()


def open_menu(page: Page, presenter: EditorPresenter) -> None:
    words, aside = page.words, len(presenter.drawings.aside)
    drawings = words("editor.list.title"), words("editor.list.count", count=aside)
    items = (
        menu_item("share", "link", words("common.copy_link"), ""),
        menu_item("print", "print", words("editor.print"), ""),
        menu_item("paste", "paste", words("stars.import.title"), words("editor.paste_detail")),
        menu_item("clear", "clear", words("editor.clear"), words("editor.clear_detail")),
        menu_item("drawings", "grid", *drawings) if aside else None,
    )
    dialog = page.open_dialog(words("editor.more"), tag("div.menu", items))
    dialog.actions["paste"] = page.closing(partial(open_bring, page, presenter))
    dialog.actions["clear"] = page.closing(presenter.clear)
    dialog.actions["drawings"] = page.closing(partial(open_drawings, page, presenter))

    def follow_verdict() -> None:
        link, sheet = presenter.share_address, presenter.print_address
        if link and sheet:
            share = partial(open_share, page, words("common.link"), page.link(link))
            dialog.actions |= {
                "share": page.closing(share),
                "print": partial(page.context.follow, sheet),
            }
        for action, detail in (("share", "editor.share"), ("print", "editor.on_paper")):
            dialog.enable(action, link is not None)
            detail_line = f'[data-action="{action}"] small'
            dialog.set_text(detail_line, words(detail if link else "editor.not_yet"))

    presenter.changed.connect(follow_verdict)
    dialog.left.connect(partial(presenter.changed.disconnect, follow_verdict))
    follow_verdict()


def open_drawings(page: Page, presenter: EditorPresenter) -> None:
    drawings = DrawingList(page.words, presenter.drawings)
    dialog = page.open_dialog(page.words("editor.list.title"))
    add_list(page, dialog, drawings, lambda name: _thumbnail(drawings.drafts[name]))


def _thumbnail(draft: Draft) -> Markup:
    size, colours = draft.size, {letter: colour_of(letter) for letter in draft.used}
    regions = still_regions(size, draft.cells, colours)
    return tag("svg.board-drawing", regions, viewBox=f"0 0 {size} {size}", aria_hidden="true")


def open_help(page: Page) -> None:
    words = page.words
    sections = {
        "editor.help.drawing": bullets(words("editor.help.drawing_text")),
        "editor.help.screenshots": bullets(words("editor.help.screenshots_text")),
        "editor.help.keys": key_table(words("editor.help.keys_text")),
    }
    page.open_dialog(words("common.help"), topics(words, sections))
