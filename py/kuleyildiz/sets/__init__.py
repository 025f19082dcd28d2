"""A list of puzzles that a teacher gives to a class."""
