from kuleyildiz.stars.palette import PALETTE

KEYS = {
    "colours.name.{}": PALETTE,
    "help.sign.{}": ["star", "dot", "ring", "cross", "supposed", "wrong", "frame", "box"],
}
