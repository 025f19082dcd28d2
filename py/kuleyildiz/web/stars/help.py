"""How to play Yıldızlar, with a picture of each rung that the tutor itself works out."""

from kuleyildiz.core.work import finish
from kuleyildiz.stars.ladder.analysis import analyse, walkthrough
from kuleyildiz.stars.play.game import read_spelled_board
from kuleyildiz.text.explain import why
from kuleyildiz.web.dialogs import HelpDialog
from kuleyildiz.web.page import Page
from kuleyildiz.web.stars.walkthrough import marks_before, step_figure
from kuleyildiz.web.ui.markup import Markup, tag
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


class StarsHelp(HelpDialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        words = self.words
        topics = {
            "help.rules": bullets(words("help.stars.rules")),
            "help.controls": bullets(words("help.stars.controls")),
            "help.tips": bullets(words("help.stars.tips")),
            "help.ladder": (tag("p", words("help.stars.ladder")), map(self._rung, EXAMPLES)),
            "help.records": bullets(words("help.stars.records")),
            "help.keys": self.key_table("help.stars.keys"),
        }
        self.show(words("help.title"), self.topics(topics))

    def _rung(self, name: str) -> Markup:
        rows, index = EXAMPLES[name]
        board = read_spelled_board(rows)
        steps = finish(walkthrough(finish(analyse(board))))
        return tag(
            "div.rung",
            tag("h3", self.words(f"help.stars.rung.{name}")),
            step_figure(board, marks_before(steps)[index], steps[index]),
            tag("p", why(self.words, steps[index])),
        )
