"""The screen on which Hanoi is played."""

from functools import partial
from random import Random

from kuleyildiz.core.address import Address
from kuleyildiz.core.timers import Timer
from kuleyildiz.course.outline import Track
from kuleyildiz.hanoi.play.game import HANOI_GAMES, HanoiGame, SavedTowers
from kuleyildiz.hanoi.play.links import address_of, game_at
from kuleyildiz.hanoi.play.playing import HanoiPlay, Solver
from kuleyildiz.hanoi.play.records import load_score
from kuleyildiz.hanoi.rules import Rod, Variant
from kuleyildiz.hanoi.start import new_start
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.offers import first_stage_offer, hanoi_lesson
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.game_link import GameLink, game_to_show_again
from kuleyildiz.presenters.panel import Action, Control, Link, Message, Panel
from kuleyildiz.presenters.reminders import Reminder, Reminders
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.saves.settings import PACES_MS
from kuleyildiz.text.daily import dated
from kuleyildiz.text.hanoi import describe_tower, explain, rod_name

NORMAL_PACE_MS = 500
NUMPAD_WITHOUT_LOCK = ("end", "arrowdown", "pagedown", "arrowleft")
SOLVER_BUTTONS = {
    Solver.OFF: ("hanoi.solve", "play"),
    Solver.RUNNING: ("hanoi.pause", "pause"),
    Solver.PAUSED: ("hanoi.go_on", "play"),
}


def open_hanoi(context: Context, random: Random) -> "HanoiPresenter":
    """The game that the address names, or a RefusalError."""
    saved = SavedGames(context.saves, HANOI_GAMES, context.time)
    game = game_to_show_again(context, saved) or game_at(context.address, saved, random)
    presenter = HanoiPresenter(context, saved, game, random)
    presenter.play_freely()
    return presenter


