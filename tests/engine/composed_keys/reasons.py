from kuleyildiz.stars.ladder.steps import Reason
from kuleyildiz.stars.parameters import Level

KEYS = {
    "reasons.level.{}": [level.value for level in Level],
    "reasons.{}.wrong_{}": [(p, mark) for p in ("look", "why") for mark in ("star", "dot")],
    "reasons.{}.{}": [(p, reason.value) for p in ("look", "why") for reason in Reason],
}
