"""Choosing a game of Hanoi, and the result of one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kuleyildiz.hanoi.game import HanoiGame
from kuleyildiz.hanoi.rules import CLASSIC, RULES, Variant
from kuleyildiz.text.hanoi import describe_kind
from kuleyildiz.web.dialogs import ResultDialog, SetupDialog, ShareDialog
from kuleyildiz.web.hanoi.review import ReviewDialog
from kuleyildiz.web.ui.markup import tag
from kuleyildiz.web.ui.widgets import button, choices, menu_item, star_rating

if TYPE_CHECKING:
    from js import Element

    from kuleyildiz.web.hanoi.screen import HanoiScreen


class HanoiSetup(SetupDialog):
    def __init__(self, screen: HanoiScreen) -> None:
        super().__init__(screen.page)
        self._screen = screen
        words, game = self.words, screen.table.game
        link = self.page.link(screen.address())
        self.actions = {
            "start": self._start,
            "share": self.closing(partial(ShareDialog, self.page, words("common.link"), link)),
        }
        counts = {str(count): count for count in CLASSIC.disk_counts}
        variants = {
            variant.value: (
                tag("b", words(f"hanoi.variant.{variant.value}")),
                " ",
                tag("small", words(f"hanoi.rule.{variant.value}")),
            )
            for variant in Variant
        }
        share = menu_item("share", "link", words("common.copy_link"), words("hanoi.link_detail"))
        self.show(
            words("common.choose_game"),
            choices("disks", words("hanoi.disk_count"), counts, str(game.disks)),
            choices(
                "variant", words("hanoi.variants"), variants, game.variant.value, style="cards"
            ),
            tag("div.menu", share) if game.variant is Variant.SCRAMBLED else None,
            self.waiting_games(
                screen.table, lambda g: describe_kind(words, g.variant, g.disks), screen.perform
            ),
            foot=button("start", words("common.start"), style="primary"),
        )
        self.offer_only("disks", game.rules.disk_counts)

    def changed(self, field: Element) -> None:
        self.offer_only("disks", RULES[Variant(self.value("variant"))].disk_counts)

    def _start(self) -> None:
        start = partial(
            self._screen.start, Variant(self.value("variant")), int(self.value("disks"))
        )
        self.close()
        self._screen.perform(start)


def _next_challenge(game: HanoiGame) -> tuple[Variant, int]:
    """One more disk, or the next variant once the tower is as tall as it gets."""
    if game.disks + 1 in game.rules.disk_counts:
        return game.variant, game.disks + 1
    variants = list(Variant)
    following = variants[(variants.index(game.variant) + 1) % len(variants)]
    return following, RULES[following].disk_counts[0]


def _verdict(game: HanoiGame) -> str:
    if game.solver_used:
        return "hanoi.result.solver"
    if game.hinted:
        return "hanoi.result.hinted"
    return "hanoi.result.perfect" if game.stars == 3 else "hanoi.result.shorter"


class HanoiResult(ResultDialog):
    def __init__(self, screen: HanoiScreen) -> None:
        super().__init__(screen.page)
        words, game = self.words, screen.table.game
        variant, disks = _next_challenge(game)
        self.actions = {
            "next": self.closing(partial(screen.perform, partial(screen.start, variant, disks))),
            "again": self.closing(partial(screen.perform, screen.new_game)),
            "review": partial(ReviewDialog, self.page, game),
        }
        harder = words("hanoi.disks", count=disks)
        if variant is not game.variant:
            harder = words(f"hanoi.variant.{variant.value}")
        labels = {
            "next": words("common.next_up", challenge=harder),
            "again": words("common.play_again"),
        }
        first, second = ("again", "next") if game.solver_used else ("next", "again")
        counts = {
            words("hanoi.moves"): len(game.history.moves),
            words("hanoi.minimum"): game.minimum,
        }
        rating = star_rating(game.stars, words("hanoi.stars", count=game.stars))
        self.show(
            words(f"hanoi.result.title_{game.stars}"),
            self.summary(rating, counts, game, words(_verdict(game))),
            foot=(
                button(first, labels[first], style="primary"),
                button(second, labels[second]),
                button("review", words("hanoi.review.title")),
            ),
            data_result=True,
            data_stars=game.stars,
        )
