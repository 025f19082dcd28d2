"""Several players on one device: each has their own, in every tab, backup and removal."""

import json

import pytest

from engine.device import Device, Tab, refusal, state
from engine.school_year import WEEKS, class_device
from engine.set_tabs import MIXED
from engine.test_saves_version_1 import SAMPLE as VERSION_1
from engine.test_saves_version_2 import SAMPLE as VERSION_2
from kuleyildiz.course.progress import finished_stages
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.presenters.backup import BackupPresenter
from kuleyildiz.presenters.router import Screen
from kuleyildiz.roster import MOST_PLAYERS, BadChange, Roster
from kuleyildiz.saves.backup import BadBackup
from kuleyildiz.saves.fields import Unreadable
from kuleyildiz.saves.players import load_players
from kuleyildiz.saves.store import Unwritable
from kuleyildiz.saves.wins import load_wins
from kuleyildiz.sets.recent import RECENT_SET, RecentSets
from kuleyildiz.text.players import player_label

TOWER = "#/hanoi?disks=3"


def chooser(tab):
    return tab.follow("#/oyuncular").presenter


def add(tab, nickname):
    presenter = chooser(tab)
    form = presenter.new_form()
    form.choose(form.player.animal, form.player.colour, nickname)
    presenter.save(form)
    return form.player


def play_as(tab, player):
    chooser(tab).choose(player)
    return tab


def win(tab, times=1):
    for _ in range(times):
        tab.follow(TOWER).new_game().win()
    return tab


def wins(device):
    """Of each player, by nickname."""
    players = load_players(device.saves())
    return {p.nickname: load_wins(device.saves(p.name), "hanoi").total for p in players}


def one_child(times=1):
    return win(Tab(Device()).enter("#/"), times)


def siblings():
    """The first player has won once and Ece twice. The tab is Ece's."""
    tab = one_child()
    return win(play_as(tab, add(tab, "Ece")), 2)


def load(tab, text, answer=None):
    """With no answer, no question may come."""
    backup = BackupPresenter(tab.context)
    backup.load("yedek.json", text)
    tab.run(500)
    options = {option.label: option for option in backup.question.options}
    assert bool(options) == bool(answer)
    if answer:
        options[answer].choose()
    return backup.feedback


def as_released(text):
    """A backup that names nobody."""
    return json.dumps({name: part for name, part in json.loads(text).items() if name != "player"})


