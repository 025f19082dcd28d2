"""Where a star cannot go: the tips for Kolay and Orta."""

from kuleyildiz.course.tasks import Find, Solve, Stages, drawn
from kuleyildiz.stars.ladder.techniques import Technique

STAGES: Stages = {
    "confined": (
        Find(
            drawn(
                """
                A  A  A+ B  B
                C  C  B  B  B+
                D  C+ E  E  E
                D  E  E  E+ E
                D+ D  E  E  E
                """
            ),
            "course.say.meet_confined",
            Technique.CONFINED,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A+ B  B  B
                A  B  B  B+ B
                C+ C  B  B  B
                C  D  D+ D  B
                C  C  D  E  E+
                """
            ),
            "course.say.find_confined_row",
            Technique.CONFINED,
        ),
        Find(
            drawn(
                """
                A  A+ B  B  B
                A  B  B  B+ B
                C+ C  B  B  B
                C  C  D+ E  B
                C  C  D  E  E+
                """
            ),
            "course.say.find_confined_column",
            Technique.CONFINED,
        ),
        Find(
            drawn(
                """
                A  A  A  B+ B  B
                A  A  A  B  B  C+
                A  A+ C  C  C  C
                C  C  C  C  D* C
                E+ E  F. D  D  C
                F  F  F+ C  C  C
                """
            ),
            "course.say.find_confined",
            Technique.CONFINED,
        ),
    ),
    "confined-line": (
        Find(
            drawn(
                """
                A+ A  A  A  A
                A  B  C  C+ A
                A  B+ C  C  D
                B  B  E  E  D+
                B  E  E+ D  D
                """
            ),
            "course.say.meet_confined_line",
            Technique.CONFINED,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A+ A  A  A
                A  B  A  A  C+
                B  B  B+ C  C
                D* B  B  B  C
                D  B  B. E+ E
                """
            ),
            "course.say.find_line_row",
            Technique.CONFINED,
        ),
        Find(
            drawn(
                """
                A+ A  A  B  B
                A  A  A  B+ B
                A  C+ C  B  B
                A  C  D  D  E+
                A  C  D+ E  E
                """
            ),
            "course.say.find_line_column",
            Technique.CONFINED,
        ),
        Find(
            drawn(
                """
                A  A  B+ B  B  B
                A+ A  B  B  B  B
                A  A  B  C+ C  B
                A  A  B  C  D  D+
                A  E+ B  B  F  D
                A  E  E  E  F+ F
                """
            ),
            "course.say.find_line_column",
            Technique.CONFINED,
        ),
    ),
    "confined-board": (
        Solve(
            drawn(
                """
                A  A  A+ A  A
                B+ A  A  A  A
                B  B  A  A  C+
                B  D+ D  C  C
                B  B  D  E+ E
                """
            ),
            "course.say.solve_confined",
            Technique.CONFINED,
        ),
    ),
    "small-region": (
        Find(
            drawn(
                """
                A  A  B  B+ B
                C+ A  B  B  B
                C  A  A+ D  D
                E  E  D  D  D+
                E  E+ D  D  D
                """
            ),
            "course.say.meet_small",
            Technique.NO_ROOM,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A+ A  A  B
                A  A  A  B  B+
                C  C  D+ D  B
                C+ C  E  E  E
                C  C  C  E+ E
                """
            ),
            "course.say.find_small",
            Technique.NO_ROOM,
            cells=2,
        ),
        Find(
            drawn(
                """
                A  A+ B  B  B
                A  A  B  B+ B
                C+ C  D  D  D
                C  E  E+ D  D
                E  E  D  D  D+
                """
            ),
            "course.say.find_small",
            Technique.NO_ROOM,
            cells=2,
        ),
    ),
    "no-room": (
        Find(
            drawn(
                """
                A  A  A  B+ B
                A  A+ A  B  C
                A  A  A  C  C+
                D  A  E+ E  E
                D+ D  D  E  E
                """
            ),
            "course.say.meet_no_room",
            Technique.NO_ROOM,
            guided=True,
        ),
        Find(
            drawn(
                """
                A+ A  A  B  B
                A  A  B+ B  B
                A  A  C  D  D+
                C  C+ C  E  D
                C  C  C  E+ E
                """
            ),
            "course.say.find_no_room",
            Technique.NO_ROOM,
        ),
        Find(
            drawn(
                """
                A  A  B  B+ B
                A+ C. B  D  D
                C  C  C+ D  D
                E  E  C  D  D+
                E  E+ E  D  D
                """
            ),
            "course.say.find_no_room",
            Technique.NO_ROOM,
        ),
        Find(
            drawn(
                """
                A  A  A  B  B  B+
                B  B  A+ B  C  B
                B  B  B  B  C+ B
                D+ D  D  C  C  B
                D  E  F  F+ C  C
                D  E+ E  F  C  C
                """
            ),
            "course.say.find_no_room",
            Technique.NO_ROOM,
        ),
    ),
    "dot-hunt": (
        Find(
            drawn(
                """
                A  A  A+ A  B
                A  C  A  B  B+
                C  C+ A  D  D
                E  E  D  D+ D
                E+ D  D  D  D
                """
            ),
            "course.say.hunt",
            Technique.NO_ROOM,
            cells=3,
        ),
        Find(
            drawn(
                """
                A  A+ A  B. B. B.
                C  D  B  B  B+ B
                C  D  D+ B  B  B
                C+ C  B  B  B  B
                C  C  E  E+ F  F
                C  C  E  F  F  F+
                """
            ),
            "course.say.hunt",
            Technique.NO_ROOM,
            cells=4,
        ),
    ),
    "no-room-board": (
        Solve(
            drawn(
                """
                A  A  A  B  B+ B
                A  A+ A  A  B  C
                A  A  A  A  C  C+
                A  A  A  D+ C  C
                E+ E  D  D  D  D
                E  F  F+ D  D  D
                """
            ),
            "course.say.solve_no_room",
            Technique.NO_ROOM,
        ),
    ),
}
