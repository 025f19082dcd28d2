"""Boards that a player draws or mends."""
