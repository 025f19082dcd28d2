"""The worked example at the head of a first sheet: four drawings, each with a sentence."""

from itertools import accumulate

from kuleyildiz.course.outline import CHAPTER_OF, Track
from kuleyildiz.hanoi.rules import CLASSIC, Move, Position, Variant
from kuleyildiz.sets.puzzle_set import CourseStage, Item, Tower
from kuleyildiz.stars.board import Board, cell_set
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars import signs
from kuleyildiz.web.stars.still_board import still_board

BOARD = Board("ABBCC DBBCC DDCCC DDEEC DDEEE".replace(" ", ""))
STARS = (0, 7, 14, 16, 23)
TWO_DISKS: Position = (0, 0)
MOVES = (Move(0, 1), Move(0, 2), Move(1, 2))


def worked_example(words: Words, like: Item) -> Markup:
    if isinstance(like, Tower) or (
        isinstance(like, CourseStage) and CHAPTER_OF[like.name].track is Track.HANOI
    ):
        drawings, sentences = _tower_steps(words), words("worksheets.tower_example")
    else:
        drawings, sentences = _board_steps(), words("worksheets.board_example")
    steps = zip(drawings, sentences.splitlines(), strict=True)
    return tag(
        "div.example",
        tag("b", words("worksheets.example")),
        (tag("div", drawing, tag("p", sentence)) for drawing, sentence in steps),
    )


def _board_steps() -> list[Markup]:
    first, two = cell_set(STARS[:1]), cell_set(STARS[:2])
    dots, region = BOARD.ruled_out(first), BOARD.units_of(STARS[1])[0]
    return [
        still_board(BOARD, Marks(first), signs.frames(BOARD.size, [first])),
        still_board(BOARD, Marks(first, dots)),
        still_board(BOARD, Marks(two, dots), signs.frames(BOARD.size, [region.cells])),
        still_board(BOARD, Marks(cell_set(STARS))),
    ]


def _tower_steps(words: Words) -> list[Markup]:
    positions = accumulate(MOVES, CLASSIC.apply, initial=TWO_DISKS)
    names = words("worksheets.rods_3").split()
    return [still_tower(Variant.CLASSIC, position, names) for position in positions]
