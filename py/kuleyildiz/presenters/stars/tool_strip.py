"""The strip of tools beside the board: which it offers, which is on, and whether a phone has it."""

from functools import partial

from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import Action, Control, Message
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.playing import StarsPlay

TOOL_KEYS = {"box": "b", "tint": "n", "try": "d", "check": "k", "redo": "r", "clear": "t"}
"""The actions of the strip in its order, and the key of each."""
TRIAL_KEYS = {"keep": "a", "drop": "v"}

_TINTS = (Tool.STRIPES, Tool.CHECKS, Tool.WAVES)
_NEXT_TINT = dict(zip(_TINTS, (*_TINTS[1:], Tool.MARK), strict=True))
_LEVELS_WITHOUT = (None, Level.BEGINNER, Level.EASY, Level.MEDIUM)


class ToolStrip:
    """A wide screen always has it. On a phone a beginner's tools wait in the menu."""

    def __init__(self, flow: GameFlow[StarsGame, StarsPlay]) -> None:
        self._flow = flow
        self._context = flow.context
        self.is_fixed = False
        """For a screen that has no menu."""
        self.actions: dict[str, Action] = {
            "box": lambda: self.choose(Tool.MARK if self.tool is Tool.BOX else Tool.BOX),
            "tint": lambda: self.choose(_NEXT_TINT.get(self.tool, _TINTS[0])),
            "show-strip": partial(self._request, shown=True),
            "hide-strip": partial(self._request, shown=False),
        }

    @property
    def tool(self) -> Tool:
        return Tool.MARK if self._flow.game.won else self._flow.play.pen.tool

    @property
    def is_on_phone(self) -> bool:
        return self._is_needed or self._context.settings.tool_strip or self.tool is not Tool.MARK

    def choose(self, tool: Tool) -> None:
        self._flow.play.pen.tool = tool
        self._flow.play.input.end_sweep()

    def controls(self) -> dict[str, Control]:
        game, words = self._flow.game, self._context.words
        playing = not game.won
        written = playing and not game.position.is_blank
        return {
            "box": Control(words("notes.box"), "box", playing),
            "tint": Control(words("notes.tint"), "tint", playing),
            "try": Control(words("stars.trial.begin"), "pencil", playing and not game.is_in_trial),
            "check": Control(words("stars.check.ask"), "check", written),
            "redo": Control(words("common.redo"), "redo", self._flow.play.can_redo),
            "clear": Control(words("stars.clear"), "clear", written),
        }

    def in_menu(self) -> dict[str, Control]:
        """What a phone's menu has of it: the plainer tools while it is away, and its switch."""
        words = self._context.words
        if self._is_needed:
            return {}
        if self.is_on_phone:
            return {"hide-strip": Control(words("notes.hide_strip"), "down")}
        plain = {name: tool for name, tool in self.controls().items() if name not in self.actions}
        return plain | {"show-strip": Control(words("notes.show_strip"), "box")}

    def warning(self) -> Message | None:
        """Why a box is red."""
        game = self._flow.game
        if not game.position.notes.boxes:
            return None
        from kuleyildiz.text.notes import describe_broken_box

        text = describe_broken_box(self._context.words, game.board, game.position)
        return Message(text, "warning") if text else None

    def instruction(self) -> Message | None:
        """How to use the tool that is on."""
        words, tool = self._context.words, self.tool
        if tool is Tool.BOX:
            by_keys = self._context.input_kind is InputKind.KEYBOARD
            return Message(words("notes.how.box_by_keys" if by_keys else "notes.how.box"), "hint")
        if tool.tint is None:
            return None
        key = "notes.how.last_tint" if tool is _TINTS[-1] else "notes.how.tint"
        return Message(words(key, tint=words(f"notes.tint.{tool.tint.value}")), "hint")

    def report(self, before: GamePosition) -> list[str]:
        """Sound a change of the notes alone, and return what a screen reader is to say of them."""
        game = self._flow.game
        after = game.position
        if before.notes == after.notes and (not after.notes.boxes or before.marks == after.marks):
            return []
        from kuleyildiz.text.notes import describe_note_changes

        if before.marks == after.marks:
            self._context.play(sounds.TICK)
        return describe_note_changes(self._context.words, game.board, before, after)

    @property
    def _is_needed(self) -> bool:
        game = self._flow.game
        is_hard = game.board.stars_per_unit > 1 or game.puzzle.level not in _LEVELS_WITHOUT
        return is_hard or self.is_fixed

    def _request(self, *, shown: bool) -> None:
        self.choose(Tool.MARK)
        self._context.change_setting("tool_strip", shown)
