"""The player's boxes: drawing one, seeing it shrink and settle, ruling out with it, tapping it."""

from kuleyildiz.course.tasks import Enbox, RuleOut, Settle, Stages, Start, drawn
from kuleyildiz.stars.board import LETTERS, cell_set, union
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.notes import StarBox


def _boxes(start: Start, letters: str) -> tuple[StarBox, ...]:
    """A box for each of these regions."""
    return tuple(StarBox(start.board.regions[LETTERS.index(letter)].cells) for letter in letters)


_ONE_STRIP = drawn(
    """
    A+ A  B  C  C
    A  D  B  B+ C
    A  D+ B  C  C
    A  D  B  B  C+
    E  E  E+ C  C
    """
)
_TWO_STRIPS = drawn(
    """
    A  A  B  B+ B
    A  A+ A  A  B
    C  A  A  A  D+
    C+ A  D  D  D
    C  A  E+ E  E
    """
)
_DOMINOES = drawn(
    """
    A  B+ B  C  C
    A  C  C  C+ C
    A+ A  C  C  C
    A  A  D  C  E+
    A  A  D+ C  C
    """
)
_AROUND_THE_CENTRE = drawn(
    """
    A  A+ A  A  B
    A  A  A  B  B+
    C  A  D+ B  B
    C+ A  A  B  B
    A  A  E  E+ E
    """
)
_AT_THE_EDGE = drawn(
    """
    A  A  A+ B  B
    C  D  D  D  B+
    C+ D  D  D  D
    E  E  E  D+ D
    E  E+ E  E  D
    """
)
_STACKED_STRIPS = drawn(
    """
    A+ A  A  A  B
    B  B  B  B+ B
    B  C+ C  B  B
    C  C  D  D  D+
    C  C  E+ E  E
    """
)
_ONE_STAR_PLACED = drawn(
    """
    A  A  B+ B  C
    A  A  A  A  C+
    D  A* A  A  A
    D  D  A  D+ A
    E+ D  D  D  D
    """
)
_BOTH_STRIPS = union(_STACKED_STRIPS.board.regions[3:])
_BESIDE_THE_STAR = cell_set((15, 16, 17))

STAGES: Stages = {
    "box": (
        Enbox(
            _ONE_STRIP,
            "course.say.meet_box",
            wanted=_boxes(_ONE_STRIP, "D"),
            guided=True,
            closing="course.say.box_drawn",
        ),
        Enbox(_TWO_STRIPS, "course.say.box_each", wanted=_boxes(_TWO_STRIPS, "CE")),
    ),
    "box-shrinks": (
        Settle(
            _DOMINOES,
            "course.say.meet_settle",
            _boxes(_DOMINOES, "BD"),
            guided=True,
            closing="course.say.box_settled",
        ),
        Settle(_AROUND_THE_CENTRE, "course.say.settle", _boxes(_AROUND_THE_CENTRE, "CE")),
    ),
    "box-dots": (
        RuleOut(
            _AT_THE_EDGE,
            "course.say.meet_rule_out",
            _boxes(_AT_THE_EDGE, "C"),
            guided=True,
            closing="course.say.box_ruled_out",
        ),
        Enbox(_STACKED_STRIPS, "course.say.box_one", wanted=_boxes(_STACKED_STRIPS, "E")),
        RuleOut(_STACKED_STRIPS, "course.say.rule_out", _boxes(_STACKED_STRIPS, "E"), Tool.BOX),
    ),
    "box-taps": (
        Enbox(
            _STACKED_STRIPS,
            "course.say.meet_box_of_two",
            (StarBox(_BOTH_STRIPS),),
            guided=True,
            closing="course.say.box_of_two",
            wanted=(StarBox(_BOTH_STRIPS, 2),),
        ),
        Enbox(
            _ONE_STAR_PLACED,
            "course.say.meet_red_box",
            (*_boxes(_ONE_STAR_PLACED, "C"), StarBox(_BESIDE_THE_STAR)),
            Tool.BOX,
            guided=True,
        ),
    ),
}
