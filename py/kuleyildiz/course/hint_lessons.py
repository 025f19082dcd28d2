"""Which stage teaches what a hint of Yıldızlar rests on."""

from kuleyildiz.course.mastery import TECHNIQUES, lesson_of
from kuleyildiz.stars.ladder.steps import Clash, Hint, Mistake, Step
from kuleyildiz.stars.ladder.techniques import Technique


def lesson_behind(hint: Hint) -> str | None:
    """A hint that gives no reason has none."""
    match hint.reason if isinstance(hint, Mistake) else hint:
        case Step(technique=Technique.CHAIN, position=now) if now.board.stars_per_unit > 1:
            return "two-star-chain"
        case Step(technique=technique) if technique in TECHNIQUES:
            return lesson_of(technique)
        case Clash(full_unit=None):
            return "touch"
        case Clash(position=position, full_unit=unit) if unit:
            return unit.kind.value if position.board.stars_per_unit == 1 else "two-stars"
    return None
