"""Which game an address means, and which address a game has."""

from random import Random

from kuleyildiz.core.address import Address
from kuleyildiz.core.shelf import Shelf
from kuleyildiz.hanoi.game import HanoiGame
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.start import is_start, new_start, read_rods, spell_rods

SCREEN = "hanoi"


def address_of(game: HanoiGame) -> Address:
    query = {"disks": str(game.disks), "variant": game.variant.value}
    if game.variant is Variant.SCRAMBLED:
        query["start"] = spell_rods(game.start)
    return Address(SCREEN, query)


def game_at(address: Address, shelf: Shelf[HanoiGame], random: Random) -> HanoiGame:
    """The unfinished game that fits the address, or else a new one."""
    variant = address.value("variant", Variant)
    disks = address.value("disks", int)
    start = address.value("start", read_rods)
    games = [game for game in shelf.games() if not game.abandoned]
    last = games[0] if games else None

    if start:
        variant, disks = variant or Variant.SCRAMBLED, disks or len(start)
        if len(start) != disks or not is_start(variant, start):
            raise address.refuse("start")
    if last and variant is None and disks is None:
        if not last.won:
            return last
        variant, disks, games = last.variant, last.disks, []
    variant = variant or Variant.CLASSIC
    if disks is not None and disks not in RULES[variant].disk_counts:
        raise address.refuse("disks")

    for game in games:
        fits = game.variant is variant and disks in (None, game.disks)
        if fits and start in (None, game.start) and not game.won:
            return game
    return shelf.follow(last, HanoiGame(variant, start or new_start(variant, disks or 3, random)))