class TestPlaying:
    def test_a_lone_player_leaves_no_trace_of_players(self):
        tab = one_child()
        chooser(tab)
        assert not tab.context.has_several_players
        assert not [key for key in tab.device.store.entries if "player" in key or "@" in key]

    @pytest.mark.parametrize("sample", [VERSION_1, VERSION_2])
    def test_what_a_release_stored_stays_the_first_players_unmoved(self, sample):
        tab = Tab(Device(sample)).enter("#/")
        win(play_as(tab, add(tab, "Ece")))
        assert tab.device.store.entries.items() >= sample.items()
        assert not finished_stages(tab.saves)
        assert len(tab.saves.items(HANOI_GAMES.entry)) == 1

    def test_settings_are_a_players_and_the_teachers_sets_the_devices(self):
        tab = Tab(Device()).enter("#/?lang=en")
        tab.context.change_setting("theme", "dark")
        RecentSets(tab.saves, tab).hand_out(MIXED)
        context = play_as(tab, add(tab, "")).context
        assert (context.settings.theme, context.words.language) == ("system", "en")
        assert RecentSets(tab.saves, tab).find(MIXED)
        assert player_label(context.words, context.player) == "Yellow Rabbit"

    def test_a_tab_keeps_its_player_and_a_new_one_opens_as_the_last(self):
        ece = siblings()
        other = Tab(ece.device).enter("#/")
        assert other.context.player.nickname == "Ece"
        play_as(other, load_players(other.saves)[0])
        assert Tab(ece.device).enter("#/").context.player.nickname == ""
        ece.context.catch_up()
        assert ece.reloaded().back().enter(TOWER).context.player.nickname == "Ece"

    def test_a_change_of_player_keeps_the_link_but_not_the_game_even_through_back(self):
        tab = Tab(Device()).enter("#/")
        ece = add(tab, "Ece")
        before = state(tab.follow(TOWER).step().game)
        play_as(tab, ece)
        assert (tab.screen, tab.game.disks, tab.game.begun) == (Screen.HANOI, 3, False)
        for tab in (tab.back(), tab.reloaded()):  # noqa: B020
            assert (tab.context.player, tab.game.begun) == (ece, False)
        assert state(play_as(tab, load_players(tab.saves)[0]).game) == before

    def test_forty_look_different_and_no_more_are_let_in(self):
        tab = Tab(Device()).enter("#/")
        presenter = chooser(tab)
        while form := presenter.new_form():
            form.choose("cat", "blue", "")
            presenter.save(form)
        players = load_players(tab.saves)
        assert len({(player.animal, player.colour) for player in players}) == MOST_PLAYERS
        assert presenter.feedback.text == "Bir cihazda en çok 40 oyuncu olabilir."
        before = dict(tab.device.store.entries)
        assert "en çok 40" in load(tab, one_child().device.backup(), "Başka birinin").text
        assert tab.device.store.entries == before

    def test_a_nickname_is_tidied(self):
        assert add(Tab(Device()).enter("#/"), " Ayşe\n\u202e <b>" + "x" * 30).nickname == (
            "Ayşe <b>" + "x" * 12
        )

    def test_a_damaged_player_keeps_their_games(self):
        tab = siblings()
        name = tab.context.player.name
        tab.device.store.entries[f"kuleyildiz:player:{name}"] = '{"vers'
        tab = tab.reloaded()
        assert (tab.context.player.name, tab.game.won) == (name, True)
        assert tab.troubles == [Unreadable.DAMAGED]

    def test_a_compressed_game_that_is_cut_off_is_set_aside(self):
        tab = siblings()
        entries = tab.device.store.entries
        key = f"kuleyildiz:@{tab.context.player.name}:hanoi:{tab.game.name}"
        entries[key] = damaged = entries[key][:-12]
        assert tab.killed_and_reopened().troubles == [Unreadable.DAMAGED]
        assert key not in entries and damaged in entries.values()

    def test_a_stored_compressed_game_can_always_be_read(self):
        stored = "z1:q6ZnuiEuKAxoHRYWBjBgiBwuJolmxqaGBimmqSghlGSRZpZmbGWuVAsA"
        saves = Device({"kuleyildiz:@a:hanoi:b": stored}).saves("a")
        assert saves.load(HANOI_GAMES.entry, "b").won

    def test_with_blocked_storage_players_stay_apart_in_memory(self):
        (device := Device()).store.blocked = True
        tab = win(Tab(device).enter("#/"))
        win(play_as(tab, add(tab, "Ece")), 2)
        assert tab.troubles == [Unwritable.NOT_KEPT] * 2, "each of them is told"
        device.store.blocked = False
        tab.new_game()
        assert wins(device) == {"": 1, "Ece": 2}

    def test_reset_is_of_one_player(self):
        tab = siblings()
        BackupPresenter(tab.follow("#/ilerleme").context).reset()
        assert wins(tab.run(500).device) == {"": 1, "Ece": 0}


