"""One puzzle of a set: a game's own presenter, with what the set adds and withholds."""

from typing import TypeVar

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.game_presenter import GamePresenter
from kuleyildiz.presenters.panel import Action, Choice, Control, Panel, Result
from kuleyildiz.presenters.sets.card import card_message, card_of
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.sets.links import pupil_address
from kuleyildiz.sets.puzzle_set import Tower

T = TypeVar("T")

CONTEST_ACTIONS = frozenset(("undo", "redo", "clear", "try", "keep", "drop", "box", "tint"))
"""All that a contest allows, so that a new kind of help is off there without a thought."""
CONTEST_KEYS = ("1", "2", "3", "4", "numpad ", "escape")
"""How the names of its keys begin. They choose a rod, or put a disk back."""


class SetGame:
    """Stands in for the game's presenter before the frame."""

    def __init__(self, pupil: Pupil, game: GamePresenter) -> None:
        self.pupil = pupil
        self.flow = game.flow
        self._game = game
        self.actions: dict[str, Action] = self.allowed(game.actions) | {
            "skip": pupil.go_on,
            "card": pupil.show_card,
            "previous": lambda: pupil.go_to(pupil.neighbour(-1)),
            "following": lambda: pupil.go_to(pupil.neighbour(1)),
        }
        self.keys = {
            key: action
            for key, action in game.keys.items()
            if not pupil.puzzles.contest or key.startswith(CONTEST_KEYS)
        }
        self.flow.refreshed.connect(self._leave_if_erased)

    @property
    def share_address(self) -> Address:
        return pupil_address(self.pupil.puzzles)

    def allowed(self, by_action: dict[str, T]) -> dict[str, T]:
        if not self.pupil.puzzles.contest:
            return by_action
        return {name: value for name, value in by_action.items() if name in CONTEST_ACTIONS}

    def panel(self) -> Panel:
        panel, words, won = self._game.panel(), self.pupil.context.words, self.flow.game.won
        controls = self.allowed(panel.controls) | {
            "card": Control(words("sets.list"), "list"),
            "skip": Control(words("sets.next" if won else "sets.skip"), "one_way"),
        }
        if won:
            # The button of İpucu now leads to the result.
            controls["hint"] = panel.controls["hint"]
        # A link into the course would lead the pupil out of the set.
        return panel._replace(subtitle=self.pupil.title, controls=controls, lesson=None)

    def result(self, title: str) -> Result:
        pupil, words = self.pupil, self.pupil.context.words
        card, left = card_of(pupil), len(pupil.unsolved())
        line = next(line for line in card.lines if line.number == pupil.number)
        stats = {
            words("sets.solved_so_far"): card.solved,
            **({words("common.time"): line.time} if line.time else {}),
            words("sets.help"): line.help,
        }
        done = words("sets.all_done") if card.finished else card.heading
        choices = {
            "next": Choice(words("sets.next_puzzle" if left else "sets.see_card"), pupil.go_on)
        }
        if getattr(self.flow.game, "solver_used", False):
            choices = {"again": Choice(words("sets.try_yourself"), self._try_again)} | choices
        elif self._may_seek_shorter_way:
            choices["again"] = Choice(words("worksheets.try_again"), self._try_again)
        return Result(
            title=title,
            verdict=words("sets.left", count=left) if left else done,
            stats=stats,
            new_record=False,
            choices=choices,
            shared=card_message(pupil),
        )

    def leave(self) -> None:
        self._game.leave()

    @property
    def _may_seek_shorter_way(self) -> bool:
        """Also after the shortest way, or the offer itself would tell."""
        puzzles = self.pupil.puzzles
        is_tower = isinstance(puzzles.numbered[self.pupil.number or 0], Tower)
        return is_tower and puzzles.hides_minimum and not puzzles.contest

    def _try_again(self) -> None:
        """After Çözüm, the card goes on saying that the tower was watched."""
        pupil, watched = self.pupil, self.flow.game
        if pupil.number:
            pupil.progress.begin_again(pupil.number, type(watched)(watched.variant, watched.start))
            pupil.go_to(pupil.number)

    def _leave_if_erased(self) -> None:
        """The next pupil has begun in another tab, and must not inherit this game."""
        saved, name = self.flow.saved, self.flow.game.name
        if saved.summary(name) is None:
            self.leave()
            saved.delete(name)  # Leaving has saved the clock.
            self.pupil.context.go(self.share_address)
