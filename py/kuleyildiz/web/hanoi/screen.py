"""The screen on which Hanoi is played. Its dialogs are imported on need."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from kuleyildiz.core.address import Address
from kuleyildiz.core.settings import PACES_MS
from kuleyildiz.core.shelf import Shelf
from kuleyildiz.hanoi.game import HANOI_GAME, HanoiGame
from kuleyildiz.hanoi.hand import Hand
from kuleyildiz.hanoi.links import address_of, game_at
from kuleyildiz.hanoi.records import load_score
from kuleyildiz.hanoi.rules import Move, Rod, Variant
from kuleyildiz.hanoi.start import new_start
from kuleyildiz.hanoi.table import HanoiTable, Solver
from kuleyildiz.text.hanoi import describe_kind, describe_rod, explain, rod_name
from kuleyildiz.web import dom, sound
from kuleyildiz.web.game_frame import Message, stat
from kuleyildiz.web.game_screen import GameScreen
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.loop import Timer
from kuleyildiz.web.page import Page
from kuleyildiz.web.ui.markup import tag
from kuleyildiz.web.ui.widgets import button

if TYPE_CHECKING:
    from js import Element

NORMAL_PACE_MS = 500
NUMPAD_WITHOUT_LOCK = ("end", "arrowdown", "pagedown", "arrowleft")
SOLVER_FACES = {
    Solver.OFF: ("play", "hanoi.solve"),
    Solver.RUNNING: ("pause", "hanoi.pause"),
    Solver.PAUSED: ("play", "hanoi.go_on"),
}


def open_hanoi(page: Page, address: Address) -> HanoiScreen:
    shelf = Shelf(page.saves, HANOI_GAME, page.time)
    game = shelf.get(page.game_of_tab) or game_at(address, shelf, Random())
    return HanoiScreen(page, HanoiTable(shelf, game))


class HanoiScreen(GameScreen[HanoiTable]):
    def __init__(self, page: Page, table: HanoiTable) -> None:
        super().__init__(page, table)
        words = self.words
        self.surface = self._hand = Hand(table)
        self._solver_timer = Timer()
        self.actions |= {
            "solve": table.toggle_solver,
            "speed": lambda: self._change_pace(1, wrap=True),
            "setup": self._open_setup,
        }
        self.keys |= {
            **dict.fromkeys("cç", table.toggle_solver),
            **dict.fromkeys("p ", self._pause_or_go_on),
            "+": lambda: self._change_pace(1),
            "-": lambda: self._change_pace(-1),
            "escape": table.let_go,
        }
        for rod, unlocked in enumerate(NUMPAD_WITHOUT_LOCK):
            self.keys[str(rod + 1)] = self.keys[f"numpad {unlocked}"] = partial(self._choose, rod)
        counts = (
            tag("span", data_stat="moves"),
            tag("small", " / ", tag("span", data_stat="minimum")),
        )
        self.show_frame(
            "hanoi",
            words("page.hanoi"),
            for_play=button("solve", ""),
            for_game=(button("setup", ""), button("speed", "")),
            count=stat(words("hanoi.moves_and_minimum"), counts),
        )

    def start(self, variant: Variant, disks: int) -> None:
        self.table.start(HanoiGame(variant, new_start(variant, disks, Random())))

    def new_game(self) -> None:
        self.start(self.table.game.variant, self.table.game.disks)

    def hint(self) -> None:
        self.table.hint()

    def activate(self, target: Element) -> None:
        if rod := target.closest("[data-rod]"):
            self._choose(int(dom.attribute(rod, "data-rod")) - 1)

    def address(self) -> Address:
        return address_of(self.table.game)

    def look_away(self) -> None:
        super().look_away()
        self.table.pause()

    def leave(self) -> None:
        self.table.pause()
        self._solver_timer.cancel()
        super().leave()

    def set_up_board(self) -> None:
        game, stage = self.table.game, self.find(".stage")
        self._scene = Scene(stage, self.words, game.variant, game.position, playable=True)
        self.board = self._scene.root
        if game.variant is not Variant.CLASSIC:
            dom.append(stage, tag("p.special-rule", self.words(f"hanoi.rule.{game.variant.value}")))
        self.set_text(".subtitle", describe_kind(self.words, game.variant, game.disks))
        self.relabel("setup", "disks", (self.words("hanoi.disk"), " ", tag("b", game.disks)))
        self.show_stat("minimum", game.minimum)
        self._heard = game.position, self.table.held
        self._name_rods()

    def draw_board(self) -> None:
        table, game = self.table, self.table.game
        self._scene.show(game.position, table.held, self._hand.carried_to)
        held, verdicts = table.held, {}
        if held is not None:
            others = (rod for rod in range(game.rules.rods) if rod != held)
            verdicts = {rod: game.rules.allows(game.position, Move(held, rod)) for rod in others}
        self._scene.mark_rods(verdicts, table.advice.move.target if table.advice else None)

    def draw_panel(self) -> None:
        table = self.table
        self.show_stat("moves", len(table.game.history.moves))
        picture, label = SOLVER_FACES[table.solver]
        self.relabel("solve", picture, self.words(label))
        self.enable("solve", not table.game.won)
        self._drive_solver()

    def show_settings(self) -> None:
        super().show_settings()
        pace = self.page.settings.pace_ms
        speed = tag("b", self.words.number(NORMAL_PACE_MS // pace or NORMAL_PACE_MS / pace), "x")
        self.relabel("speed", "speed", (self.words("hanoi.speed"), " ", speed))

    def message(self) -> Message:
        table, game, words = self.table, self.table.game, self.words
        if game.won:
            return Message(words("hanoi.won"), "success")
        if table.advice:
            return Message(explain(words, game.rules, table.advice), "hint")
        if table.solver is Solver.RUNNING:
            return Message(words("hanoi.solving"))
        if table.solver is Solver.PAUSED:
            return Message(words("hanoi.paused"))
        if len(set(game.position)) == 1 and game.position[0] != 0:
            at = rod_name(words, game.rules, game.position[0], "at")
            return Message(words("hanoi.wrong_rod", at=at), "hint")
        return Message(words("hanoi.reminder" if game.begun else "hanoi.welcome"))

    def record(self) -> str | None:
        game = self.table.game
        record = load_score(self.page.saves, game.variant, game.disks).record
        if record is None:
            return None
        scrambled = game.variant is Variant.SCRAMBLED
        moves = f"+{record.extra_moves}" if scrambled else str(record.moves)
        time = self.words.duration(record.elapsed_ms, tenths=True)
        return f"{moves} · {time}" if self.page.settings.clock else moves

    def open_help(self) -> None:
        from kuleyildiz.web.hanoi.help import HanoiHelp

        HanoiHelp(self.page)

    def open_result(self) -> None:
        from kuleyildiz.web.hanoi.dialogs import HanoiResult

        HanoiResult(self)

    def _open_setup(self) -> None:
        from kuleyildiz.web.hanoi.dialogs import HanoiSetup

        HanoiSetup(self)

    def _choose(self, rod: Rod) -> None:
        if rod < self.table.game.rules.rods:
            self.table.choose(rod)

    def _pause_or_go_on(self) -> None:
        if self.table.solver is not Solver.OFF:
            self.table.toggle_solver()

    def _change_pace(self, step: int, *, wrap: bool = False) -> None:
        index = PACES_MS.index(self.page.settings.pace_ms) + step
        if wrap or index in range(len(PACES_MS)):
            self.page.change_setting("pace_ms", PACES_MS[index % len(PACES_MS)])

    def _drive_solver(self) -> None:
        running, pace = self.table.solver is Solver.RUNNING, self.page.settings.pace_ms
        self._scene.set_pace(pace if running else NORMAL_PACE_MS)
        if not running:
            self._solver_timer.cancel()
        elif not self._solver_timer.pending:
            self._solver_timer.set(pace, self._solver_step)

    def _solver_step(self) -> None:
        # Set first, so that the time spent drawing does not slow the beat.
        self._solver_timer.set(self.page.settings.pace_ms, self._solver_step)
        self.perform(self.table.solver_step)

    def _name_rods(self) -> None:
        rules, position = self.table.game.rules, self.table.game.position
        names = (describe_rod(self.words, rules, position, rod) for rod in range(rules.rods))
        self._scene.name_rods(names)

    def echo(self) -> None:
        table, game, words = self.table, self.table.game, self.words
        (before, was_held), self._heard = self._heard, (game.position, table.held)
        moved = [disk for disk, rod in enumerate(game.position) if rod != before[disk]]
        if moved:
            at = rod_name(words, game.rules, game.position[moved[0]], "at")
            self._name_rods()
            self.page.play(sound.knock(moved[0]))
            self.page.notices.announce(words("hanoi.moved", disk=moved[0] + 1, at=at))
        elif table.held is not None and table.held != was_held:
            self.page.play(sound.HINT if table.advice else sound.LIFT)
            disk = game.position.index(table.held)
            self.page.notices.announce(words("hanoi.lifted", disk=disk + 1))
        elif table.held != was_held:
            self.page.notices.announce(words("hanoi.put_back"))
