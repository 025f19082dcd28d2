"""The players' screen: choosing who plays, and adding, changing and removing players."""

from collections.abc import Callable

from kuleyildiz.core.address import Address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.presenters.context import PLAYERS, Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.roster import MOST_PLAYERS, BadChange, Roster
from kuleyildiz.saves.players import ANIMALS, COLOURS, Player, tidy_nickname
from kuleyildiz.saves.settings import change_setting
from kuleyildiz.text.players import player_label


class PlayerForm:
    """A player's animal, colour and nickname while they are being chosen."""

    def __init__(self, roster: Roster, player: Player, *, is_new: bool) -> None:
        self._roster = roster
        self.player = player
        self.is_new = is_new

    @property
    def free_animals(self) -> list[str]:
        taken = self._roster.taken_looks(self.player)
        return [a for a in ANIMALS if any((a, colour) not in taken for colour in COLOURS)]

    @property
    def free_colours(self) -> list[str]:
        """Those in which nobody else has this animal."""
        taken = self._roster.taken_looks(self.player)
        return [colour for colour in COLOURS if (self.player.animal, colour) not in taken]

    def choose(self, animal: str, colour: str, nickname: str) -> None:
        wish = self.player._replace(animal=animal, colour=colour, nickname=tidy_nickname(nickname))
        self.player = self._roster.distinct(wish)


class PlayersPresenter:
    """Each change ends by setting `feedback` and having the screen refreshed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.roster = Roster(context.saves, context.time)
        self.feedback = Message("")
        self.is_editing = False
        """A tap on a player opens their form, and does not choose them."""

    def choose(self, player: Player) -> None:
        """Go on to where the player came from, so that a link is not lost by a change of player."""
        context = self._context
        came_from = context.trail[-1].address if context.trail else Address("", {})
        if player.name != context.player.name:
            context.change_player(player.name, came_from)
        elif context.trail:
            context.go_back()
        else:
            context.go(came_from)

    def toggle_editing(self) -> None:
        self.is_editing, self.feedback = not self.is_editing, Message("")
        self._context.shell.refresh()

    def new_form(self) -> PlayerForm | None:
        """None, with the reason as feedback, if there is no place for another player."""
        if len(self.roster.players) < MOST_PLAYERS:
            return PlayerForm(self.roster, self.roster.newcomer(), is_new=True)
        self._refuse(RefusalError(BadChange.TOO_MANY, players=MOST_PLAYERS))
        return None

    def form(self, player: Player) -> PlayerForm:
        return PlayerForm(self.roster, player, is_new=False)

    def save(self, form: PlayerForm) -> None:
        context, player = self._context, form.player

        def add() -> None:
            self.roster.save(player)
            # Until they choose a language, they have the one in which they were added.
            change_setting(context.saves.of(player.name), "link_language", context.words.language)

        if form.is_new:
            self._change(add, "players.added", player)
        elif player.name in (other.name for other in self.roster.players):
            self._change(lambda: self.roster.save(player), "players.changed", player)

    def remove(self, player: Player) -> None:
        self._change(lambda: self.roster.remove(player), "players.removed", player)

    def bring_back(self, moment: str) -> None:
        if player := self.roster.removed().get(moment):
            self._change(lambda: self.roster.bring_back(moment), "players.brought_back", player)
            self._context.note_players_back()

    def _change(self, change: Callable[[], object], report: str, player: Player) -> None:
        context = self._context
        try:
            change()
        except RefusalError as refusal:
            self._refuse(refusal)
            return
        self.is_editing = False
        text = context.words(report, player=player_label(context.words, player))
        self.feedback = Message(text, "success")
        names = [other.name for other in self.roster.players]
        if context.player.name in names:
            context.catch_up()
        else:
            context.change_player(names[0], PLAYERS)
            context.shell.announce(text)

    def _refuse(self, refusal: RefusalError) -> None:
        self.feedback = Message(self._context.words.refusal(refusal), "warning")
        self._context.shell.refresh()