class TestBackups:
    def test_a_child_carries_her_own_to_a_new_device_and_back_with_no_question(self):
        home, away = one_child(), Tab(Device()).enter("#/")
        load(away, home.device.backup())
        load(win(home), win(away).device.backup())
        assert wins(home.device) == {"": 3}

    def test_two_first_players_are_asked_about_once(self):
        home, away = one_child(), one_child(2)
        load(home, away.device.backup(), "Benim")
        load(away, home.device.backup())
        assert wins(home.device) == wins(away.device) == {"": 3}

    @pytest.mark.parametrize("form", [str, as_released])
    def test_another_childs_becomes_a_player_of_its_own(self, form):
        tab, text = one_child(), form(one_child(2).device.backup())
        assert "için yüklendi" in load(tab, text, "Başka birinin").text
        load(tab, text)
        players = load_players(tab.saves)
        assert [load_wins(tab.saves.of(p.name), "hanoi").total for p in players] == [1, 2]
        assert len({player_label(tab.context.words, player) for player in players}) == 2

    def test_an_old_backup_finds_its_maker_whoever_is_playing(self):
        tab = siblings()
        text = as_released(tab.device.backup(only="first"))
        assert "Mavi Kedi için" in load(tab, text).text
        assert wins(tab.device) == {"": 1, "Ece": 2}

    @pytest.mark.parametrize("sample", [VERSION_1, VERSION_2])
    def test_a_released_backup_opens_whole_as_the_first_player(self, sample):
        entries = {
            key.removeprefix("kuleyildiz:"): json.loads(text)
            for key, text in sample.items()
            if key.split(":")[1] not in ("damaged", "device")
        }
        tab = Tab(Device()).enter("#/")
        load(tab, json.dumps({"backup": "kuleyildiz", "version": 1, "entries": entries}))
        here, there = (json.loads(device.backup()) for device in (tab.device, Device(sample)))
        assert here["entries"] == there["entries"] and not tab.context.has_several_players

    def test_a_reset_device_is_not_taken_for_an_unused_one(self):
        tab = one_child()
        tab.saves.remove(HANOI_GAMES.entry, tab.game.name)
        BackupPresenter(tab.context).reset()
        load(tab.run(500), one_child().device.backup(), "Başka birinin")

    def test_a_teachers_sets_make_nobody_the_teacher(self):
        teacher, tablets = Device(), [one_child(), Tab(Device()).enter("#/")]
        RecentSets(teacher.saves(), teacher).hand_out(MIXED)
        for tab in tablets:
            load(tab, teacher.backup())
            assert tab.saves.items(RECENT_SET)
        load(tablets[0], win(tablets[1]).device.backup(), "Başka birinin")

    def test_one_players_holds_nothing_of_the_others_or_of_the_device(self):
        tab = siblings()
        RecentSets(tab.saves, tab).hand_out(MIXED)
        text = tab.device.backup(only="first")
        assert "Ece" not in text and "recent-set" not in text
        assert "recent-set" in tab.device.backup()

    def test_all_players_move_to_a_new_device(self):
        old, new = siblings().device, Tab(Device()).enter("#/")
        for _ in range(2):
            load(new, old.backup())
            assert wins(new.device) == {"": 1, "Ece": 2}

    @pytest.mark.parametrize(("answer", "totals"), [("Ece", [6, 1]), ("Hiçbiri", [4, 1, 2])])
    def test_a_player_here_may_be_one_of_those_who_arrive(self, answer, totals):
        tab = one_child(4)
        load(tab, siblings().device.backup(), answer)
        names = [player.name for player in load_players(tab.saves)]
        assert [load_wins(tab.saves.of(name), "hanoi").total for name in names] == totals

    def test_those_who_arrive_are_named_as_they_now_look(self):
        feedback = load(one_child(4), siblings().device.backup(), "Hiçbiri")
        assert feedback.text == "“yedek.json”, Sarı Kedi ve Ece için yüklendi."

    def test_players_that_do_not_all_fit_are_all_refused(self):
        device, text = Device(), siblings().device.backup()
        device.store.quota = 1000
        assert refusal(device.load_backup, text).cause is BadBackup.NO_ROOM
        assert device.store.entries == {}

    @pytest.mark.parametrize(
        "players", [[], [1], [{"version": 1, "entries": {}}], "Ece", [{"version": 1, "player": {}}]]
    )
    def test_a_broken_list_of_players_is_refused(self, players):
        text = json.dumps({"backup": "kuleyildiz", "version": 2, "players": players})
        assert refusal(Device().load_backup, text).cause is BadBackup.NOT_A_BACKUP


