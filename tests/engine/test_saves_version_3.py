"""Every release opens what version 3 stored, whole. The sample never changes."""

import json
from pathlib import Path

import pytest

from engine.device import Device
from engine.whole_product.ledger import stock_of
from kuleyildiz.saves.players import load_players

SAMPLE = json.loads((Path(__file__).parent / "saves" / "version-3.json").read_bytes())


@pytest.mark.parametrize("through_a_backup", [False, True])
def test_the_work_of_all_five_players_and_the_teachers_opens(through_a_backup):
    device = Device(SAMPLE)
    if through_a_backup:
        backup, device = device.backup(), Device()
        device.load_backup(backup)
    stocks = [stock_of(device, player.name) for player in load_players(device.saves())]
    moves = [sum(len(game.line) for game in stock.games) for stock in stocks]
    earned = [(stock.wins, len(stock.lit), len(stock.stages)) for stock in stocks]
    # Loading a backup tidies away a false start of one move, and an old win of five.
    assert sorted(moves) == [0, 0, 28, 44, 140 if through_a_backup else 146]
    assert sorted(earned) == [(0, 0, 0), (0, 0, 0), (2, 1, 0), (8, 1, 2), (28, 1, 0)]
    assert [len(kept) for kept in (stocks[0].drawings, stocks[0].handed_out, stocks[0].cards)] == [
        1
    ] * 3
