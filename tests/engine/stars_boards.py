"""Boards for the engine's tests: pictures, and random ones of no particular quality."""

from kuleyildiz.stars.board import Board


def picture(text):
    return Board("".join(text.split()))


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
