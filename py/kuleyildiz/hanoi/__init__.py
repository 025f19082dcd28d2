"""Hanoi Kuleleri: the Towers of Hanoi and its variants."""
