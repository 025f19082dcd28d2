"""A game inside an address. An embed's own tab cannot read the embed's storage, so it gets this."""

from typing import Any

from kuleyildiz.core.address import Address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.presenters.context import Context
from kuleyildiz.saves.fields import Fields, parse_json, require
from kuleyildiz.saves.game import G
from kuleyildiz.saves.saved_games import SavedGames


def carrying(address: Address, game: G, saved: SavedGames[G, Any]) -> Address:
    return address.with_query(game=f"{game.name}.{saved.entry.text(game)}")


def game_of_tab(context: Context, saved: SavedGames[G, Any]) -> G | None:
    """The game that the address carries, or else the one that the history entry last showed."""
    address = context.address
    if "game" not in address.query:
        return saved.load(context.remembered_game)
    name, _, text = address.query["game"].partition(".")
    try:
        fields = Fields(parse_json(text), name)
        carried = saved.entry.decode(fields)
        require(not fields.salvaged)
    except RefusalError as refusal:
        raise address.refuse("game") from refusal
    (game,) = saved.take_in([carried])
    saved.save_as_played(game)
    saved.tidy(spare=(game.name,))
    return game
