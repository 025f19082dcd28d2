"""The way back: the locations that a player came through, and how a move changes them."""

from typing import TypeAlias

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.tab_history import Location

Trail: TypeAlias = tuple[Location, ...]

MOST_LOCATIONS = 12


def game_left(trail: Trail, screen: str) -> Location | None:
    """The latest game of this screen that the player came through."""
    games = (left for left in reversed(trail) if left.game and left.address.screen == screen)
    return next(games, None)


def moved(trail: Trail, here: Location, address: Address) -> tuple[Location, Trail]:
    """Where a link to the address leads from here, and the trail that the player then has.

    A link that names only a game's screen, such as `#/hanoi`, returns to the very game that the
    player left there. The home screen begins a new trail.
    """
    if not address.screen:
        return Location(address), ()
    if address == here.address:
        return Location(address), trail
    if not address.query and (game := game_left(trail, address.screen)):
        return game, trail[: trail.index(game)]
    # One stage after another is one stay in the course, which has a way to the path of its own.
    stays = not here.game and here.address.screen == address.screen
    if not stays:
        trail = (*(location for location in trail if location != here), here)
    # The first location is an embed's own game, so it is never the one to be forgotten.
    return Location(address), (*trail[:1], *trail[1:][1 - MOST_LOCATIONS :])
