from kuleyildiz.stars.board import Kind
from kuleyildiz.stars.ladder.picture import Say
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.parameters import Level

CASES = ("at", "in", "of", "whole")
UNIT_CASES = [(kind.value, case) for kind in Kind for case in CASES]

KEYS = {
    "reasons.level.{}": [level.value for level in Level],
    "reasons.technique.{}": [technique.value for technique in Technique],
    "reasons.say.{}": [say.value for say in Say],
    "reasons.{}.{}": UNIT_CASES + [("coloured_region", case) for case in CASES],
    "reasons.this_{}.{}": UNIT_CASES,
    "reasons.own.{}": [kind.value for kind in Kind],
    "reasons.part.{}": ["at", "in"],
    "reasons.box.{}": ["at", "in", "of"],
    "reasons.cell.{}": ["to", "in", "star"],
    "reasons.this_cell.{}": ["to", "in", "star"],
}
