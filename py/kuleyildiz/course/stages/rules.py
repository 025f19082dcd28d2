"""The rules, one a stage, on 4×4."""

from kuleyildiz.course.tasks import Place, Rule, Solve, Stages, drawn
from kuleyildiz.stars.ladder.techniques import Technique

STAGES: Stages = {
    "row": (
        Place(
            drawn(
                """
                A  A* A  A
                B  B  B  B*
                C+ C  C  C
                D  D  D* D
                """
            ),
            "course.say.row",
            Rule.ROW,
            guided=True,
        ),
        Place(
            drawn(
                """
                A  A  A+ A
                B* B  B  B
                C  C  C  C+
                D  D+ D  D
                """
            ),
            "course.say.row",
            Rule.ROW,
            guided=True,
        ),
        Place(
            drawn(
                """
                A  A* A  A
                B  B  B  B+
                C* C  C  C
                D  D  D+ D
                """
            ),
            "course.say.row_alone",
            Rule.ROW,
        ),
    ),
    "column": (
        Place(
            drawn(
                """
                A  B  C* D
                A* B  C  D
                A  B  C  D*
                A  B+ C  D
                """
            ),
            "course.say.column",
            Rule.COLUMN,
            guided=True,
        ),
        Place(
            drawn(
                """
                A  B+ C  D
                A  B  C  D*
                A* B  C  D
                A  B  C+ D
                """
            ),
            "course.say.column",
            Rule.COLUMN,
            guided=True,
        ),
        Place(
            drawn(
                """
                A  B  C* D
                A+ B  C  D
                A  B  C  D+
                A  B+ C  D
                """
            ),
            "course.say.column_alone",
            Rule.COLUMN,
        ),
    ),
    "region": (
        Place(
            drawn(
                """
                A  A  B+ B
                A* A  B  B
                A  C  B  D*
                C  C+ D  D
                """
            ),
            "course.say.region",
            Rule.REGION,
            guided=True,
        ),
        Place(
            drawn(
                """
                A  A* A  B
                A  A  B  B+
                C+ C  C  D
                C  C  D* D
                """
            ),
            "course.say.region_alone",
            Rule.REGION,
        ),
        Place(
            drawn(
                """
                A  A  B+ B
                A* A  B  B
                A  C  D  D+
                C  C+ D  D
                """
            ),
            "course.say.region_alone",
            Rule.REGION,
        ),
    ),
    "touch": (
        Place(
            drawn(
                """
                A  B  B+ B
                A* A  B  B
                A  C  D  D*
                C  C+ C  D
                """
            ),
            "course.say.touch",
            Rule.TOUCH,
            guided=True,
        ),
        Place(
            drawn(
                """
                A  A* B  B
                C  A  B  B+
                C+ C  D  B
                C  D  D* D
                """
            ),
            "course.say.touch_alone",
            Rule.TOUCH,
        ),
        Place(
            drawn(
                """
                A  A  B* B
                A+ A  B  C
                A  D  C  C+
                D  D* C  C
                """
            ),
            "course.say.touch_alone",
            Rule.TOUCH,
        ),
    ),
    "first-board": (
        Solve(
            drawn(
                """
                A  B+ C  C
                A  A  C  C+
                A+ A  D  D
                A  A  D+ D
                """
            ),
            "course.say.all_rules",
            Technique.LAST_CELL,
            guided=True,
            stars_only=True,
        ),
        Solve(
            drawn(
                """
                A  A+ B  B
                A  B  B  B+
                C+ D  B  B
                D  D  D+ D
                """
            ),
            "course.say.first_board",
            Technique.LAST_CELL,
            stars_only=True,
        ),
    ),
}
