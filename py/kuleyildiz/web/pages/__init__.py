"""The screens around the games, and the settings."""
