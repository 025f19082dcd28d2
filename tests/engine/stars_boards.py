"""Boards for the engine's tests: pictures, and random ones of no particular quality."""

from kuleyildiz.stars.board import Board


def picture(text, stars_per_unit=1):
    return Board("".join(text.split()), stars_per_unit)


def random_board(size, random):
    """Blobs around random cells, with a few stray cells that leave some regions in pieces."""
    centres = random.sample(range(size * size), size)

    def nearest(cell):
        def distance(centre):
            return abs(cell // size - centre // size) + abs(cell % size - centre % size)

        return min(centres, key=lambda centre: distance(centre) * random.uniform(1, 2))

    return Board(map(nearest, range(size * size)))


EASY = picture("""
    A A A A A A
    B B C A A A
    B B D D D A
    B E E D D D
    E E E D F F
    E E D D D D
""")

MEDIUM = picture("""
    A A A A B B
    A A C C C B
    A A A C C B
    A D D C C B
    E D F F C B
    F F F F C B
""")

HARD = picture("""
    A A A B B B C C
    A A D D B B C C
    D D D D E B B C
    D D D F E G G G
    H D F F F G G G
    H H H H F G F F
    H H H H F F F F
    H H H H H F F F
""")

EXPERT = picture("""
    A A A B B B
    A C A D D D
    A C E E D D
    C C E E E E
    C C F F F E
    F F F F F E
""")

CHAIN = picture("""
    A A B B B B
    A A A B C C
    A A A C C D
    E A D C C D
    E D D D D D
    E E E D F D
""")

BEYOND = picture("""
    A B C A C C D C
    E F G B C D F G
    A A A C C D A H
    F D B H H E C D
    F C D G G F C C
    B E F A C B H A
    E B B B C C G B
    G H E C H C C F
""")

FOUR_SOLUTIONS = picture("""
    A B B B B C
    A B B B B C
    A A D C C C
    A E D C C C
    E E D D D C
    E F F F D C
""")

NO_SOLUTION = picture("""
    A A B C C C
    D A B B B C
    D A B B B C
    D D B C C C
    D D B C E E
    D D D F E E
""")

GRADED = {
    "easy": EASY,
    "medium": MEDIUM,
    "hard": HARD,
    "expert": EXPERT,
    "chain": CHAIN,
    "beyond": BEYOND,
}

TWO_STAR_EASY = picture(
    """
    A A A B B B B B B
    A A C C C D B B B
    A A A C C D D D D
    E E E C C C D C D
    F F E C C C C C C
    F G G G G C H H I
    F F F G G H H H I
    F F G G H H H H I
    F F G G H H H H I
    """,
    stars_per_unit=2,
)

TWO_STAR_MEDIUM = picture(
    """
    A A A B B B B B B
    A A A B B C B B B
    A A A D D C C C C
    E E E D D D D D C
    F F E D D D D D D
    F G G G G D H H I
    F F G G G H H H I
    F F G G H H H H I
    F F F G H H H H I
    """,
    stars_per_unit=2,
)

TWO_STAR_HARD = picture(
    """
    A A A A A A B C C
    D D D A A A B B C
    D D D D B B B C C
    E E E D D B B C F
    E E E E E B B C F
    G G E E B B B F F
    G G H H F F F F F
    G G H H H F F I I
    G G G F F F I I I
    """,
    stars_per_unit=2,
)

TWO_STAR_EXPERT = picture(
    """
    A A A A A B B B B
    C A A B B B D D D
    C B B B D D D E D
    C C F B D D E E E
    C C F F F F E E G
    H H F F F F E E G
    H H F F F F F E G
    H H H I I I G G G
    H H I I I I G G G
    """,
    stars_per_unit=2,
)

TWO_STAR_CHAIN = picture(
    """
    A B B B B C C C D
    A A A E B C D C D
    A A E E D D D D D
    A A E F F F D G D
    A A E F F D D G D
    E E E F G G G G D
    F F F F H G G G I
    F H H H H G I I I
    F H H H H G G I I
    """,
    stars_per_unit=2,
)

TWO_STAR_SEVERAL = picture(
    """
    A B B B B C C C C
    A A B B D C C C C
    A B B B D D E E C
    A B B B B D F E E
    A A A G B D F E E
    H H G G G D F F E
    H H G I D D D E E
    H H G I I I I I E
    H H H H I I I E E
    """,
    stars_per_unit=2,
)

THREE_STARS = picture(
    """
    A A A A A B B B B B B C C
    A A A A A A A B B B C C D
    A A E E A B B B B B C D D
    A E E E E B F G G B C D D
    H E H H E F F F G G G D D
    H H H H E E F I G G G D D
    H H J J F F F I I I I I D
    H H J J J J F I I I I D D
    H H H J K F F I I I I D L
    K H H K K F F F M I I I L
    K H K K K K M M M L L L L
    K K K M K M M M M L L L L
    K K K M M M M M M M L L L
    """,
    stars_per_unit=3,
)

TWO_STAR_GRADED = {
    "easy": TWO_STAR_EASY,
    "medium": TWO_STAR_MEDIUM,
    "hard": TWO_STAR_HARD,
    "expert": TWO_STAR_EXPERT,
    "chain": TWO_STAR_CHAIN,
}
