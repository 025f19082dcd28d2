"""What becomes of two copies of one game, from two tabs or from two devices."""

from kuleyildiz.saves.game import G


def further_copy(here: G, arriving: G) -> G | None:
    """The copy that makes the other needless. None if each has moves that the other lacks.

    A copy that is still being played takes on the time and the help of the other.
    """
    for copy, other in ((here, arriving), (arriving, here)):
        if not copy.won:
            copy.share_attempt(other)
    if here.lineage.includes(arriving.lineage):
        return here
    if arriving.lineage.includes(here.lineage):
        return arriving
    # Copies that parted may still have gone the same way, one of them further.
    shorter, longer = sorted((arriving, here), key=_progress)
    line = shorter.history.line
    return longer if longer.history.line[: len(line)] == line else None


def _progress(game: G) -> tuple[int, int]:
    return len(game.history.line), len(game.history.moves)


def merge_copies(here: G, arriving: G) -> G:
    """`here` is in memory only, and must never replace what another tab has managed to store.

    If it is still being played, its next save gives it a new name.
    """
    return further_copy(here, arriving) or arriving
