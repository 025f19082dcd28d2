"""Kule ve Yıldız: Towers of Hanoi and one-star Star Battle."""
