from kuleyildiz.stars.play.box_status import BoxState
from kuleyildiz.stars.play.notes import Tint

KEYS = {
    "notes.tint.{}": [tint.value for tint in Tint],
    "notes.in_box.{}": [state.value for state in BoxState],
    "notes.became.{}": [state.value for state in BoxState],
}
