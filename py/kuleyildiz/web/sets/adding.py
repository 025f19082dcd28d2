"""The dialogs in which a teacher adds to her set, or starts another."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Runner
from kuleyildiz.hanoi.rules import CLASSIC, RULES, Variant
from kuleyildiz.presenters.panel import Action, Message
from kuleyildiz.presenters.sets.maker import Maker
from kuleyildiz.sets.recipes import RECIPES, Order, TowerOrder
from kuleyildiz.web.markup import Content, tag
from kuleyildiz.web.stars.parameter_fields import (
    chosen_parameters,
    chosen_star_count,
    parameter_choices,
    star_count_list,
)
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, card, choices, menu_item, select

RECIPE_ICONS = {
    "first_lesson": "book",
    "figures": "screenshot",
    "rising": "speed",
    "two_stars": "star",
    "towers": "disks",
    "contest": "trophy",
}


def open_add_boards(page: Page, maker: Maker) -> None:
    fields = parameter_choices(page.words, maker.usual_parameters)
    _open_order(page, maker, page.words("sets.add_boards"), fields, chosen_parameters)


def open_add_towers(page: Page, maker: Maker) -> None:
    words = page.words
    counts = {str(count): count for count in CLASSIC.disk_counts}
    variants = {
        name: card(words(f"hanoi.variant.{name}"), words(f"hanoi.rule.{name}"))
        for name in (variant.value for variant in Variant)
    }
    fields = (
        choices("disks", words("hanoi.disk_count"), counts, "3"),
        choices("variant", words("hanoi.variants"), variants, "classic", style="cards"),
    )

    def chosen(dialog: View) -> TowerOrder:
        variant = Variant(dialog.value("variant"))
        return TowerOrder(variant, dialog.offer_only("disks", RULES[variant].disk_counts))

    _open_order(page, maker, words("sets.add_towers"), fields, chosen)


def _open_order(
    page: Page, maker: Maker, title: str, fields: Content, chosen: Callable[[View], Order]
) -> None:
    words = page.words
    counts = {str(count): str(count) for count in range(1, maker.room + 1)}
    foot = (
        select("count", words("sets.how_many"), counts, "1"),
        button("add", words("sets.add"), style="primary"),
    )
    dialog = page.open_dialog(title, fields, foot=foot, data_layout="order")

    def add() -> None:
        order, count = chosen(dialog), int(dialog.value("count"))
        page.close(dialog)
        maker.add(order, count)

    dialog.actions["add"] = add
    dialog.on_input = lambda _: chosen(dialog)
    chosen(dialog)


def open_add_own(page: Page, maker: Maker) -> None:
    words, task = page.words, Runner(page.context.time)
    dialog = page.open_dialog(
        words("sets.add_own"),
        menu_item("draw", "grid", words("sets.draw"), words("sets.draw_detail")),
        tag("label", words("sets.paste"), for_="own-board"),
        tag("textarea", id="own-board", name="board", rows=5, spellcheck="false"),
        star_count_list(words),
        foot=(tag("p.feedback", role="alert"), button("add", words("sets.add"), style="primary")),
    )

    def refuse(refusal: RefusalError) -> None:
        dialog.feedback(Message(words.refusal(refusal), "warning"))

    def add() -> None:
        dialog.feedback(Message(words("sets.checking")))
        work = maker.bring(dialog.value("board"), chosen_star_count(dialog))
        task.run(work, lambda _: page.close(dialog), refuse)

    dialog.actions |= {"add": add, "draw": maker.draw}
    dialog.left.connect(task.cancel)


def open_other_sets(page: Page, maker: Maker) -> None:
    """The ready choices, the sets that were handed out, and the drafts."""
    words, others = page.words, maker.other_sets
    ready = (
        menu_item(
            name,
            RECIPE_ICONS[name],
            words(f"sets.recipe.{name}"),
            words(f"sets.recipe.{name}_detail"),
        )
        for name in RECIPES
    )
    empty = menu_item("empty", "clear", words("sets.blank"), words("sets.blank_detail"))

    def listed(heading: str, icon: str, *, handed_out: bool) -> Content:
        items = [
            menu_item(f"recent-{index}", icon, *maker.describe_recent(other))
            for index, other in enumerate(others)
            if other.handed_out == handed_out
        ]
        return (tag("h3", heading), tag("div.menu.recent-sets", items)) if items else None

    dialog = page.open_dialog(
        words("sets.other_sets"),
        tag("h3", words("sets.ready_made")),
        tag("div.menu", ready, empty),
        listed(words("sets.handed_out_sets"), "check", handed_out=True),
        listed(words("sets.recent"), "pencil", handed_out=False),
    )
    actions: dict[str, Action] = {
        "empty": maker.start_empty,
        **{name: partial(maker.follow, name) for name in RECIPES},
        **{f"recent-{i}": partial(maker.reopen, other) for i, other in enumerate(others)},
    }
    dialog.actions |= {name: page.closing(action) for name, action in actions.items()}
