from kuleyildiz.presenters.results.awards import PODIUM_PLACES

PARTS = ("podium", "certificates", "ranking")
KEYS = {
    "results.came.{}": PODIUM_PLACES,
    "results.print.{}": PARTS,
    "results.print.{}_detail": PARTS,
}
