"""How to play Yıldızlar, with a picture of each rung that the tutor itself works out."""

from kuleyildiz.core.work import finish
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.solver import walkthrough
from kuleyildiz.stars.ladder.steps import Chain
from kuleyildiz.stars.play.game import read_spelled_board
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import why
from kuleyildiz.web.game.help import key_table, topics
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.figure import figure
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import bullets

EXAMPLES = {
    "last_cell": ("ABBBC-ABBCC-BBBCC-BBBCD-EEEDD", 2),
    "confined": ("ABBBC-ABBCC-BBBCC-BBBCD-EEEDD", 0),
    "would_empty": ("ABCCC-ABBCC-AADDD-AEDDD-EEDDD", 0),
    "pair": ("AAAABB-AACBBB-AACCDD-CCCCDD-CEEEDF-EEEEFF", 1),
    "triple": ("AABBBBBB-ACCBCBBB-ACCBCBBB-AACCCBBD-EACCCDDD-EEEFGGGG-EEFFFHHG-EFFFFHHH", 1),
    "chain": ("AAAABB-ACCCBB-CCCDEE-CEEEEE-CCCFFE-CCFFEE", 3),
}
"""A board, and the step of its reasoning to show."""


def open_help(page: Page) -> None:
    words = page.words
    rungs = (_rung(words, name) for name in EXAMPLES)
    sections = {
        "help.rules": bullets(words("help.stars.rules")),
        "help.controls": bullets(words("help.stars.controls")),
        "help.tips": bullets(words("help.stars.tips")),
        "help.ladder": (tag("p", words("help.stars.ladder")), rungs),
        "help.records": bullets(words("help.stars.records")),
        "help.keys": key_table(words("help.stars.keys")),
    }
    page.open_dialog(words("help.title"), topics(words, sections))


def _rung(words: Words, name: str) -> Markup:
    rows, index = EXAMPLES[name]
    board = read_spelled_board(rows)
    step = finish(walkthrough(finish(analyse(board))))[index]
    # A chain's last picture has only its verdict.
    picture = reason_pictures(step)[-2 if isinstance(step.evidence, Chain) else -1]
    marks = Marks(step.position.stars)
    return tag(
        "div.rung",
        tag("h3", words(f"help.stars.rung.{name}")),
        figure(board, marks, hint_drawing(board, *marks, picture)),
        tag("p", why(words, step)),
    )
