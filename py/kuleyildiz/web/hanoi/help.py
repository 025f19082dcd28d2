"""The help dialog of Hanoi. It shows the rules on the toy itself."""

from kuleyildiz.course.outline import Track
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.web.game.help import course_link, topics
from kuleyildiz.web.hanoi.ghosts import Ghosts
from kuleyildiz.web.hanoi.help_topics import RULES, help_topics
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import Content, tag
from kuleyildiz.web.ui.page import Page

WITHOUT_MINIMUM = ("help.rules", "help.controls", "help.keys")


def open_help(page: Page, *, hides_minimum: bool = False) -> None:
    words = page.words
    sections = help_topics(words, [tag("div.scene-holder")] * len(RULES))
    way_in: Content = course_link(page, Track.HANOI)
    if hides_minimum:
        way_in, sections = None, {name: sections[name] for name in WITHOUT_MINIMUM}
    dialog = page.open_dialog(words("help.title"), way_in, topics(words, sections))
    holders = dialog.root.querySelectorAll(".scene-holder")
    for holder, (position, held, ghosts) in zip(holders, RULES.values(), strict=True):
        scene = Scene(holder, words, Variant.CLASSIC, position, playable=False)
        scene.show(position, held)
        Ghosts(scene).show(position, ghosts)
