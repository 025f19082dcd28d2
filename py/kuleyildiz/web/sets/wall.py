"""A set on the classroom's wall: a code to scan, and any of its puzzles drawn large."""

from functools import partial
from itertools import accumulate

from kuleyildiz.hanoi.rules import RULES
from kuleyildiz.hanoi.solver import advise
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.presenters.sets.maker import Maker
from kuleyildiz.presenters.sets.wall import wall_parts
from kuleyildiz.sets.puzzle_set import Item, Tower
from kuleyildiz.sets.tower_solution import shortest_moves
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.text.hanoi import explain
from kuleyildiz.web.hanoi.ghosts import Ghosts
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import Content, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.sets.codes import Codes
from kuleyildiz.web.stars.board_drawing import coloured_board
from kuleyildiz.web.stars.walkthrough import open_walkthrough
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.replay import open_replay
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_button

TOWER_PACE_MS = 1500


def open_wall(page: Page, maker: Maker, codes: Codes) -> None:
    words, puzzles = page.words, maker.puzzles
    parts = wall_parts(puzzles, maker.link)
    foot = tag("p.wall-text", aria_live="polite"), tag("div.wall-numbers")
    dialog, place = _open_slides(page, puzzles.title or words("sets.untitled"), len(parts), foot)

    def draw() -> None:
        part = parts[place.index]
        key = "sets.scan_all" if len(parts) == 1 else "sets.scan_page"
        dialog.set_text(".wall-text", words(key, page=place.index + 1))
        dialog.fill(".wall-drawing", join(codes(part) or tag("p", words("sets.no_codes"))))
        buttons = (button(f"large-{number}", number) for number in part.numbered)
        dialog.fill(".wall-numbers", join(tag("p", words("sets.open_large")), buttons))

    for index, number in enumerate(puzzles.numbered):
        dialog.actions[f"large-{number}"] = partial(open_large, page, maker, index)
    place.changed.connect(draw)
    place.jump(0)


def open_large(page: Page, maker: Maker, index: int) -> None:
    words, numbered = page.words, list(maker.puzzles.numbered.items())
    foot = (
        tag("p.wall-text", aria_live="polite"),
        button("walkthrough", words("sets.walkthrough"), "play", style="primary"),
    )
    dialog, place = _open_slides(page, words("sets.untitled"), len(numbered), foot)

    def draw() -> None:
        number, item = numbered[place.index]
        holder = dialog.find(".wall-drawing")
        dialog.set_text("h2", words("sets.puzzle", number=number))
        if isinstance(item, Tower):
            Scene(holder, words, *item, playable=False)
            rule = words(f"hanoi.rule.{item.variant.value}")
        else:
            dom.fill(holder, coloured_board(item, Marks()))
            dom.set_attribute(holder, "data-letters", item.has_split_regions)
            rule = words("stars.rule", count=item.stars_per_unit)
        dialog.fill(".wall-text", join(tag("b", maker.describe(item)), " ", rule))

    dialog.actions["walkthrough"] = lambda: _walk_through(page, maker, numbered[place.index][1])
    place.changed.connect(draw)
    place.jump(index)


def _open_slides(page: Page, title: str, count: int, foot: Content) -> tuple[View, Replay]:
    """A dialog that fills the screen. Arrows, and a presenter's remote, turn its slides."""
    words, place = page.words, Replay(page.context.time, count - 1, pace_ms=0)
    pager = tag(
        "div.wall-pager",
        icon_button("previous", words("common.previous"), "left"),
        tag("span.wall-place"),
        icon_button("next", words("common.next"), "right"),
        hidden=count == 1,
    )
    drawing = tag("div.wall-drawing")
    dialog = page.open_dialog(title, drawing, foot=(foot, pager), data_layout="wall")

    def draw() -> None:
        dialog.set_text(".wall-place", f"{place.index + 1} / {count}")
        dialog.enable("previous", place.index > 0)
        dialog.enable("next", place.index < place.last)

    turns = {"previous": (-1, "arrowleft", "pageup"), "next": (1, "arrowright", "pagedown")}
    for name, (step, *keys) in turns.items():
        turn = partial(_turn, place, step)
        dialog.actions[name] = turn
        dialog.keys |= dict.fromkeys(keys, turn)
    place.changed.connect(draw)
    return dialog, place


def _turn(place: Replay, step: int) -> None:
    place.jump(place.index + step)


def _walk_through(page: Page, maker: Maker, item: Item) -> None:
    if isinstance(item, Tower):
        _open_tower_walkthrough(page, item)
    else:
        open_walkthrough(page, maker.solved[item])


def _open_tower_walkthrough(page: Page, tower: Tower) -> None:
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
