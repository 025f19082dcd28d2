"""One game on the wall: a game's own presenter, with what the wall adds and withholds."""

from typing import Any

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.game_presenter import GamePresenter
from kuleyildiz.presenters.panel import Action, Control, Message, Panel
from kuleyildiz.presenters.sets.set_game import CONTEST_ACTIONS, CONTEST_KEYS
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.saves.store import Saves
from kuleyildiz.sets.duel import Team
from kuleyildiz.sets.puzzle_set import Tower
from kuleyildiz.stars.board import Board
from kuleyildiz.text.catalog import Words

HELP_ACTIONS = frozenset(("hint", "why", "check", "go-back"))
DUEL_ACTIONS = CONTEST_ACTIONS - {"try"}
"""Half a wall has no room for a trial's buttons."""


class SideContext(Context):
    """The tab's context, but with saves and words of its own."""

    def __init__(self, tab: Context, saves: Saves, words: Words) -> None:
        self._tab, self.saves, self.words = tab, saves, words

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tab, name)

    def change_setting(self, name: str, value: str | int) -> None:
        self._tab.change_setting(name, value)


class Side:
    """Stands in for the game's presenter before the frame. `team` is None outside a duel."""

    def __init__(self, wall: Wall, team: Team | None, game: GamePresenter) -> None:
        self.team = team
        self.flow = game.flow
        self._wall = wall
        self._game = game
        allowed = DUEL_ACTIONS if team else CONTEST_ACTIONS
        if not wall.withholds_help:
            allowed |= HELP_ACTIONS
        self.actions: dict[str, Action] = {
            name: action for name, action in game.actions.items() if name in allowed
        }
        if team is None:
            self.actions["again"] = self._begin_again
            wall.is_solved = lambda: self.flow.game.won
        self.keys = {key: act for key, act in game.keys.items() if key.startswith(CONTEST_KEYS)}
        self.flow.won.connect(lambda: wall.give_point(team))
        self.flow.refreshed.connect(self._leave_if_deleted)
        wall.scored.connect(self._show_score)

    @property
    def share_address(self) -> Address:
        return self._wall.address

    def panel(self) -> Panel:
        panel, game, words = self._game.panel(), self.flow.game, self.flow.context.words
        controls = dict(panel.controls)
        # Until its win a board has Temizle, which can be undone.
        if game.won or isinstance(self._wall.item, Tower):
            controls["again"] = Control(words("wall.again"), "new", game.begun)
        if game.won:
            del controls["hint"]
        return panel._replace(
            subtitle="" if self.team else panel.subtitle,
            message=self._message(panel.message),
            controls={name: control for name, control in controls.items() if name in self.actions},
            lesson=None,
        )

    def leave(self) -> None:
        """Leaving saves the clock, which must not bring a deleted game back."""
        is_deleted = self._is_deleted()
        self._game.leave()
        if is_deleted:
            self.flow.saved.delete(self.flow.game.name)

    def _message(self, own: Message) -> Message:
        if self.team and own.tone != "warning":
            return self._news(self.team) or (Message("") if own.tone == "plain" else own)
        # The rules are in sight already.
        text, item, words = own.text, self._wall.item, self.flow.context.words
        rules = [words("hanoi.welcome"), words("hanoi.rule_of_size")]
        if isinstance(item, Board):
            rules = [words("stars.rule", count=item.stars_per_unit)]
        for rule in rules if own.tone != "warning" else ():
            text = text.removeprefix(rule).strip()
        return own._replace(text=text)

    def _news(self, team: Team) -> Message | None:
        wall, words = self._wall, self.flow.context.words
        if wall.number not in wall.points:
            return None
        if wall.winner is team:
            return Message(words("wall.duel_won"), "success")
        if wall.is_decided and wall.winner is None:
            return Message(words("wall.duel_drawn"), "success")
        if wall.points[wall.number] is team:
            return Message(words("wall.first"), "success")
        if self.flow.game.won:
            return Message(words("wall.solved_too"), "success")
        return Message(
            words("wall.second" if wall.points[wall.number] else "wall.no_point"), "hint"
        )

    def _show_score(self) -> None:
        """Not `update`: the side that has scored is in the middle of its own."""
        self.flow.changed.emit()

    def _begin_again(self) -> None:
        wall, game = self._wall, self.flow.game
        setup = wall.item if isinstance(wall.item, Tower) else (game.puzzle, game.origin)
        wall.progress_of(self.team).begin_again(wall.number, type(game)(*setup))
        wall.context.shell.reopen()

    def _leave_if_deleted(self) -> None:
        """The next class has begun in another tab, and must not inherit this game."""
        if self._is_deleted():
            self.leave()
            self._wall.reopen_soon()

    def _is_deleted(self) -> bool:
        return self.flow.saved.summary(self.flow.game.name) is None
