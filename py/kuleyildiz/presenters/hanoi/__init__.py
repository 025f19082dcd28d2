"""The presenters of Hanoi."""
