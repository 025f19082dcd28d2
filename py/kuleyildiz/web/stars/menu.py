"""What Yıldızlar keeps behind one tap: the rarer tools, and the ways to other boards."""

from functools import partial

from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.stars.editor.addresses import editor_address
from kuleyildiz.stars.play.game import Origin
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.web.game.calendar import calendar_item, open_calendar
from kuleyildiz.web.markup import tag
from kuleyildiz.web.stars.bring import open_bring
from kuleyildiz.web.stars.strip_view import menu_tools
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.share import open_share
from kuleyildiz.web.ui.widgets import button


def open_menu(page: Page, presenter: StarsPresenter) -> None:
    words, game = page.words, presenter.flow.game
    tools = presenter.tools()
    recount = button("recount", words("stars.recount"), "star", style="menu-item")
    boards = (
        calendar_item(page),
        button("import", words("stars.import.title"), "paste", style="menu-item"),
        recount if game.origin is Origin.BROUGHT else None,
        button("edit", words("editor.open"), "pencil", style="menu-item"),
        button("share", words("common.copy_link"), "link", style="menu-item"),
    )
    dialog = page.open_dialog(
        words("stars.more_title"),
        menu_tools(tools),
        tag("h3", words("stars.boards")),
        tag("div.menu.list", boards),
    )
    for name, control in tools.items():
        dialog.show_control(name, control)
        if action := presenter.actions.get(name):
            dialog.actions[name] = page.closing(partial(presenter.flow.perform, action))

    def explain() -> None:
        from kuleyildiz.web.stars.walkthrough import open_walkthrough

        open_walkthrough(page, presenter.puzzle_to_explain(), Marks() if game.won else game.marks)

    link = page.link(presenter.share_address)
    dialog.actions |= {
        "reasoning": page.closing(explain),
        "calendar": page.closing(partial(open_calendar, page)),
        "import": page.closing(partial(open_bring, page, presenter)),
        "recount": page.closing(partial(open_bring, page, presenter, game.board)),
        "edit": partial(page.context.follow, editor_address(game.board)),
        "share": page.closing(partial(open_share, page, words("common.link"), link)),
    }
