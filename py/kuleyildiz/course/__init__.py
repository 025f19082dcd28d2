"""Yolculuk: stages as data, the rules for playing them, drills, and what has been learned."""
