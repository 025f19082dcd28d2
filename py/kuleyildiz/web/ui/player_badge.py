"""A player's animal beside their name."""

from kuleyildiz.presenters.context import PLAYERS
from kuleyildiz.saves.players import Player
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.players import player_label
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.ui.animals import animal


def portrait(words: Words, player: Player) -> Markup:
    return join(animal(player.animal, player.colour), tag("bdi", player_label(words, player)))


def player_badge(words: Words, player: Player) -> Markup:
    """Shows who is playing, and leads to the others."""
    label = words("players.badge", player=player_label(words, player))
    content = portrait(words, player)
    return tag("a.player-badge", content, href=str(PLAYERS), aria_label=label, title=label)
