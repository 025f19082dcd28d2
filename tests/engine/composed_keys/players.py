from kuleyildiz.saves.players import ANIMALS

KEYS = {"players.animal.{}": ANIMALS}
