"""Which game an address means, and which address a game has."""

from random import Random

from kuleyildiz.core.address import Address
from kuleyildiz.core.daily import DailyKind, daily_at
from kuleyildiz.core.work import at_once, finish
from kuleyildiz.hanoi.daily import daily_tower
from kuleyildiz.hanoi.play.game import HanoiGame, HanoiSetup, SavedTowers
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.start import is_start, new_start, read_rods, write_rods
from kuleyildiz.saves.dailies import daily_game

SCREEN = "hanoi"
FIRST_DISKS = 3


def address_of(game: HanoiGame) -> Address:
    if game.daily:
        return game.daily.address
    query = {"disks": str(game.disks), "variant": game.variant.value}
    if game.variant is Variant.SCRAMBLED:
        query["start"] = write_rods(game.start)
    return Address(SCREEN, query)


def game_at(address: Address, saved: SavedTowers, random: Random) -> HanoiGame:
    """The unfinished game that fits the address, or else a new one."""
    if daily := daily_at(address, DailyKind.TOWER, saved.time.today()):
        tower = HanoiGame(*daily_tower(daily.day))
        return finish(daily_game(daily, saved, lambda met_before: at_once(tower)))
    variant = address.value("variant", Variant)
    disks = address.value("disks", int)
    start = address.value("start", read_rods)
    if start:
        variant, disks = variant or Variant.SCRAMBLED, disks or len(start)
        if len(start) != disks or not is_start(variant, start):
            raise address.refuse("start")
    if disks is not None:
        variant = variant or Variant.CLASSIC
        if disks not in RULES[variant].disk_counts:
            raise address.refuse("disks")

    def fits(setup: HanoiSetup) -> bool:
        right_start = start in (None, setup.start) and disks in (None, len(setup.start))
        return right_start and variant in (None, setup.variant)

    games = [game for game in saved.summaries() if not game.given_up and not game.daily]
    if game := saved.to_go_on_with([game for game in games if fits(game.setup)]):
        return game
    last = games[0] if games else None
    if last and variant is None:
        variant, disks = last.setup.variant, len(last.setup.start)
    variant = variant or Variant.CLASSIC
    start = start or new_start(variant, disks or FIRST_DISKS, random)
    return saved.add(HanoiGame(variant, start), replacing=last)
