"""A short animated lesson: small towers, the idea behind them, and how fast the count grows."""

from kuleyildiz.core.timers import Timer
from kuleyildiz.hanoi.review import shortest_route
from kuleyildiz.hanoi.rules import CLASSIC, Position, Variant
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, figures

CHAPTERS = ("one", "two", "three", "idea", "table", "legend")
PILE_BIG_PILE: list[Position] = [(0, 0, 0, 0), (1, 1, 1, 0), (1, 1, 1, 2), (2, 2, 2, 2)]
LEGEND_MOVES = 2**64 - 1
SECONDS_A_YEAR = 365.25 * 24 * 60 * 60
BEAT_MS = 900
SLOW_BEAT_MS = 1700


def open_lesson(page: Page) -> None:
    words = page.words
    dialog = page.open_dialog(
        words("lesson.title"),
        tag("div.scene-holder"),
        tag("p.beat"),
        tag("div.chapter", aria_live="polite"),
        foot=(
            button("previous", words("common.previous")),
            button("repeat", words("lesson.repeat")),
            button("next", "", style="primary"),
        ),
        data_layout="lesson",
    )
    Lesson(page, dialog).start()


class Lesson:
    """Plays one chapter after another in its dialog."""

    def __init__(self, page: Page, dialog: View) -> None:
        self._page = page
        self._dialog = dialog
        self.words = page.words
        self._beat = Timer(page.context.time)
        self._chapter = 0

    def start(self) -> None:
        self._dialog.actions |= {
            "previous": lambda: self._open(self._chapter - 1),
            "repeat": lambda: self._open(self._chapter),
            "next": lambda: self._open(self._chapter + 1),
        }
        self._dialog.left.connect(self._beat.cancel)
        self._open(0)

    def _open(self, chapter: int) -> None:
        if chapter == len(CHAPTERS):
            self._page.close(self._dialog)
            return
        words, name, holder = self.words, CHAPTERS[chapter], self._dialog.find(".scene-holder")
        self._chapter = chapter
        self._beat.cancel()
        heading = tag(
            "h3", words(f"lesson.{name}.title"), tag("small", f"{chapter + 1} / {len(CHAPTERS)}")
        )
        dom.fill(
            self._dialog.find(".chapter"), join(heading, tag("p", words(f"lesson.{name}.text")))
        )
        self._dialog.set_text(".beat", "")
        self._dialog.enable("previous", chapter > 0)
        self._dialog.enable("repeat", name not in ("table", "legend"))
        self._dialog.relabel(
            "next", "", words("lesson.done" if name == CHAPTERS[-1] else "common.next")
        )
        if name == "table":
            dom.fill(holder, self._table())
        elif name == "legend":
            dom.fill(holder, self._legend())
        else:
            small_tower = shortest_route(CLASSIC, (0,) * (chapter + 1))
            route = PILE_BIG_PILE if name == "idea" else list(small_tower)
            self._play(Scene(holder, words, Variant.CLASSIC, route[0], playable=False), route, 0)

    def _play(self, scene: Scene, route: list[Position], step: int) -> None:
        in_piles = route is PILE_BIG_PILE
        beat_ms = SLOW_BEAT_MS if in_piles else BEAT_MS
        scene.set_pace(beat_ms)
        dom.set_variables(scene.root, headroom=3.6 if in_piles else 1.8)
        scene.show(route[step])
        if step:
            key = f"lesson.idea.step_{step}" if in_piles else "common.moves_made"
            self._dialog.set_text(".beat", self.words(key, count=step))
        if step + 1 < len(route):
            self._beat.set(beat_ms if step else BEAT_MS, lambda: self._play(scene, route, step + 1))

    def _table(self) -> Markup:
        head = (self.words("hanoi.disk"), "2ⁿ − 1", self.words("hanoi.moves"))
        rows = (
            tag("tr", tag("th", n, scope="row"), tag("td", f"{2**n} − 1"), tag("td", 2**n - 1))
            for n in range(1, CLASSIC.disk_counts.stop)
        )
        return tag("table", tag("tr", (tag("th", name, scope="col") for name in head)), rows)

    def _legend(self) -> Markup:
        words = self.words
        billions = round(LEGEND_MOVES / SECONDS_A_YEAR / 1e9)
        return figures(
            {
                words("lesson.legend.moves"): words.number(LEGEND_MOVES),
                words("lesson.legend.time"): words("lesson.legend.years", billions=billions),
            }
        )
