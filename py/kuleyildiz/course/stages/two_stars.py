"""Two stars a unit: the rule, Fit and Count."""

from kuleyildiz.course.tasks import Find, Solve, Stages, drawn
from kuleyildiz.stars.ladder.techniques import Technique

STAGES: Stages = {
    "two-stars": (
        Solve(
            drawn(
                """
                A  A  A+ B  B  B  C  C  C*
                A  A  B  B  B* D  D* C  C
                A  A* B  B  B  B  D  C  C*
                A  E  B  B  B* B  D* D  F
                E* E  E+ B  B  G  F  F  F
                H  E  E  I  I  G* F  F* F
                H  H* I  I* I  G  F  F  F
                H  H  I  I  G  G+ F  F* F
                H* I  I  I* I  G  F  F  F
                """,
                stars_per_unit=2,
            ),
            "course.say.two_stars",
            Technique.LAST_CELL,
            guided=True,
            stars_only=True,
        ),
        Solve(
            drawn(
                """
                A  A  A* B  C+ D  D  D  D
                A+ A  B  B  C  C  D  D+ D
                E  E  B  B* C  C* C  D  D
                E  E* E  B  F  F  D  D  D+
                E  E  E  B  B* F  F* D  D
                E* E  G* G  G  F  F  F  F
                G  G  G  G  H  F  F* F  I*
                G  G* H  H* H  H  H  I  I
                G  G  H  H  H  H+ H  I* I
                """,
                stars_per_unit=2,
            ),
            "course.say.two_stars_alone",
            Technique.LAST_CELL,
            stars_only=True,
        ),
    ),
    "fit": (
        Find(
            drawn(
                """
                A  A  A+ B  B  B+ B  B  B
                A+ A  B  B  B  B  B  B+ B
                C  C  C  D+ D  D+ D  B  B
                C  C+ C  E  D  E  E  E  F+
                C  C  C  E+ E  E  E+ E  F
                C  C+ C  G  E  E  H  H  F+
                C  C  C  G  G+ G  H+ H  F
                I+ I  I+ I  G  H  H  H  H
                I  I  I  G  G+ H  H  H+ H
                """,
                stars_per_unit=2,
            ),
            "course.say.meet_fit",
            Technique.FIT,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A+ A  B  B* C  C  C  C
                A  A. A  A  B  B  C+ C  D*
                A  E  A+ A  B* C  C  D  D
                E  E  A  A  F  C  C* G  D*
                E+ F  F+ A  F  C  G  G  G
                E  F  F  F  F  G* G  G* G
                E+ F  F  F+ H  I  I  I  G
                E  E  H  H  H  I* I  I* G
                E  H* H  H* H  I  I  I  G
                """,
                stars_per_unit=2,
            ),
            "course.say.find_fit",
            Technique.FIT,
        ),
        Find(
            drawn(
                """
                A  A  A  A  B  B+ B  B+ B
                A+ A  A+ A  C  B  C  B  B
                A  D  A  C  C+ C  C+ B  B
                D+ D  D+ C  E  C  B  B  B
                F  D  D  E  E+ C  B  B  G+
                F  F+ F  H  E  E  E+ G  G
                F  F  F  H+ H  E  I  I  G+
                F  F+ F  H  I  I+ I  I  I
                F  F  F  H+ H  I  I  I+ I
                """,
                stars_per_unit=2,
            ),
            "course.say.meet_fit_star",
            Technique.FIT,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A  A+ A  A  B  B+ B  B.
                A  A  A  A  A+ B  B  B  C+
                A  D* A  A  A  A  B+ C  C
                D  D  D  E  F* F  B  C  C+
                D* E  E* E  F  F  C  C  C
                D  E  E  E  E  F* F  G* G
                H* E  E  E+ E  G  G  G  G
                H  H  E  I  I  I* G  G* G
                H  H* H  I* I  I  G  G  G
                """,
                stars_per_unit=2,
            ),
            "course.say.find_fit_star",
            Technique.FIT,
        ),
        Find(
            drawn(
                """
                A  A  A  A+ A  A+ B  B  B
                C+ C  C  A  A  A  B  B+ B
                C  C  C+ A  D* E  B  B  B
                C  C  F  D  D  E  E+ B  B+
                C  F* F  D* E  E  G  G  G
                C  F  E  E  E  E+ G  G+ G
                H+ F  F+ E  E  E  G  G  G
                H  H  H  H  I+ I  G  G  G+
                H  H+ I  I  I  I  I+ G  G
                """,
                stars_per_unit=2,
            ),
            "course.say.find_fit",
            Technique.FIT,
        ),
    ),
    "fit-board": (
        Solve(
            drawn(
                """
                A  A  A+ B  B+ B  B  C  C
                A  A  A  B  B  B  C+ C  D+
                E+ E  A+ B  B  C  C  D  D
                E  E  B  B  B+ C  C+ C  D
                E+ E  E  E  E  C  C  C  D+
                E  F  F  F+ F  F+ C  G  D
                E  H+ F  I  I  I  I  G+ D
                E  H  H  I+ I  I+ I  G  D
                E  H+ I  I  I  I  G  G+ D
                """,
                stars_per_unit=2,
            ),
            "course.say.solve_fit",
            Technique.FIT,
        ),
    ),
    "count": (
        Find(
            drawn(
                """
                A  A+ A  A+ A  B  B  B  B
                A  A  C  A  A. B+ B. B+ B.
                D+ C  C+ C  A  C  B  B  B
                D  D  D  C  C+ C  B  E  E+
                D+ D  C  C  C  F  E* E  E
                D  D  G* G  G+ F  F  F  F
                D  H  H  H  G  F. F+ I. F+
                D  H+ H  H+ I  I  F  I. F
                H  H  H  H  H  I+ I  I+ I
                """,
                stars_per_unit=2,
            ),
            "course.say.meet_count",
            Technique.COUNT,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A. A  A  B+ B  B  B+ C
                A+ A  A+ A  D  D  D  B  C
                E  E  E  A  D* D  D* C  C
                E  E+ E  E  F  D  C  C  C+
                E  E. E  F+ F  C  C+ C  G
                E  E+ F  F. F  H  C. C. G+
                I  I  I  F+ F  H+ H  G  G
                I+ I  I  I  H. H  H  G+ G
                I  I  I+ I  I  H+ G. G  G
                """,
                stars_per_unit=2,
            ),
            "course.say.find_count",
            Technique.COUNT,
        ),
        Find(
            drawn(
                """
                A  A  B  B  B. B+ B  B+ C
                A  A+ A  D+ D  D  C. C  C
                A  A  A  D. D. D+ C  C+ C
                E* A  A+ F  D  C  C  C  C
                E  E  F  F  F+ F  G  G  C+
                E+ E  F+ F  F  G  G  G  H
                I. I. I  G  G+ G  G+ G  H
                I  I+ I  G. G  H  H  H  H+
                I  I  I  I+ H  H  H+ H  H
                """,
                stars_per_unit=2,
            ),
            "course.say.find_count",
            Technique.COUNT,
        ),
        Find(
            drawn(
                """
                A  A* A  A  B  C  C  C* C
                A  A  A  B* B  B* C  C  C
                A* D  A  A  D  E  E  C+ C
                D  D  A  D+ D  E+ E  C. F.
                D  D+ D  D. G. E  E  F  F+
                G  G  G  G  G+ E  E* E  F
                G  G  G* G  H  H  H  F  F+
                G  I  I  I  H+ H. H+ F  F
                I+ I  I+ I  I  H  H  H. F
                """,
                stars_per_unit=2,
            ),
            "course.say.find_count",
            Technique.COUNT,
        ),
    ),
    "count-board": (
        Solve(
            drawn(
                """
                A  A+ A  A  A  B+ B  B  B
                C  A  D  D+ B  B  B  B+ B
                C  A+ D  D  D  E+ B  B  F
                C  C  D  D+ D  E  E  E  F+
                C+ C  G  G  D  E  E+ F  F
                C  C  G+ G  G  G  E  F  F+
                C  C  G  G  H+ H  H+ F  I
                C+ C  G+ G  I  H  I  I  I
                C  C  C  G  I+ I  I  I+ I
                """,
                stars_per_unit=2,
            ),
            "course.say.solve_count",
            Technique.COUNT,
        ),
    ),
}
