"""The dialog that replays a finished game on the toy and on the map."""

from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.presenters.hanoi.review import PACE_MS, Review
from kuleyildiz.web.hanoi.ghosts import Ghosts
from kuleyildiz.web.hanoi.map import PositionMap
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.replay import open_replay
from kuleyildiz.web.ui.widgets import button


def open_review(page: Page, game: HanoiGame) -> None:
    words, review = page.words, Review(page.context, game)
    dialog = open_replay(
        page,
        words("hanoi.review.title"),
        review.replay,
        review.caption,
        tag("div.scene-holder"),
        button("detour", "") if review.detours else None,
    )
    dialog.actions["detour"] = review.next_detour
    scene = Scene(dialog.find(".scene-holder"), words, game.variant, game.start, playable=False)
    scene.set_pace(PACE_MS)
    ghosts = Ghosts(scene)
    dom.set_variables(dialog.find(".replay-drawing"), disks=game.disks)

    def draw() -> None:
        better = review.better_move
        scene.show(review.position, better.source if better else None)
        scene.mark_rods({}, better.target if better else None)
        ghosts.show(review.position, review.ghosts)
        if review.detours:
            dialog.show_control("detour", review.detour_button())

    review.replay.changed.connect(draw)
    if game.rules.rods == 3:
        position_map = PositionMap(dialog.find(".replay-drawing"), words, game)
        review.replay.changed.connect(lambda: position_map.show(review.position))
    review.replay.jump(0)
