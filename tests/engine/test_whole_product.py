"""Seeded use of every screen, in two tabs, two devices and an embed, loses nothing."""

import os
from random import Random

import pytest

from engine.whole_product.household import Household
from kuleyildiz import backups
from kuleyildiz.presenters import context, tab_history
from kuleyildiz.presenters.router import Screen
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.saves import keeping, saved_games, won_games
from kuleyildiz.stars.editor import drawings

SEEDS = range(16)
STEPS = 300


def lives(monkeypatch):
    for seed in SEEDS:
        monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
        household = Household(seed)
        household.live(STEPS)
        yield household


def test_nothing_is_lost_every_way_leads_back_and_an_embed_stays_one(monkeypatch):
    taken = set().union(*(household.taken for household in lives(monkeypatch)))
    steps = {name for name, value in vars(Household).items() if hasattr(value, "weight")}
    assert taken == {*steps, *Screen}


def keep_three_games_that_were_given_up(monkeypatch):
    def needless(games, pool_of):
        given_up = [game for game in games if game.given_up and game.unfinished]
        return list({*keeping.needless(games, pool_of), *given_up[3:]})

    monkeypatch.setattr(saved_games, "needless", needless)


def forget_a_win_with_its_game(monkeypatch):
    monkeypatch.setattr(won_games, "remember_wins", lambda *_: None)


def put_no_drawing_aside(monkeypatch):
    monkeypatch.setattr(drawings, "aside_from", lambda *_: ())


def drop_the_embed_from_links(monkeypatch):
    monkeypatch.setattr(context.Context, "_framed", lambda _, place: place)


def forget_where_the_player_came_from(monkeypatch):
    moved = context.moved
    monkeypatch.setattr(context, "moved", lambda _, here, address: moved((), here, address))


def take_all_first_players_for_one_child(monkeypatch):
    monkeypatch.setattr(backups, "new_name", lambda: "same")


def let_back_change_the_player(monkeypatch):
    catch_up = tab_history.TabHistory.catch_up

    def as_if_just_loaded(history):
        history.visit = history.visit._replace(name="")
        catch_up(history)

    monkeypatch.setattr(tab_history.TabHistory, "catch_up", as_if_just_loaded)


def keep_no_card_for_the_next_pupil(monkeypatch):
    monkeypatch.setattr(Pupil, "_keep_card", lambda _: None)


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (keep_three_games_that_were_given_up, "a move has gone"),
        (forget_a_win_with_its_game, "a won game has come back"),
        (put_no_drawing_aside, "a drawing has gone"),
        (drop_the_embed_from_links, "an embed is one no longer"),
        (forget_where_the_player_came_from, "the lesson led to another game"),
        (take_all_first_players_for_one_child, "a child has another's work"),
        (let_back_change_the_player, "a tab changed its player"),
        (keep_no_card_for_the_next_pupil, "a card was not kept"),
    ],
)
def test_it_notices_a_fault_that_is_put_back(monkeypatch, fault, complaint):
    fault(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        list(lives(monkeypatch))