class HanoiPresenter:
    """A tower, with its hint and its solver."""

    def __init__(
        self, context: Context, saved: SavedTowers, game: HanoiGame, random: Random
    ) -> None:
        self._context = context
        self._random = random
        self.flow = flow = GameFlow(context, saved, game, lambda game: HanoiPlay(game, saved))
        self.link = GameLink(flow, address_of)
        self._reminders = Reminders(context)
        self._solver_beat = Timer(context.time)
        self._reported = game.position, flow.play.input.held
        self._record = "–"
        self.hides_minimum = False
        self._offer: Link | None = None
        flow.switched.connect(self._switched)
        flow.changed.connect(self._drive_solver)
        flow.painted.connect(self._report)

        self.actions: dict[str, Action] = {
            "undo": flow.undo,
            "redo": flow.redo,
            "hint": lambda: flow.play.hint(),
            "solve": lambda: flow.play.toggle_solver(),
            "speed": lambda: self._change_pace(1, wrap=True),
        }
        self.keys: dict[str, Action] = {
            **dict.fromkeys("cç", self.actions["solve"]),
            **dict.fromkeys("p ", self._pause_or_go_on),
            "+": lambda: self._change_pace(1),
            "-": lambda: self._change_pace(-1),
            "escape": lambda: flow.play.input.cancel(),
        }
        for rod, unlocked in enumerate(NUMPAD_WITHOUT_LOCK):
            self.keys[str(rod + 1)] = self.keys[f"numpad {unlocked}"] = partial(self.choose, rod)

    def play_freely(self) -> None:
        """Add what a puzzle of a set goes without: Yeni Oyun, the record and its own address."""
        flow = self.flow
        self.actions["new"] = self.new_game
        self._offer = first_stage_offer(self._context, Track.HANOI, flow.saved)
        flow.won.connect(self._withdraw_offer)
        self.link.connect(address_of)
        for signal in (flow.switched, flow.refreshed, flow.won):
            signal.connect(self._read_record)

    def hide_minimum(self) -> None:
        """Çözüm goes too, since its moves can be counted."""
        self.hides_minimum = True
        solve = self.actions.pop("solve")
        del self.actions["speed"]
        self.keys = {key: action for key, action in self.keys.items() if action is not solve}

    @property
    def share_address(self) -> Address:
        return address_of(self.flow.game)

    @property
    def pace_ms(self) -> int:
        """The time that a disk has for its way."""
        solving = self.flow.play.solver is Solver.RUNNING
        return self._context.settings.pace_ms if solving else NORMAL_PACE_MS

    def start(self, variant: Variant, disks: int) -> None:
        self.flow.start(HanoiGame(variant, new_start(variant, disks, self._random)))

    def new_game(self) -> None:
        self.start(self.flow.game.variant, self.flow.game.disks)

    def play_again(self) -> None:
        played = self.flow.game
        game = HanoiGame(played.variant, played.start)
        # After the solver, a day's tower is still to be won. Otherwise the day has its result.
        if not played.solved_by_player:
            game.daily, game.open_on_its_day = played.daily, played.open_on_its_day
        self.flow.start(game)

    def choose(self, rod: Rod) -> None:
        if rod < self.flow.game.rules.rods:
            self.flow.play.input.choose(rod)

    def leave(self) -> None:
        self.flow.leave()
        self.link.leave()
        self._solver_beat.cancel()

    def panel(self) -> Panel:
        flow, game, words = self.flow, self.flow.game, self._context.words
        label, icon = SOLVER_BUTTONS[flow.play.solver]
        pace = self._context.settings.pace_ms
        speed = words.number(NORMAL_PACE_MS // pace or NORMAL_PACE_MS / pace)
        controls = flow.controls() | {
            "solve": Control(words(label), icon, not game.won),
            "setup": Control(words("hanoi.disk"), "disks", value=str(game.disks)),
            "speed": Control(words("hanoi.speed"), "speed", value=f"{speed}x"),
        }
        stats = {
            "moves": str(len(game.history.moves)),
            "minimum": str(game.minimum),
            "time": flow.clock,
            "record": self._record,
            **self.link.stats(),
        }
        if self.hides_minimum:
            del controls["solve"], controls["speed"], stats["minimum"]
        tower = describe_tower(words, game.variant, game.disks)
        subtitle = dated(words, tower, game.daily, self._context.time.today())
        lesson = hanoi_lesson(self._context) if flow.play.input.suggested else self._offer
        message = flow.warning or self.link.with_race(self._message())
        rule = f"{words('hanoi.welcome')} {words('hanoi.rule_of_size')}"
        return Panel(subtitle, message, controls, stats, lesson, rule)

    def _withdraw_offer(self) -> None:
        self._offer = None

    def _message(self) -> Message:
        play, game, words = self.flow.play, self.flow.game, self._context.words
        if game.won:
            return Message(words("hanoi.won"), "success")
        if advice := play.advice:
            return Message(explain(words, game.rules, advice), "hint")
        if play.solver is Solver.RUNNING:
            return Message(words("hanoi.solving"))
        if len(set(game.position)) == 1 and game.position[0] != 0:
            at = rod_name(words, game.rules, game.position[0], "at")
            return Message(words("hanoi.wrong_rod", at=at), "hint")
        if play.solver is Solver.PAUSED:
            return Message(words("hanoi.paused"))
        rule = words("hanoi.rule_of_size" if game.begun else "hanoi.welcome")
        keys = ", ".join(str(rod + 1) for rod in range(game.rules.rods))
        how = "" if game.timed else self._reminders.first(Reminder.MOVE_DISK, keys=keys)
        return Message(f"{rule} {how}".strip())

    def _switched(self) -> None:
        self._reported = self.flow.game.position, None

    def _read_record(self) -> None:
        game, context = self.flow.game, self._context
        record = load_score(context.saves, game.variant, game.disks).record
        if record is None:
            self._record = "–"
            return
        moves = str(record.moves)
        if game.variant is Variant.SCRAMBLED:
            # Starts differ in their fewest moves, so the record is how far over that a win was.
            extra = record.extra_moves
            moves = (
                context.words("hanoi.extra", count=extra)
                if extra
                else context.words("hanoi.minimum")
            )
        time = context.words.duration(record.elapsed_ms, tenths=True)
        self._record = f"{moves} · {time}" if context.settings.clock else moves

    def _pause_or_go_on(self) -> None:
        if self.flow.play.solver is not Solver.OFF:
            self.flow.play.toggle_solver()

    def _change_pace(self, step: int, *, wrap: bool = False) -> None:
        index = PACES_MS.index(self._context.settings.pace_ms) + step
        if wrap or index in range(len(PACES_MS)):
            self._context.change_setting("pace_ms", PACES_MS[index % len(PACES_MS)])

    def _drive_solver(self) -> None:
        if self.flow.play.solver is not Solver.RUNNING:
            self._solver_beat.cancel()
        elif not self._solver_beat.pending:
            self._solver_beat.set(self.pace_ms, self._solver_step)

    def _solver_step(self) -> None:
        # Set first, so that the time spent drawing does not slow the beat.
        self._solver_beat.set(self.pace_ms, self._solver_step)
        self.flow.perform(self.flow.play.solver_step)

    def _report(self) -> None:
        """Sound what has changed, and put it in words for a screen reader."""
        context, game, disks = self._context, self.flow.game, self.flow.play.input
        words, announce = context.words, context.shell.announce
        (before, was_held), self._reported = self._reported, (game.position, disks.held)
        moved = [disk for disk, rod in enumerate(game.position) if rod != before[disk]]
        if moved and game.timed:
            # Only a move by hand starts the clock.
            self._reminders.learn(Reminder.MOVE_DISK)
        if moved:
            at = rod_name(words, game.rules, game.position[moved[0]], "at")
            context.play(sounds.knock(moved[0]))
            announce(words("hanoi.moved", disk=moved[0] + 1, at=at))
        elif disks.held is not None and disks.held != was_held:
            context.play(sounds.HINT if disks.suggested else sounds.LIFT)
            announce(words("hanoi.lifted", disk=game.position.index(disks.held) + 1))
        elif disks.held != was_held:
            announce(words("hanoi.put_back"))
