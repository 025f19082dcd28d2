"""What is stored for the player: formats and their versions, saved games, merging and backup."""
