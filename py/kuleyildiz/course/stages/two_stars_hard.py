"""Two stars a unit: Squeeze, Shares and a chain."""

from kuleyildiz.course.tasks import Find, Solve, Stages, drawn
from kuleyildiz.stars.ladder.techniques import Technique

STAGES: Stages = {
    "squeeze": (
        Find(
            drawn(
                """
                A  A  A  A+ A  B+ B  C  C
                A  A+ A  D  D  B  B  B  C+
                A  A  D  D. E+ B  B* C  C
                A  D  D+ D. E  E  B  B  C+
                D+ D  D  F  F  E  E+ G  G
                H  D  F+ F. F+ F. F. G  G
                H+ H  I  I. F  G. G. G+ G
                H  H  H. I+ I  I+ G. G  G
                H  H+ H  I  I  I  G. G+ G
                """,
                stars_per_unit=2,
            ),
            "course.say.meet_squeeze",
            Technique.SQUEEZE,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A  A  A+ B  B+ B. B. C
                A. A+ A. B  B. B  B. B. C+
                A  D  A  E  B+ B  C+ C  C
                D+ D. D+ E  B  E  E. C. F
                D  D  D  E  E  E+ F  F+ F
                D. G+ E  E+ E  E. F. F. F
                G  G. E  E  E  E  H+ F  F+
                G+ G. I+ I  E  H  H. H. H
                G  G. I  I  I* H  H  H+ H
                """,
                stars_per_unit=2,
            ),
            "course.say.find_squeeze",
            Technique.SQUEEZE,
        ),
        Find(
            drawn(
                """
                A  A  A* A  B  B  B  B+ B.
                A+ A  A  A  A  C* B  B  D.
                E  A  A  F* F  C  B  B+ D.
                E. E+ F  F  F  C* C  B  D.
                E  G  G  F* F  F  D  D  D+
                E+ G  G  F  F  H  D* D  D
                E  G  G+ I  I* H  H  D  D
                E  G. G  I  I  I  H+ H. H+
                G  G+ G  I  I* I  H  H. H
                """,
                stars_per_unit=2,
            ),
            "course.say.find_squeeze",
            Technique.SQUEEZE,
        ),
    ),
    "squeeze-board": (
        Solve(
            drawn(
                """
                A  A+ A  A+ A  A  A  B  B
                C  C  A  A  A  B+ B  B+ B
                C+ C  C+ C  C  D  B  B  B
                C  C  C  C  E+ D  D  D  D+
                F+ F  C  E  E  G  G+ D  D
                F  F  F+ F  E+ E  G  G  D
                F  F  H  F  E  E  G+ G  D+
                F  H+ H  H+ E  I  I  I  D
                H  H  H  H  H  I+ I  I+ I
                """,
                stars_per_unit=2,
            ),
            "course.say.solve_squeeze",
            Technique.SQUEEZE,
        ),
    ),
    "shares": (
        Find(
            drawn(
                """
                A  A  A. B  B  B+ B  B+ C
                A  A+ A. D+ B  B  B  C. C
                A  A  D  D  D  E  C+ C  C+
                A  A+ A. D+ D. E  C. F. F
                A. A. G  D. D  E+ E  E+ F
                H+ H  G+ G  D  D  F. F  F
                H  H  G  G  F+ F  F+ F  I.
                H* G  G+ I. I. F  I. F  I.
                G  G  I  I  I+ I  I  I  I+
                """,
                stars_per_unit=2,
            ),
            "course.say.meet_shares",
            Technique.SHARES,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A+ A  A  A* B  B  B  B
                C. A  A  A  B  B  B+ B  B+
                C  C. C+ C  D+ E  F  F  B
                C+ C  C  D. D. E. F  F* F
                C  C. D  D+ D  E+ F  F  F
                G  H+ H  H. E  E  I  F* F
                G  H. H  H+ E  E* I  I  I
                G+ H. H. H  E  I  I  I  I*
                G  G  G+ H  I  I  I* I  I
                """,
                stars_per_unit=2,
            ),
            "course.say.find_shares",
            Technique.SHARES,
        ),
        Find(
            drawn(
                """
                A+ A  A. B+ C. C  D  D  D
                A  A  B  B. B  C+ D  D+ D
                E. A+ A. B+ C. C  C. C. D
                E. A  E. C  C  C+ D  D+ D
                E+ E  E+ E  E  C  D  F  F
                E  E  G  G. G  C  F* F  F+
                E  H+ G  G  G+ G  G  F  I
                H  H. H  G  G  G  I+ I. I+
                H  H  H+ G  G+ G  G. I  I
                """,
                stars_per_unit=2,
            ),
            "course.say.find_shares",
            Technique.SHARES,
        ),
    ),
    "shares-board": (
        Solve(
            drawn(
                """
                A+ A  A  A  B+ B  B  C  C
                D  D  A+ A  B  B  C+ C  C
                D  D  D  A  B+ C  C  E  E+
                D  D  D+ D  D  C  C+ E  E
                D+ D  D  D  F  F  C  E  E+
                D  D  D  F+ F  F+ F  G  G
                D  H+ H  F  I  F  F  G+ G
                H  H  I  I+ I  I+ G  G  G
                H  H+ I  I  I  I  G  G+ G
                """,
                stars_per_unit=2,
            ),
            "course.say.solve_shares",
            Technique.SHARES,
        ),
    ),
    "two-star-chain": (
        Find(
            drawn(
                """
                A  A* A  A  A  B+ B  B. B.
                A  A  C  C* A  B. B. B+ B
                D  A* C  C  C  E+ E  B  B
                D  D  C  C* C  C  E  E  F*
                D* D  C  C  C  E  E+ E  F
                D  D  G* G  G  G  E. F  F+
                D  D  G  G  H* H  H+ I. I.
                D+ D  G* G  H  H  H  I. I
                D  D  G  G  I* I  I. I+ I
                """,
                stars_per_unit=2,
            ),
            "course.say.meet_two_star_chain",
            Technique.CHAIN,
            guided=True,
        ),
        Find(
            drawn(
                """
                A  A  A. A+ A  B* C  C  C
                A. A+ D. D  B  B  B  C  C*
                A  D  D. D. E+ B  B* C  C
                A  D. D+ D. E  E  B  C  C*
                D+ D. F  D  F  E  E* G  G
                D  H. F+ F  F* G  G  G  G
                H+ H. H  G  G  G  G  G* G
                H  H. H. I+ I  I* G  G  G
                H  H+ H. I  I  I  G  G* G
                """,
                stars_per_unit=2,
            ),
            "course.say.find_chain",
            Technique.CHAIN,
        ),
        Find(
            drawn(
                """
                A  B+ B  B+ B  B  B  B  C
                A. A. A. B  C  C+ C  C+ C
                A+ A  A+ D. D  D. C  C  C
                E  A  A  D  D+ F  F. F. F+
                E* E  A  A  D  D  G+ G  F.
                H  E  E* E  D* D  G  F  F
                H  E  E  E  E  H  G* F  F*
                H  H* H  H* H  H  I  I  I
                H  H  H  H  H  I* I  I+ I
                """,
                stars_per_unit=2,
            ),
            "course.say.find_chain",
            Technique.CHAIN,
        ),
    ),
}
