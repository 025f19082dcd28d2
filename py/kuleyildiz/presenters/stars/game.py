"""The screen on which Yıldızlar is played."""

from kuleyildiz.core.address import Address
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.course.outline import Track
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.offers import first_stage_offer
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.game_link import GameLink, game_to_show_again
from kuleyildiz.presenters.panel import Action, Control, Link, Message, Panel
from kuleyildiz.presenters.stars.check import Check
from kuleyildiz.presenters.stars.marking_help import MarkingHelp
from kuleyildiz.presenters.stars.next_board import NextBoard, random_puzzle
from kuleyildiz.presenters.stars.tool_strip import ToolStrip
from kuleyildiz.presenters.stars.tutor import GameTutor
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.figures import BoardChoice
from kuleyildiz.stars.play import links
from kuleyildiz.stars.play.game import Origin, SavedBoards, StarsGame
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.moves import Trial
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.playing import StarsPlay
from kuleyildiz.stars.play.records import load_best_time
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.daily import dated
from kuleyildiz.text.stars import describe_cell, describe_conflict, describe_setup


def open_stars(context: Context, make: links.MakePuzzle = random_puzzle) -> Work["StarsPresenter"]:
    """The game that the address names, or a RefusalError."""
    saved = SavedGames(context.saves, STARS_GAMES, context.time)
    game = game_to_show_again(context, saved)
    if game is None:
        game = yield from links.game_at(context.address, saved, make)
    presenter = StarsPresenter(context, saved, game, make)
    presenter.play_freely()
    return presenter


