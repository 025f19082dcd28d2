"""The dialogs that both games build on."""

from collections.abc import Callable, Mapping
from functools import partial

from kuleyildiz.core.game import AnyGame
from kuleyildiz.core.shelf import G
from kuleyildiz.core.table import M, Table
from kuleyildiz.web import browser
from kuleyildiz.web.page import Page
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.markup import Content, Markup, join, tag
from kuleyildiz.web.ui.widgets import button, figures, menu_item
from kuleyildiz.web.view import Action, Dialog

CONFETTI = 12


class ResultDialog(Dialog):
    # A last hasty tap, meant for the board, must not sweep the result away.
    closes_on_backdrop = False

    def summary(
        self, emblem: Markup, values: Mapping[str, Content], game: AnyGame, note: str
    ) -> Markup:
        if self.page.settings.clock:
            time = self.words.duration(game.elapsed_ms, tenths=True)
            values = {**values, self.words("common.time"): time}
        confetti = tag("div.confetti", [tag("i")] * CONFETTI)
        record = tag("p.new-record", icon("trophy"), self.words("common.new_record"))
        return join(
            tag("div.emblem", confetti, emblem),
            record if game.set_record else None,
            tag("p.verdict", note),
            figures(values),
        )


class SetupDialog(Dialog):
    def waiting_games(
        self, table: Table[G, M], describe: Callable[[G], str], perform: Callable[[Action], None]
    ) -> Content:
        """The unfinished games that a link or another tab has put aside."""
        games = [game for game in table.shelf.waiting() if game.name != table.game.name]
        items = []
        for index, game in enumerate(games):
            resume = partial(perform, partial(table.resume, game))
            self.actions[f"resume-{index}"] = self.closing(resume)
            moves = self.words("common.moves_made", count=len(game.history.moves))
            items.append(menu_item(f"resume-{index}", "play", describe(game), moves))
        return (tag("h3", self.words("common.waiting")), tag("div.menu", items)) if items else None


class HelpDialog(Dialog):
    def topics(self, sections: Mapping[str, Content]) -> Markup:
        """Folding sections, by the keys of their titles. The first is open."""
        return join(
            tag("details", tag("summary", self.words(title)), content, open=index == 0)
            for index, (title, content) in enumerate(sections.items())
        )

    def key_table(self, text_key: str) -> Markup:
        """Each line of the text is `key, key = what it does`."""
        lines = (line.split(" = ") for line in self.words(text_key).splitlines())
        rows = (
            (tag("dt", (tag("kbd", key) for key in keys.split(", "))), tag("dd", meaning))
            for keys, meaning in lines
        )
        return tag("dl.keys", rows)


class ShareDialog(Dialog):
    """Copies a text, and shows it too, for where the clipboard is out of reach."""

    def __init__(self, page: Page, title: str, text: str) -> None:
        super().__init__(page)
        self._text = text
        self.actions = {"copy": self._copy}
        self.show(
            title,
            tag("textarea", text, name="shared", readonly=True, rows=5, aria_label=title),
            tag("p.feedback", role="status"),
            foot=button("copy", self.words("common.copy"), "paste", style="primary"),
        )
        self._copy()

    def _copy(self) -> None:
        copied = partial(self.feedback, self.words("common.copied"), "success")
        browser.copy(self._text, copied, self._copy_by_hand)

    def _copy_by_hand(self) -> None:
        self.find("textarea").select()
        self.feedback(self.words("common.copy_by_hand"))
