"""Backups of one player or of all, and which player here each of them is loaded into."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kuleyildiz.core.clock import Time
from kuleyildiz.core.work import Work
from kuleyildiz.player import FORMATS, OWN_GAMES, is_work, loading, merge_entries
from kuleyildiz.roster import Roster
from kuleyildiz.saves.backup import Entry, Share, read_shares, stored_entries, write_shares
from kuleyildiz.saves.erasing import ERASED
from kuleyildiz.saves.game import new_name
from kuleyildiz.saves.players import PLAYER, Player, load_players
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.wins import WINS
from kuleyildiz.sets.progress import ERASED_CARD

Owners = tuple[Player | None, ...]
"""For each share of a backup, the player here who gets it. None is a player to be added."""


class Owner(NamedTuple):
    """One answer to the question of whose a backup is."""

    player: Player | None
    """The one to point at, here or in the backup. None is "somebody else"."""
    owners: Owners


def export_backup(saves: Saves, only: str = "") -> Work[str]:
    """Of all players, or of the one so named. The device's own entries go with all of them."""
    players = load_players(saves)
    chosen = [player for player in players if only in ("", player.name)]
    shares: list[Share] = []
    for player in chosen:
        with_device = chosen == players and not shares
        formats = [format for format in FORMATS if with_device or not format.of_device]
        entries = yield from stored_entries(saves.of(player.name), formats)
        shares.append(Share(_identified(saves, player), entries))
    return (yield from write_shares(shares))


def _identified(saves: Saves, player: Player) -> Player:
    """A player gets an identity with their first backup, by which it is known when it returns."""
    if player.identities:
        return player
    return saves.merge(PLAYER, player.name, player._replace(identities=frozenset([new_name()])))


class ReadBackup:
    """A backup that has been read. Nothing changes until one of its `answers` is loaded."""

    def __init__(self, saves: Saves, time: Time, shares: Sequence[Share]) -> None:
        self._saves = saves
        self._time = time
        self._roster = Roster(saves, time)
        self.shares = shares

    def answers(self, present: Player) -> Work[list[Owner]]:
        """Just one, unless it cannot be known whether two players are the same child."""
        players, known = self._roster.players, self._known_owners()
        if len(self.shares) == 1 and not known[0]:
            (share,) = self.shares
            if _is_nobody(share):
                return [Owner(present, (present,))]
            if not share.player:
                known = ((yield from self._maker_of(share, players)),)
        if all(known) or (len(known) > 1 and present in known):
            return [Owner(None, known)]
        # The present player may be any of the strangers in the backup.
        as_present = [
            Owner(share.player, (*known[:index], present, *known[index + 1 :]))
            for index, share in enumerate(self.shares)
            if not known[index]
        ]
        if len(players) == 1 and not present.identities:
            saves = self._saves.of(present.name)
            entries = yield from stored_entries(saves, (*FORMATS, ERASED, ERASED_CARD))
            if _is_nobody(Share(present, entries)):  # Nobody has played on this device yet.
                return as_present[:1]
        if len(known) == 1:
            return [*(Owner(player, (player,)) for player in players), Owner(None, known)]
        return [*as_present, Owner(None, known)]

    def load(self, answer: Owner) -> list[Player]:
        """Returns those who got it. Raises RefusalError, having changed nothing."""
        removed = {player.name: moment for moment, player in self._roster.removed().items()}
        is_alone = len(self._roster.players) == 1
        players = []
        with loading(self._saves) as merged:
            for share, owner in zip(self.shares, answer.owners, strict=True):
                if owner and owner.name in removed:
                    self._roster.bring_back(removed[owner.name])
                players.append(self._admit(share, owner, is_alone=is_alone))
                saves = self._saves.of(players[-1].name)
                merged += merge_entries(saves, self._time, share.entries)
        return players

    def _admit(self, share: Share, owner: Player | None, *, is_alone: bool) -> Player:
        """A player keeps their animal and nickname, unless they have never seen theirs."""
        arriving = share.player
        if owner and (not arriving or (len(self.shares) == 1 and _is_nobody(share))):
            return owner
        player = owner or self._roster.newcomer()
        if arriving:
            if not owner or (is_alone and not owner.has_chosen_looks):
                player = arriving._replace(name=player.name, place=player.place)
            player = PLAYER.merge(player, arriving)
        return self._roster.save(player)

    def _known_owners(self) -> Owners:
        """Each player here is given one share at most."""
        candidates = [*self._roster.players, *self._roster.removed().values()]
        owners = []
        for share in self.shares:
            identities = share.player.identities if share.player else frozenset()
            owners.append(next((p for p in candidates if p.identities & identities), None))
            candidates = [player for player in candidates if player != owners[-1]]
        return tuple(owners)

    def _maker_of(self, share: Share, players: Iterable[Player]) -> Work[Player | None]:
        """A backup of the releases without players names nobody, but its random names may tell."""
        traces = _win_counters(share.entries) or _families(share.entries)
        makers = []
        for player in players if traces else ():
            formats = (WINS, *(games.entry for games in OWN_GAMES))
            entries = yield from stored_entries(self._saves.of(player.name), formats)
            if traces <= _win_counters(entries) | _families(entries):
                makers.append(player)
        return makers[0] if len(makers) == 1 else None


def read_arrival(saves: Saves, time: Time, text: str) -> Work[ReadBackup]:
    """Raises RefusalError."""
    return ReadBackup(saves, time, (yield from read_shares(text, FORMATS)))


def _is_nobody(share: Share) -> bool:
    """Nothing in it tells of a child: it holds settings, perhaps, or a teacher's sets."""
    has_looks = share.player is not None and share.player.has_chosen_looks
    return not has_looks and not any(map(is_work, share.entries))


def _win_counters(entries: Iterable[Entry]) -> set[str]:
    return {name for format, _, wins in entries if format is WINS for name in wins.counts}


def _families(entries: Iterable[Entry]) -> set[str]:
    """Not those of a set's games, which are the same for every pupil."""
    names = [games.entry.name for games in OWN_GAMES]
    return {game.family for format, _, game in entries if format.name in names and game.begun}
