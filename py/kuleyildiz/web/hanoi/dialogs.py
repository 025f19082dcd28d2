"""Choosing a game of Hanoi, and the result of one."""

from functools import partial

from kuleyildiz.hanoi.play.game import HanoiSetup
from kuleyildiz.hanoi.rules import CLASSIC, RULES, Variant
from kuleyildiz.presenters.game_list import GameList
from kuleyildiz.presenters.hanoi.game import HanoiPresenter
from kuleyildiz.presenters.hanoi.result import hanoi_result
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.web.game.calendar import calendar_item, open_calendar
from kuleyildiz.web.game.game_list import add_game_list
from kuleyildiz.web.game.result import Extra, open_result
from kuleyildiz.web.hanoi.review import open_review
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.share import open_share
from kuleyildiz.web.ui.widgets import button, card, choices, menu_item, star_rating


def open_setup(page: Page, presenter: HanoiPresenter) -> None:
    words, flow, game = page.words, presenter.flow, presenter.flow.game
    counts = {str(count): count for count in CLASSIC.disk_counts}
    variants = {
        name: card(words(f"hanoi.variant.{name}"), words(f"hanoi.rule.{name}"))
        for name in (variant.value for variant in Variant)
    }
    share = menu_item("share", "link", words("common.copy_link"), words("hanoi.link_detail"))
    dialog = page.open_dialog(
        words("common.choose_game"),
        choices("disks", words("hanoi.disk_count"), counts, str(game.disks)),
        choices("variant", words("hanoi.variants"), variants, game.variant.value, style="cards"),
        tag("div.menu", calendar_item(page), share if game.variant is Variant.SCRAMBLED else None),
        foot=button("start", words("common.start"), style="primary"),
    )

    def chosen() -> tuple[Variant, int]:
        variant = Variant(dialog.value("variant"))
        return variant, dialog.offer_only("disks", RULES[variant].disk_counts)

    def start() -> None:
        action = partial(presenter.start, *chosen())
        page.close(dialog)
        flow.perform(action)

    def describe(setup: HanoiSetup) -> str:
        return describe_tower(words, setup.variant, len(setup.start))

    link = page.link(presenter.share_address)
    dialog.actions |= {
        "start": start,
        "calendar": page.closing(partial(open_calendar, page)),
        "share": page.closing(partial(open_share, page, words("common.link"), link)),
    }
    dialog.on_input = lambda _: chosen()
    add_game_list(page, dialog, GameList(flow, describe))
    chosen()


def open_hanoi_result(page: Page, presenter: HanoiPresenter) -> None:
    words, game = page.words, presenter.flow.game
    extras = {
        "review": Extra(words("hanoi.review.title"), "book", partial(open_review, page, game))
    }
    if game.daily:
        extras["calendar"] = Extra(
            words("calendar.title"), "calendar", partial(open_calendar, page)
        )
    open_result(
        page,
        hanoi_result(presenter),
        presenter.flow.perform,
        star_rating(game.stars, words("hanoi.stars", count=game.stars)),
        extras,
        partial(still_tower, game.variant, game.start),
        data_stars=game.stars,
    )
