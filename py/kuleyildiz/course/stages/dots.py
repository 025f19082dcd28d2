"""The dot, and the last cell of a unit."""

from kuleyildiz.course.tasks import Dot, Find, Rule, Solve, Stages, drawn
from kuleyildiz.stars.ladder.techniques import Technique

STAGES: Stages = {
    "dot": (
        Dot(
            drawn(
                """
                A  A  B+ B
                A* C  B  B
                C  C  C  D+
                C  C+ C  D
                """
            ),
            "course.say.dot",
            (Rule.ROW,),
            guided=True,
        ),
        Dot(
            drawn(
                """
                A  A  B* B
                A+ A  C  C
                A  C  C  C+
                D  D+ C  C
                """
            ),
            "course.say.dot_column",
            (Rule.COLUMN,),
        ),
    ),
    "sweep": (
        Dot(
            drawn(
                """
                A  A  A+ A  A
                A  A  A  A  B+
                C* A  A  A  B
                C  D  E  E+ E
                D  D+ D  E  E
                """
            ),
            "course.say.sweep",
            (Rule.ROW,),
            guided=True,
            slides=True,
        ),
        Dot(
            drawn(
                """
                A  B  B  C* C
                A+ B  B  B  C
                D  D  B+ B  B
                D  D  D  E  E+
                D  D+ D  D  E
                """
            ),
            "course.say.sweep_lines",
            (Rule.ROW, Rule.COLUMN),
            slides=True,
        ),
        Dot(
            drawn(
                """
                A  B  B  C+ C
                A  A+ B  C  D
                E  B  B  B  D+
                E  B  B+ B  B
                E* E  E  B  B
                """
            ),
            "course.say.sweep_region",
            (Rule.REGION,),
            slides=True,
        ),
    ),
    "neighbours": (
        Dot(
            drawn(
                """
                A  A+ A  B  B
                A  A  C  B  B+
                C  C  C* C  C
                D+ C  C  C  E
                D  C  C  E+ E
                """
            ),
            "course.say.neighbours",
            (Rule.TOUCH,),
            guided=True,
            slides=True,
        ),
        Dot(
            drawn(
                """
                A  B  B+ B  B
                A  A  B  B  C*
                A+ A  A  D  C
                A  A  D  D+ D
                A  E+ E  D  D
                """
            ),
            "course.say.neighbours_alone",
            (Rule.TOUCH,),
            slides=True,
        ),
        Dot(
            drawn(
                """
                A  A  A  B+ B
                A  A* A  A  B
                A  A  A  C  C+
                A  D  E+ C  C
                D+ D  E  E  C
                """
            ),
            "course.say.all_taken",
            tuple(Rule),
            slides=True,
        ),
    ),
    "last-cell": (
        Find(
            drawn(
                """
                A+ A  B  B  B
                C  B  B+ B  B
                C  C  B  B  D*
                C  C+ C  B  E
                C  C  C  E+ E
                """
            ),
            "course.say.meet_last_cell",
            Technique.LAST_CELL,
            guided=True,
        ),
        Find(
            drawn(
                """
                A* A  B  B  B
                C  C  D* B  B
                C  C  C  B  B+
                C  C+ C  E  E
                C  C  C  E+ E
                """
            ),
            "course.say.find_last_region",
            Technique.LAST_CELL,
        ),
        Find(
            drawn(
                """
                A  B  B  C  D*
                A  B* C  C  C
                A  A  C  C+ C
                A+ A  E  C  C
                A  A  E+ E  C
                """
            ),
            "course.say.find_last_row",
            Technique.LAST_CELL,
        ),
        Find(
            drawn(
                """
                A  B  B+ B  B
                A+ A  B  B  B
                C  C  C  D* D
                C  C+ C  C  C
                C  C  C  C  E*
                """
            ),
            "course.say.find_last_column",
            Technique.LAST_CELL,
        ),
    ),
    "last-cell-board": (
        Solve(
            drawn(
                """
                A+ A  B  B  B
                C  C  D+ B  B
                C  C  E  E  B+
                C  C+ E  E  E
                C  C  E  E+ E
                """
            ),
            "course.say.solve_last_cell",
            Technique.LAST_CELL,
        ),
        Solve(
            drawn(
                """
                A  B  C+ C  D  D
                A+ B  B  D  D  D
                B  B  B  D  D  D+
                B  B  B  E+ D  D
                B  B+ B  B  D  D
                B  B  B  B  F+ F
                """
            ),
            "course.say.solve",
            Technique.LAST_CELL,
        ),
    ),
}
