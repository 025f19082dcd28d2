"""The picture that a player's wins add up to: a night sky, and a tower under it."""
