"""The legend's tower of 64 disks, at one move a second."""

LEGEND_MOVES = 2**64 - 1
_SECONDS_A_YEAR = 365.25 * 24 * 60 * 60
LEGEND_BILLION_YEARS = round(LEGEND_MOVES / _SECONDS_A_YEAR / 1e9)
