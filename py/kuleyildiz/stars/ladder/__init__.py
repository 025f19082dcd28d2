"""The deductions that solve a board, and the grading, search and hints that are built on them."""
