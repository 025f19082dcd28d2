"""Units taken together, and chains."""

from kuleyildiz.course.tasks import Find, Solve, Stages, drawn
from kuleyildiz.stars.ladder.techniques import Technique

STAGES: Stages = {
    "pair": (
        Find(
            drawn(
                """
                A  A  A  B+ B  B
                C+ A  A  B  B  B
                C  C  A+ A  B  B
                C  C  D  A  D+ B
                E  E+ D  D  D. F
                E  E  D  D  F  F+
                """
            ),
            "course.say.meet_pair",
            Technique.PAIR,
            guided=True,
        ),
        Find(
            drawn(
                """
                A+ A  B  B  C  C
                A  B. B  B  C+ C
                D  B+ D  D  E  E
                D  D  D  D+ E  E
                D  D  F  D  E  E+
                D  F  F+ F  F  E
                """
            ),
            "course.say.find_pair_rows",
            Technique.PAIR,
        ),
        Find(
            drawn(
                """
                A  A  A+ B  B  B
                C+ A  B  B  D. D
                C  C  B  B+ D  D
                C  E  F  D  D  D+
                E  E+ F  F  D  D
                E  E  E. F  F+ D
                """
            ),
            "course.say.find_pair_columns",
            Technique.PAIR,
        ),
        Find(
            drawn(
                """
                A  B+ B  C  C  C
                A  B. B  B  C+ C
                A+ B  D  D  D  D
                E. E  D+ E  D  F
                E. E  E  E  E. F+
                E. E  E  E+ F  F
                """
            ),
            "course.say.find_pair_lines",
            Technique.PAIR,
        ),
    ),
    "pair-board": (
        Solve(
            drawn(
                """
                A  A  A+ A  A  A
                B+ A  A  A  A  C
                B  A  A  C+ C  C
                B  B  B  C  C  D+
                E  E+ B  F  D  D
                E  E  F  F  F+ D
                """
            ),
            "course.say.solve_pair",
            Technique.PAIR,
        ),
    ),
    "group": (
        Find(
            drawn(
                """
                A  A  A  B  C+ C
                A  A+ B  B  B. C
                D  A  D  B+ B  B
                D  D  D  D  D  E+
                D. F  D+ D  D. E
                F+ F  E. E  E  E
                """
            ),
            "course.say.meet_group",
            Technique.GROUP,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  B  B  B+ B  C
                A  B  A  B  B  C+
                A  A  A+ B  C  C
                D+ A  A  C  C  E
                D  D  F  C  E+ E
                D  F+ F  F  F  E
                """
            ),
            "course.say.find_group",
            Technique.GROUP,
        ),
        Find(
            drawn(
                """
                A  A  A  B  B  B  B+
                A  A  A  A+ C  B  B
                A  A  A  A  C  C+ B
                A. A  D+ A  C  C  C
                E+ E  D  D  F  C  F
                E  E. G  D  F+ F  F
                G  G+ G  D. D  F  F
                """
            ),
            "course.say.find_group",
            Technique.GROUP,
        ),
        Find(
            drawn(
                """
                A  A  A  A+ A  B  C
                D+ D  D  A  A  B  C
                D  D  B+ B  B  B  C
                E  E  B  B  C+ C  C.
                E  E  E  B  F  G  G+
                E  E+ E  E  F  F. G
                E  E  E  E  E. F+ F
                """
            ),
            "course.say.find_group",
            Technique.GROUP,
        ),
    ),
    "group-board": (
        Solve(
            drawn(
                """
                A  A  A+ B  B  B  B
                C+ A  D  B  B  B  B
                C  C  D  D+ B  B  B
                D  D  D  B  B  B+ E
                D  F+ G  G  E  E  E
                F  F  G  G  G+ G  E
                F  F  F  G  E  E  E+
                """
            ),
            "course.say.solve_group",
            Technique.GROUP,
        ),
    ),
    "chain": (
        Find(
            drawn(
                """
                A  A+ A  B. B  B
                C  A  A  B  B+ D.
                C* D  D  D  D  D
                E  E  D+ E. D  D
                E  E  D. E  F  F+
                E  E  E  E+ F  F
                """
            ),
            "course.say.meet_chain",
            Technique.CHAIN,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A  A  B  C+ C
                A  A+ B  B  C  C
                A. A  B  D. D  D+
                A. E  B  B+ B. D
                E+ E  B  D  D  D
                E  F  F* D  D  D
                """
            ),
            "course.say.find_chain",
            Technique.CHAIN,
        ),
        Find(
            drawn(
                """
                A  A+ B  B  B. C
                A  B. B  B  C+ C
                D+ D  D. B  C  C.
                D  B. B+ B  E  E
                D  D  D  B  E  E+
                D  D  D  F* F  E
                """
            ),
            "course.say.find_chain",
            Technique.CHAIN,
        ),
    ),
    "chain-board": (
        Solve(
            drawn(
                """
                A  A+ A  A  B  B
                C  A  A  A  B+ B
                C+ C  A  A  A  D
                C  C  E+ A  A  D
                F  F  E  A  A  D+
                F  F  F  F+ A  D
                """
            ),
            "course.say.solve_chain",
            Technique.CHAIN,
        ),
    ),
}