class TestRemoving:
    @pytest.mark.parametrize("index", [0, 1])
    def test_it_can_be_undone_for_a_week_and_then_nothing_stays(self, index):
        tab = siblings()
        RecentSets(tab.saves, tab).hand_out(MIXED)
        device, player = tab.device, load_players(tab.saves)[index]
        chooser(tab).remove(player)
        assert player.nickname not in wins(device) and tab.context.player.name != player.name
        device.wait(days=6)
        tab.presenter.bring_back(*tab.presenter.roster.removed())
        assert wins(device) == {"": 1, "Ece": 2}

        tab.presenter.remove(player)
        for day in range(1, 10):
            device.wait(days=1)
            assert bool(tab.presenter.roster.removed()) == (day < 7)
        prefix = f"kuleyildiz:@{player.name}:" if index else "kuleyildiz:"
        left = {key.split(":")[1] for key in device.store.keys(prefix) if index or "@" not in key}
        assert left == (set() if index else {"player", "last-player", "recent-set"})
        assert list(wins(device).values()) == [1 if index else 2]

    def test_a_tab_that_shows_the_player_asks_who_plays_and_loses_no_move(self):
        ece = siblings().new_game().step()
        player, before = ece.context.player, state(ece.game)
        other = Tab(ece.device).enter("#/")
        chooser(other).remove(player)
        ece.context.catch_up()
        for tab in (ece, ece.reloaded()):
            assert tab.screen is Screen.PLAYERS
        assert ece.context.words("players.removed_elsewhere") in ece.notices
        other.presenter.bring_back(*other.presenter.roster.removed())
        assert state(play_as(other, player).follow(TOWER).game) == before

    @pytest.mark.parametrize("in_this_tab", [False, True])
    def test_the_notice_goes_once_the_player_is_back(self, in_this_tab):
        ece = siblings()
        other, notice = Tab(ece.device).enter("#/"), ece.context.words("players.removed_elsewhere")
        chooser(other).remove(ece.context.player)
        for _ in range(2):
            ece.context.catch_up()
            assert notice in ece.notices
        presenter = (ece if in_this_tab else other).presenter
        presenter.bring_back(*presenter.roster.removed())
        if not in_this_tab:
            ece.context.catch_up()
        assert notice not in ece.notices

    def test_a_newcomer_is_not_offered_the_animal_of_one_who_may_come_back(self):
        tab = siblings()
        chooser(tab).remove(ece := tab.context.player)
        assert add(tab, "Can").animal != ece.animal

    def test_their_backup_brings_them_back_and_makes_no_twin(self):
        tab = siblings()
        text = tab.device.backup(only=tab.context.player.name)
        chooser(tab).remove(tab.context.player)
        load(tab, text)
        assert (wins(tab.device), tab.presenter.roster.removed()) == ({"": 1, "Ece": 2}, {})

    def test_the_last_player_stays_and_so_does_one_whose_undo_does_not_fit(self):
        device = siblings().device
        roster = Roster(device.saves(), device)
        first, ece = roster.players
        device.store.quota = device.store.size
        assert refusal(roster.remove, ece).cause is BadChange.NO_ROOM
        device.store.quota += 1000
        roster.remove(ece)
        assert refusal(roster.remove, first).cause is BadChange.LAST_ONE


def test_forty_school_years_fit_and_a_start_reads_nothing_of_the_others(monkeypatch):
    store = (device := class_device()).store
    assert store.size < 5 * 2**20
    assert all(map(str.isascii, store.entries.values())), "a browser may count two bytes for it"
    for player in load_players(device.saves())[::13]:
        saves = device.saves(player.name)
        assert load_wins(saves, "stars").total >= 10 * WEEKS
        assert len(finished_stages(saves)) >= WEEKS

    seen, keys, get = [], store.keys, store.get
    monkeypatch.setattr(store, "keys", lambda start: seen.extend(found := keys(start)) or found)
    monkeypatch.setattr(store, "get", lambda key: seen.append(key) or get(key))
    pupil = Tab(device).enter("#/").follow(TOWER).follow("#/yildizlar").context.player
    assert {key.split(":")[1] for key in seen} == {f"@{pupil.name}", "player", "last-player"}
