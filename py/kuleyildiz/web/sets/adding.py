"""The dialogs in which a teacher adds to her set, or starts another."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Runner
from kuleyildiz.course.outline import CHAPTERS
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.hanoi.start import disk_counts_in_sets
from kuleyildiz.presenters.panel import Action, Message
from kuleyildiz.presenters.sets.maker import Maker
from kuleyildiz.presenters.sets.set_list import SetList
from kuleyildiz.sets.recipes import RECIPES, Order, TowerOrder
from kuleyildiz.web.game.game_list import add_list
from kuleyildiz.web.markup import Content, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.stars.parameter_fields import (
    chosen_parameters,
    chosen_star_count,
    parameter_choices,
    star_count_list,
)
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, card, choices, menu_item, select

RECIPE_ICONS = {"boards": "star", "figures": "screenshot", "towers": "disks"}


def open_add_boards(page: Page, maker: Maker) -> None:
    fields = parameter_choices(page.words, maker.usual_parameters)
    _open_order(page, maker, page.words("sets.add_boards"), fields, chosen_parameters)


def open_add_towers(page: Page, maker: Maker) -> None:
    words = page.words
    counts = {str(count): count for count in disk_counts_in_sets(Variant.CLASSIC)}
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
        return TowerOrder(variant, dialog.offer_only("disks", disk_counts_in_sets(variant)))

    _open_order(page, maker, words("sets.add_towers"), fields, chosen)


def open_add_stages(page: Page, maker: Maker) -> None:
    """A whole chapter, or one of its stages."""
    words, options = page.words, {}
    for chapter in CHAPTERS:
        title = words(f"course.chapter.{chapter.name}")
        options[" ".join(chapter.stages)] = words("worksheets.whole_chapter", chapter=title)
        options |= {stage: f"– {words(f'course.stage.{stage}')}" for stage in chapter.stages}
    dialog = page.open_dialog(
        words("worksheets.add_stages"),
        tag("p", words("worksheets.stages_detail")),
        select("stages", words("course.title"), options, next(iter(options))),
        foot=button("add", words("sets.add"), style="primary"),
    )

    def add() -> None:
        names = dialog.value("stages").split()
        page.close(dialog)
        maker.add_stages(names)

    dialog.actions["add"] = add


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
    """The tables of results, the quick sets, the sets that were handed out, and the drafts."""
    from kuleyildiz.web.sets.table_links import table_links

    words = page.words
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
    tables = table_links(page.context)
    dialog = page.open_dialog(
        words("sets.other_sets"),
        (tag("h3", words("results.title")), tag("div.menu", tables)) if tables else None,
        tag("h3", words("sets.ready_made")),
        tag("div.menu", ready, empty),
    )
    actions: dict[str, Action] = {
        "empty": maker.start_empty,
        **{name: partial(maker.follow, name) for name in RECIPES},
    }
    dialog.actions |= {name: page.closing(action) for name, action in actions.items()}
    _add_own_sets(page, dialog, maker)


def _add_own_sets(page: Page, dialog: View, maker: Maker) -> None:
    def add(heading: str, sets: SetList, emblem: str, first: int) -> None:
        if sets.games:
            dom.append(dialog.find(".dialog-body"), tag("h3", page.words(heading)))
            add_list(page, dialog, sets, lambda _: icon(emblem), first)

    handed_out = SetList(maker, handed_out=True)
    add("sets.handed_out_sets", handed_out, "check", 0)
    add("sets.recent", SetList(maker, handed_out=False), "pencil", len(handed_out.games))