class StarsPresenter:
    """One board after another, with its tutor."""

    def __init__(
        self, context: Context, saved: SavedBoards, game: StarsGame, make: links.MakePuzzle
    ) -> None:
        self._context = context
        self._help = MarkingHelp(context)

        def make_play(game: StarsGame) -> StarsPlay:
            play = StarsPlay(game, saved, lambda: context.settings.dot_first, self._help.note)
            play.pen.automatic_dots = lambda: self.automatic_dots & ~game.marks.stars
            return play

        self.flow = flow = GameFlow(context, saved, game, make_play)
        self.tutor = GameTutor(flow)
        self.check = Check(flow)
        self.strip = ToolStrip(flow)
        self._next_board = NextBoard(context.time, make, wait_while=flow.is_touched)
        self._making = Runner(context.time)
        self.link = GameLink(flow, links.share_address)
        self._reported = game.position
        self._record = "–"
        self._offer: Link | None = None
        flow.switched.connect(self._switched)
        flow.painted.connect(self._report)

        self.actions: dict[str, Action] = {
            "undo": lambda: self._making.cancel() if self.busy else flow.undo(),
            "redo": flow.redo,
            "hint": self._hint,
            "why": self.tutor.unfold,
            "clear": lambda: flow.play.clear(),
            "try": lambda: flow.play.play(Trial.BEGIN),
            "keep": lambda: flow.play.play(Trial.KEEP),
            "drop": lambda: flow.play.play(Trial.DROP),
            "check": self._check,
            "go-back": self.check.go_back,
            **self.strip.actions,
        }
        self.keys: dict[str, Action] = {"escape": self._escape}

    def play_freely(self) -> None:
        """Add what a puzzle of a set goes without: further boards, the record and its address."""
        flow = self.flow
        self.actions["new"] = self.new_game
        self._offer = first_stage_offer(self._context, Track.STARS, flow.saved)
        flow.won.connect(self._withdraw_offer)
        self.link.connect(links.address_of)
        flow.switched.connect(lambda: self._next_board.prepare(self.next_choice))
        for signal in (flow.switched, flow.refreshed, flow.won):
            signal.connect(self._read_record)

    @property
    def busy(self) -> bool:
        """A board is being made while the player waits, and the old one takes no marks."""
        return self._making.pending

    @property
    def share_address(self) -> Address:
        return links.share_address(self.flow.game)

    @property
    def next_choice(self) -> BoardChoice:
        return self.flow.game.setup.free_play or links.usual_parameters(self.flow.saved)

    @property
    def automatic_dots(self) -> CellSet:
        if not self._context.settings.auto_dots:
            return 0
        return self.flow.game.board.ruled_out(self.flow.play.input.preview.stars)

    @property
    def trial_marks(self) -> CellSet:
        before = self.flow.game.position.before_trial
        return 0 if before is None else self.flow.play.input.preview.differences(before.marks)

    def puzzle_to_explain(self) -> Puzzle:
        """For the walkthrough, which counts as help until the game is won."""
        game = self.flow.game
        if game.won:
            # Of several solutions, the one to explain is the player's own.
            return game.puzzle._replace(solution=game.position.stars)
        self.flow.play.current.note_hint()
        return game.puzzle

    def start(self, choice: BoardChoice) -> None:
        self._making.run(self._next_board.take(choice), self._made)

    def new_game(self) -> None:
        self.start(self.next_choice)

    def bring(self, text: str, stars: int | None) -> Work[None]:
        """Open the board of a pasted text. The game in progress waits in the list."""
        flow = self.flow
        present = flow.saved.summary(flow.game.name)
        game = yield from links.game_in_text(text, stars, flow.saved, present)
        flow.perform(lambda: flow.resume(game))

    def leave(self) -> None:
        self.flow.leave()
        self.link.leave()
        self._next_board.stop()
        self._making.cancel()
        self._put_help_away()

    def panel(self) -> Panel:
        flow, game, words = self.flow, self.flow.game, self._context.words
        shared = flow.controls()
        controls = {
            "undo": shared["undo"]._replace(enabled=flow.can_undo or self.busy),
            "hint": shared["hint"],
            "more": Control(words("stars.more"), "more"),
        }
        # The row stays one row: a trial's two ends take the place of the ways to a new game.
        if game.is_in_trial:
            controls["keep"] = Control(words("stars.trial.keep"), "check")
            controls["drop"] = Control(words("stars.trial.drop"), "close")
        else:
            controls["new"] = shared["new"]
            controls["setup"] = Control(words("stars.size"), "grid")
        stats = {
            "placed": str(game.position.stars.bit_count()),
            "wanted": str(game.board.star_total),
            "time": flow.clock,
            "record": self._record,
            **self.link.stats(),
        }
        subtitle = dated(
            words, describe_setup(words, game.setup), game.daily, self._context.time.today()
        )
        lesson = self.tutor.lesson() if self.tutor.pages else self._offer
        if self.tutor.can_unfold:
            controls["why"], lesson = Control(words("reasons.unfold"), "help"), None
        if self.check.found_mistake:
            controls["go-back"], lesson = Control(words("stars.check.go_back"), "rewind"), None
        message = flow.warning or self.link.with_race(self._message())
        rule = words("stars.rule", count=game.board.stars_per_unit)
        return Panel(subtitle, message, controls, stats, lesson, rule)

    def tools(self) -> dict[str, Control]:
        """The buttons that wait behind one tap."""
        reasoning = Control(self._context.words("stars.reasoning.open"), "book")
        return self.strip.in_menu() | {"reasoning": reasoning}

    def _withdraw_offer(self) -> None:
        self._offer = None

    def _hint(self) -> None:
        self.check.hide()
        if not self.busy:
            self.tutor.press()

    def _check(self) -> None:
        self.tutor.hide()
        self.check.ask()

    def _escape(self) -> None:
        self._put_help_away()
        self.strip.choose(Tool.MARK)

    def _put_help_away(self) -> None:
        self.tutor.hide()
        self.check.hide()

    def _message(self) -> Message:
        game, words = self.flow.game, self._context.words
        if self.busy:
            return Message(words("stars.dealing"))
        if game.won:
            return Message(words("stars.won"), "success")
        if hint := self.tutor.message() or self.check.message():
            return hint
        if game.board.conflicts(game.position.stars):
            return Message(describe_conflict(words, game.board, game.position.stars), "warning")
        if of_notes := self.strip.warning() or self.strip.instruction():
            return of_notes
        if game.is_in_trial:
            return Message(words("stars.trial.going_on"), "hint")
        return self._help.message(game)

    def _made(self, puzzle: Puzzle) -> None:
        self.flow.start(StarsGame(puzzle, Origin.GENERATED))
        self.flow.update()

    def _switched(self) -> None:
        # The player may have chosen this game while another was still being made.
        self._making.cancel()
        self._reported = self.flow.game.position

    def _read_record(self) -> None:
        parameters = self.flow.game.puzzle.parameters
        best = load_best_time(self._context.saves, parameters) if parameters else None
        self._record = "–" if best is None else self._context.words.duration(best, tenths=True)

    def _report(self) -> None:
        """Sound what has changed, and put it in words for a screen reader."""
        before, self._reported = self._reported, self.flow.game.position
        if said := [*self._report_marks(before.marks), *self.strip.report(before)]:
            self._context.shell.announce("\n".join(said))

    def _report_marks(self, before: Marks) -> list[str]:
        context, board, marks = self._context, self.flow.game.board, self.flow.game.marks
        changed = marks.differences(before)
        if not changed:
            return []
        new_stars, red = marks.stars & ~before.stars, board.conflicts(marks.stars)
        context.play(sounds.WRONG if new_stars & red else sounds.STAR if new_stars else sounds.TICK)
        if changed.bit_count() > 1:
            return [context.words("stars.cells_changed", count=changed.bit_count())]
        cell = changed.bit_length() - 1
        state = "conflict" if changed & red else marks.at(cell).value
        return [describe_cell(context.words, board, cell, state)]
