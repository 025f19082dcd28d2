from kuleyildiz.stars.palette import PALETTE

KEYS = {"colours.name.{}": PALETTE}
