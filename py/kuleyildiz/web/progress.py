"""The progress screen: records, best times and the streak, and their backup."""

from __future__ import annotations

from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from pyodide.ffi import JsNull

from kuleyildiz.core.address import excerpt
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.hanoi.records import load_score
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.player import check_backup_size, export_backup, import_backup, reset_records
from kuleyildiz.stars.parameters import LEVELS, Level, offered_sizes
from kuleyildiz.stars.play.records import load_best_time
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.text.stars import describe_day
from kuleyildiz.web import browser, dom
from kuleyildiz.web.loop import when_settled
from kuleyildiz.web.page import Page
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.markup import Content, Markup, join, tag
from kuleyildiz.web.ui.widgets import button, figures, star_rating
from kuleyildiz.web.view import Action, Dialog, Screen

if TYPE_CHECKING:
    from js import Element

DAYS_SHOWN = 7


def _panel(title: str, *content: Content) -> Markup:
    return tag("section.panel", tag("h2", title), content)


class ProgressScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        words = self.words
        self._records = Markup()
        self.actions = {
            "export": self._export,
            "import": lambda: self.find('[type="file"]').click(),
            "reset": partial(ResetDialog, page, self._reset),
        }
        buttons = (
            button("export", words("progress.export"), "export"),
            button("import", words("progress.import"), "import"),
            button("reset", words("progress.reset"), style="danger"),
        )
        backup = _panel(
            words("progress.backup"),
            tag("p", words("progress.backup_why")),
            tag("div.buttons", buttons),
            tag("input", type="file", accept=".json,application/json", hidden=True),
            tag("p.feedback", role="status"),
        )
        title = words("progress.title")
        self.show("page progress", title, self.top_bar(title), tag("div.records"), backup)
        self.refresh()

    def refresh(self) -> None:
        markup = join(self._streak(), self._stars(), self._hanoi())
        if markup != self._records:
            self._records = markup
            dom.fill(self.find(".records"), markup)

    def changed(self, field: Element) -> None:
        file = field.files.item(0)
        # Not a test of truth: to Pyodide an empty file is false too.
        if isinstance(file, JsNull):
            return
        name = excerpt(file.name)
        try:
            check_backup_size(file.size)
        except RefusalError as refusal:
            self._refuse(name, self.words.refusal(refusal))
        else:
            unreadable = partial(self._refuse, name, self.words("saves.unreadable_file"))
            when_settled(file.text(), partial(self._import, name), unreadable)
        # Otherwise the same file could not be chosen twice.
        field.value = ""

    def _streak(self) -> Markup:
        words, today = self.words, self.page.time.today()
        streak = load_streak(self.page.saves)
        counts = {
            words("progress.streak_now"): words("progress.days", count=streak.current(today)),
            words("progress.streak_best"): words("progress.days", count=streak.longest()),
            words("progress.solved"): words.number(len(streak.days)),
        }
        week = []
        for day in (today - timedelta(back) for back in reversed(range(DAYS_SHOWN))):
            state = "progress.day_solved" if streak.has(day) else "progress.day_unsolved"
            label = words(state, day=describe_day(words, day))
            name = words("format.weekdays").split()[day.weekday()]
            week.append(
                tag(
                    "span",
                    icon("star"),
                    name,
                    role="img",
                    aria_label=label,
                    data_earned=streak.has(day),
                )
            )
        return _panel(words("page.daily"), figures(counts), tag("div.week", week))

    def _stars(self) -> Markup:
        words = self.words
        levels = (tag("th", words(f"reasons.level.{lv.value}"), scope="col") for lv in LEVELS)
        rows = (
            tag(
                "tr",
                tag("th", f"{size}×{size}", scope="row"),
                (self._best_time(size, level) for level in LEVELS),
            )
            for size in offered_sizes()
        )
        head = tag("tr", tag("th", words("stars.size"), scope="col"), levels)
        return _panel(words("progress.best_times"), tag("table", head, rows))

    def _best_time(self, size: int, level: Level) -> Markup:
        if size not in offered_sizes(level):
            return tag("td")
        best = load_best_time(self.page.saves, size, level)
        # Where the columns do not fit, each time is listed beside its level.
        name = self.words(f"reasons.level.{level.value}")
        if best is None:
            return tag("td.none", "–", data_level=name)
        return tag("td", self.words.duration(best, tenths=True), data_level=name)

    def _hanoi(self) -> Markup:
        groups = (
            (
                tag("h3", self.words(f"hanoi.variant.{variant.value}")),
                tag("ul.scores", (self._score(variant, n) for n in RULES[variant].disk_counts)),
            )
            for variant in Variant
        )
        return _panel(self.words("page.hanoi"), groups)

    def _score(self, variant: Variant, disks: int) -> Markup:
        words = self.words
        stars, record = load_score(self.page.saves, variant, disks)
        best = None
        if record:
            moves = words("common.moves_made", count=record.moves)
            if variant is Variant.SCRAMBLED:
                moves = words("progress.extra_moves", count=record.extra_moves)
            best = tag("small", moves), tag("small", words.duration(record.elapsed_ms, tenths=True))
        rating = star_rating(stars, words("hanoi.stars", count=stars))
        return tag("li", tag("b", words("hanoi.disks", count=disks)), rating, best)

    def _export(self) -> None:
        browser.download(
            f"kule-ve-yildiz-{self.page.time.today()}.json", export_backup(self.page.saves)
        )

    def _import(self, name: str, text: str) -> None:
        try:
            import_backup(self.page.saves, text)
        except RefusalError as refusal:
            self._refuse(name, self.words.refusal(refusal))
        else:
            self._report(self.words("progress.imported", file=name), "success")

    def _reset(self) -> None:
        reset_records(self.page.saves)
        self._report(self.words("progress.was_reset"), "success")

    def _refuse(self, name: str, reason: str) -> None:
        self._report(self.words("progress.refused", file=name, reason=reason), "warning")

    def _report(self, text: str, tone: str) -> None:
        self.page.read_settings()
        self.page.refresh()
        self.feedback(text, tone)
        self.find(".feedback").scrollIntoView(block="nearest", inline="nearest")


class ResetDialog(Dialog):
    def __init__(self, page: Page, reset: Action) -> None:
        super().__init__(page)
        words = self.words
        self.actions = {"keep": self.close, "erase": self.closing(reset)}
        self.show(
            words("progress.reset_ask"),
            tag("p", words("progress.reset_warning")),
            foot=(
                button("keep", words("common.cancel"), style="primary"),
                button("erase", words("progress.reset_confirm"), style="danger"),
            ),
        )
