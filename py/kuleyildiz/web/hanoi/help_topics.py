"""How to play Hanoi, with a drawing of each rule."""

from collections.abc import Sequence

from kuleyildiz.hanoi.ghosts import Ghost, goal_ghosts, move_ghost
from kuleyildiz.hanoi.legend import LEGEND_BILLION_YEARS, LEGEND_MOVES
from kuleyildiz.hanoi.rules import CLASSIC, Move, Position, Rod
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.game.help import illustrated, key_table
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.ui.widgets import bullets, paragraphs, stat_list

RULES: dict[str, tuple[Position, Rod | None, list[Ghost]]] = {
    "help.hanoi.rule.goal": ((0, 0, 0), None, goal_ghosts((0, 0, 0), (2, 2, 2))),
    "help.hanoi.rule.one": ((0, 0, 0), 0, []),
    "help.hanoi.rule.small": ((0, 1, 0), None, [move_ghost((0, 1, 0), Move(0, 1))]),
    "help.hanoi.rule.big": ((1, 0, 0), None, [move_ghost((1, 0, 0), Move(0, 1))]),
}
"""For each rule's text: a position, the rod whose disk is lifted, and the ghosts."""


def help_topics(words: Words, drawings: Sequence[Content]) -> dict[str, Content]:
    """By the keys of their titles. There is a drawing for each of `RULES`."""
    return {
        "help.rules": illustrated(dict(zip(map(words, RULES), drawings, strict=True))),
        "help.controls": bullets(words("help.hanoi.controls")),
        "help.scoring": bullets(words("help.hanoi.scoring")),
        "help.solving": paragraphs(words("help.hanoi.solving")),
        "help.move_counts": (paragraphs(words("help.hanoi.move_counts")), _move_counts(words)),
        "hanoi.variants": bullets(words("help.hanoi.variants")),
        "help.keys": key_table(words("help.hanoi.keys")),
        "help.story": (paragraphs(words("help.hanoi.story")), _legend(words)),
    }


def _move_counts(words: Words) -> Markup:
    head = (words("hanoi.disk"), "2ⁿ − 1", words("hanoi.moves"))
    rows = (
        tag("tr", tag("th", n, scope="row"), tag("td", f"{2**n} − 1"), tag("td", 2**n - 1))
        for n in range(1, CLASSIC.disk_counts.stop)
    )
    return tag("table", tag("tr", (tag("th", name, scope="col") for name in head)), rows)


def _legend(words: Words) -> Markup:
    numbers = {
        words("help.legend.moves"): words.number(LEGEND_MOVES),
        words("help.legend.time"): words("help.legend.years", billions=LEGEND_BILLION_YEARS),
    }
    return tag("div.legend", stat_list(numbers))
