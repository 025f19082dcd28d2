"""The way back: the places that a player came through, and how a move changes them."""

from typing import TypeAlias

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.tab_history import Place

Trail: TypeAlias = tuple[Place, ...]

MOST_PLACES = 12


def moved(trail: Trail, here: Place, address: Address) -> tuple[Place, Trail]:
    """Where a link to the address leads from here, and the trail that the player then has.

    A link that names only a game's screen, such as `#/hanoi`, returns to the very game that the
    player left there. The home screen begins a new trail.
    """
    if not address.screen:
        return Place(address), ()
    if address == here.address:
        return Place(address), trail
    for index, place in reversed(list(enumerate(trail))):
        if place.game and place.address.screen == address.screen and not address.query:
            return place, trail[:index]
    # One stage after another is one stay in the course, which has a way to the path of its own.
    stays = not here.game and here.address.screen == address.screen
    if not stays:
        trail = (*(place for place in trail if place != here), here)
    # The first place is an embed's own game, so it is never the one to be forgotten.
    return Place(address), (*trail[:1], *trail[1:][1 - MOST_PLACES :])
