"""Playing Hanoi: the game in progress, its records and its addresses."""
