"""The screens of Keşfet: a tower that lists its moves, and a question with a number pad."""

from collections.abc import Iterator, Sequence
from functools import partial

from kuleyildiz.hanoi.rules import Disk
from kuleyildiz.presenters.course.discovery import BLANK, AskingPresenter, SeekingPresenter
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.course.boards import TowerView
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.view import View

MOST_MOVES_SHOWN = 16
DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)


def _move_list(words: Words, disks: Sequence[Disk], lit: Disk | None = None) -> Markup:
    """Each move is drawn as the disk that made it."""
    moves = (
        tag("li", disk + 1, data_size=disk + 1, data_dim=lit not in (None, disk)) for disk in disks
    )
    return tag("ol.moves-made", moves, aria_label=words("discovery.your_moves"))


class SeekingView:
    """The toy, under the latest moves of the try in hand."""

    def __init__(self, view: View, words: Words, presenter: SeekingPresenter) -> None:
        self._words = words
        self._presenter = presenter
        self._tower = TowerView(view, words, presenter)
        self._moves = View(dom.append(view.find(".stage"), tag("div.try-moves", tag("div"))))

    def draw(self) -> None:
        self._tower.draw()
        latest = self._presenter.moved_disks()[-MOST_MOVES_SHOWN:]
        self._moves.fill("div", _move_list(self._words, latest))


class AskingView:
    """The workings in the view's stage, and the keys under them."""

    def __init__(self, view: View, words: Words, presenter: AskingPresenter) -> None:
        self._words = words
        self._presenter = presenter

        def key(action: str, label: Content, name: str | None = None) -> Markup:
            return tag("button.button", label, type="button", data_action=action, aria_label=name)

        keys = (
            (key(f"digit-{digit}", digit) for digit in DIGITS),
            key("erase", icon("clear"), words("discovery.erase")),
            key("confirm", icon("check"), words("discovery.confirm")),
        )
        stage = view.find(".stage")
        dom.fill(stage, tag("div.asking", tag("div.workings"), tag("div.number-pad", keys)))
        self._part = View(stage)
        view.board = None
        for digit in DIGITS:
            type_it = partial(presenter.type, digit)
            view.actions[f"digit-{digit}"] = view.keys[str(digit)] = type_it
        view.actions["erase"] = view.keys["backspace"] = presenter.erase
        view.actions["confirm"] = view.keys["enter"] = presenter.confirm
        for blank in range(len(presenter.typed)):
            view.actions[f"blank-{blank}"] = partial(presenter.choose, blank)

    def draw(self) -> None:
        words, presenter = self._words, self._presenter
        workings, blanks = presenter.workings(), self._blanks()

        def filled(text: str) -> Content:
            first, *rest = text.split(BLANK)
            return first, [(next(blanks), self._raised(part)) for part in rest]

        rows = [
            tag("tr", tag("th", heading, scope="row"), [tag("td", filled(cell)) for cell in cells])
            for heading, *cells in workings.table
        ]
        moves = (
            tag("p", words("discovery.your_moves")),
            _move_list(words, workings.moves, workings.lit),
        )
        content = (
            tag("table", rows) if rows else None,
            tag("div", moves) if workings.moves else None,
            tag("p.sum", filled(workings.sum)) if workings.sum else None,
        )
        self._part.fill(".workings", join(content))
        self._part.set_attribute(".asking", "data-done", presenter.tutor.done)
        self._part.enable("confirm", any(presenter.typed) and not presenter.tutor.done)

    def _raised(self, text: str) -> Content:
        """An exponent is written larger than the typeface's own."""
        return (tag("sup", "n"), text[1:]) if text.startswith("ⁿ") else text

    def _blanks(self) -> Iterator[Markup]:
        presenter = self._presenter
        for place, text in enumerate(presenter.typed):
            is_open = place == presenter.blank and not presenter.tutor.done
            yield tag(
                "button.blank",
                self._words.number(int(text)) if text else "?",
                type="button",
                data_action=f"blank-{place}",
                data_empty=not text,
                aria_current="true" if is_open else None,
            )
