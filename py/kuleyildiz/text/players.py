"""What a player is called."""

from kuleyildiz.saves.players import Player
from kuleyildiz.text.catalog import Words


def animal_name(words: Words, animal: str) -> str:
    return words(f"players.animal.{animal}")


def colour_name(words: Words, colour: str) -> str:
    return words(f"colours.name.{colour}").capitalize()


def player_label(words: Words, player: Player) -> str:
    """The nickname, or else "Mavi Kedi"."""
    colour, animal = colour_name(words, player.colour), animal_name(words, player.animal)
    return player.nickname or words("players.looks", colour=colour, animal=animal)
