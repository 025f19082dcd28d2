from kuleyildiz.presenters.wall.wall import BOARD_RULES, TOWER_RULES
from kuleyildiz.sets.duel import Team

KEYS = {"wall.rule.{}": BOARD_RULES + TOWER_RULES, "wall.team.{}": [team.value for team in Team]}
