"""The quick sets and two harder ones, as worksheets. Every build has the same puzzles."""

from functools import cache
from random import Random

from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.start import new_start
from kuleyildiz.sets.links import maker_address, pupil_address
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, CourseStage, Item, PuzzleSet, Tower
from kuleyildiz.sets.recipes import RECIPES, Order, Recipe, TowerOrder
from kuleyildiz.stars.figures import FigureParameters
from kuleyildiz.stars.generate.generator import generate, generate_with_figure
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.sets.worksheets import Worksheets
from kuleyildiz.web.ui.widgets import button, switch
from tools.articles.frame import Article


def _boards(stars: int, sizes: dict[Level, tuple[int, ...]]) -> Recipe:
    return Recipe(tuple(Parameters(size, level, stars) for level in sizes for size in sizes[level]))


PRINTED = {
    "sets.recipe.boards": RECIPES["boards"],
    "sets.recipe.figures": RECIPES["figures"],
    "articles.printables.rising": _boards(
        1,
        {
            Level.EASY: (5, 6, 7),
            Level.MEDIUM: (6, 7, 8, 9),
            Level.HARD: (7, 8, 9),
            Level.EXPERT: (9, 10),
        },
    ),
    "articles.printables.two_stars": _boards(
        2, {Level.EASY: (9, 9, 10, 10), Level.MEDIUM: (9, 10)}
    ),
    "sets.recipe.towers": RECIPES["towers"],
}
"""By the keys of their titles."""


def printables(words: Words) -> Article:
    buttons = (
        button("print", words("worksheets.print"), "print", style="primary"),
        tag("a.button", words("articles.printables.make"), href="#/yazdir"),
    )
    # The style sheet reads the switches, so they need no script.
    answers = switch("answers", words("articles.printables.answers"), "", on=False)
    about = tag("div.panel", tag("p", words("articles.printables.how")), answers)
    return Article(buttons, (about, (_printable(words, key) for key in PRINTED)))


def _printable(words: Words, key: str) -> Markup:
    recipe, title = PRINTED[key], words(key)
    place = list(PRINTED).index(key)
    first_seed = MOST_ITEMS * place
    made = [_make(order, seed) for seed, order in enumerate(recipe.orders, first_seed)]
    solved = {puzzle.board: puzzle for puzzle in made if isinstance(puzzle, Puzzle)}
    items = tuple(item.board if isinstance(item, Puzzle) else item for item in made)
    puzzles = PuzzleSet(title, items, example=recipe.example)
    links = (
        tag("a.button", words("articles.printables.solve"), href=str(pupil_address(puzzles))),
        tag("a.button", words("articles.printables.edit"), href=str(maker_address(puzzles))),
    )
    about = (
        tag("h2", title),
        tag("p", words(f"{key}_detail")),
        switch("printed", words("articles.printables.choose"), "", on=place == 0),
        tag("div.buttons", links),
    )
    # A QR code would need the site's address, which a wheel learns only after the build.
    sheets = Worksheets(words, solved, lambda page: None).markup(puzzles)
    return tag("section.printable", tag("div.panel", about), tag("div.worksheets", sheets))


@cache
def _make(order: Order, seed: int) -> Puzzle | Item:
    if isinstance(order, CourseStage):
        return order
    if isinstance(order, TowerOrder):
        return Tower(order.variant, new_start(*order, Random(seed)))
    if isinstance(order, FigureParameters):
        return finish(generate_with_figure(*order, seed))
    return finish(generate(order, seed))
