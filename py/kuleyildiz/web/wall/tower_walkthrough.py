"""The dialog that steps through a tower's shortest solution."""

from itertools import accumulate

from kuleyildiz.hanoi.rules import RULES
from kuleyildiz.hanoi.solver import advise
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.sets.puzzle_set import Tower
from kuleyildiz.sets.tower_solution import shortest_moves
from kuleyildiz.text.hanoi import explain
from kuleyildiz.web.hanoi.ghosts import Ghosts
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.replay import open_replay

TOWER_PACE_MS = 1500


def open_tower_walkthrough(page: Page, tower: Tower) -> None:
    words, rules, moves = page.words, RULES[tower.variant], shortest_moves(tower)
    positions = list(accumulate(moves, rules.apply, initial=tower.start))
    replay = Replay(page.context.time, len(moves), TOWER_PACE_MS)

    def caption() -> Message:
        if replay.index == replay.last:
            return Message(words("hanoi.won"))
        return Message(explain(words, rules, advise(rules, positions[replay.index])))

    dialog = open_replay(page, words("sets.walkthrough"), replay, caption, tag("div.scene-holder"))
    scene = Scene(dialog.find(".scene-holder"), words, *tower, playable=False)
    ghosts = Ghosts(scene)

    def draw() -> None:
        position = positions[replay.index]
        advice = advise(rules, position) if replay.index < replay.last else None
        move = moves[replay.index] if advice else None
        scene.show(position, move.source if move else None)
        scene.mark_rods({}, move.target if move else None)
        ghosts.show_advice(position, advice)

    replay.changed.connect(draw)
    replay.jump(0)
