"""Choosing the next board: by its parameters, the day's own, or one that the player brings."""

from functools import partial

from kuleyildiz.presenters.game_list import GameList
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.stars.generate.daily import daily_parameters
from kuleyildiz.stars.play.game import Origin
from kuleyildiz.stars.play.links import DAILY_TODAY
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.text.stars import describe_board, describe_game
from kuleyildiz.web.game.game_list import add_game_list
from kuleyildiz.web.markup import tag
from kuleyildiz.web.stars.bring import open_bring
from kuleyildiz.web.stars.parameter_fields import chosen_parameters, parameter_choices
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.share import open_share
from kuleyildiz.web.ui.widgets import button, menu_item


def open_setup(page: Page, presenter: StarsPresenter) -> None:
    words, flow = page.words, presenter.flow
    dialog = page.open_dialog(
        words("common.choose_game"),
        parameter_choices(words, presenter.next_parameters),
        foot=button("start", words("common.start"), style="primary"),
    )

    def start() -> None:
        action = partial(presenter.start, chosen_parameters(dialog))
        page.close(dialog)
        flow.perform(action)

    dialog.actions["start"] = start
    dialog.on_input = lambda _: chosen_parameters(dialog)
    add_game_list(page, dialog, GameList(flow, partial(describe_game, words)))
    chosen_parameters(dialog)


def open_menu(page: Page, presenter: StarsPresenter) -> None:
    context, words, game = page.context, page.words, presenter.flow.game
    today = context.time.today()
    daily = describe_board(words, *daily_parameters(today))
    if streak := load_streak(context.saves).current(today):
        daily += " · " + words("stars.streak_of", count=streak)
    recount = menu_item("recount", "star", words("stars.recount"), words("stars.recount_detail"))
    items = (
        menu_item("daily", "calendar", words("page.daily"), daily),
        menu_item("import", "paste", words("stars.import.title"), words("stars.import.detail")),
        recount if game.origin is Origin.BROUGHT else None,
        menu_item("share", "link", words("common.copy_link"), words("stars.link_detail")),
    )
    link = page.link(presenter.share_address)
    dialog = page.open_dialog(words("stars.more"), tag("div.menu", items))
    dialog.actions |= {
        "daily": partial(context.go, DAILY_TODAY),
        "import": page.closing(partial(open_bring, page, presenter)),
        "recount": page.closing(partial(open_bring, page, presenter, game.board)),
        "share": page.closing(partial(open_share, page, words("common.link"), link)),
    }
