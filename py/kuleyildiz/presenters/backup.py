"""Backing up, loading a backup and resetting, as the progress screen offers them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kuleyildiz.backups import Owner, ReadBackup, export_backup, read_arrival
from kuleyildiz.core.address import excerpt
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.player import reset_records, undo_resets
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Action, Message
from kuleyildiz.roster import Roster
from kuleyildiz.saves.backup import check_size
from kuleyildiz.saves.erasing import undoable
from kuleyildiz.saves.players import Player
from kuleyildiz.text.players import player_label

MOST_NAMED = 5
"""A backup of more players than a family has is reported by their number."""


class Option(NamedTuple):
    """One button of a question, with the animal of its player if it has one."""

    player: Player | None
    label: str
    detail: str
    choose: Action


class BackupQuestion(NamedTuple):
    """Whose backup to make, or whose one is. Left unanswered, it changes nothing."""

    title: str
    options: Sequence[Option]
    detail: str = ""
    about: Player | None = None


class BackupPresenter:
    """Each command ends by asking a `question`, or by setting `feedback` and refreshing."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._runner = Runner(context.time)
        self.feedback = Message("")
        self.question = BackupQuestion("", ())
        self.asked = Signal()
        # A player who is left alone never opens the players' screen, where a removal runs out.
        Roster(context.saves, context.time).removed()

    @property
    def can_undo_reset(self) -> bool:
        return bool(undoable(self._context.saves, self._context.time))

    def export(self, download: Callable[[str, str], None]) -> None:
        context, words = self._context, self._context.words

        def save_file(only: str = "", ending: str = "") -> None:
            name = f"kule-ve-yildiz-{context.time.today()}{ending}.json"
            self._runner.run(export_backup(context.saves, only), partial(download, name))

        if not context.has_several_players:
            save_file()
            return
        player = context.player
        looks = player_label(words, player._replace(nickname="")).replace(" ", "-")
        one = partial(save_file, player.name, f"-{looks}")
        options = (
            Option(player, player_label(words, player), words("players.only_detail"), one),
            Option(None, words("players.everyone"), words("players.everyone_detail"), save_file),
        )
        self._ask(BackupQuestion(words("players.export_whose"), options))

    def accepts_size(self, file: str, size: int) -> bool:
        try:
            check_size(size)
        except RefusalError as refusal:
            self._refuse(file, refusal)
            return False
        return True

    def load(self, file: str, text: str) -> None:
        self._runner.run(self._loading(file, text), lambda _: None, partial(self._refuse, file))

    def _loading(self, file: str, text: str) -> Work[None]:
        context = self._context
        arrival = yield from read_arrival(context.saves, context.time, text)
        answers = yield from arrival.answers(context.player)
        if len(answers) == 1:
            self._take_in(file, arrival, answers[0])
        else:
            self._ask(self._whose(file, arrival, answers))

    def _whose(self, file: str, arrival: ReadBackup, answers: Sequence[Owner]) -> BackupQuestion:
        context, words = self._context, self._context.words
        is_of_one = len(arrival.shares) == 1

        def texts(player: Player | None) -> tuple[str, str]:
            if player is None and is_of_one:
                return words("players.someone_else"), words("players.someone_else_detail")
            if player is None:
                return words("players.none"), words("players.none_detail")
            if is_of_one and not context.has_several_players:
                return words("players.mine"), words("players.mine_detail")
            return player_label(words, player), ""

        options = [
            Option(
                answer.player, *texts(answer.player), partial(self._take_in, file, arrival, answer)
            )
            for answer in answers
        ]
        if not is_of_one:
            detail = words("players.which_detail_alone")
            if context.has_several_players:
                detail = words("players.which_detail", player=player_label(words, context.player))
            return BackupQuestion(words("players.which"), options, detail)
        arriving = arrival.shares[0].player
        about = arriving if arriving and arriving.has_chosen_looks else None
        return BackupQuestion(words("players.whose"), options, words("players.whose_detail"), about)

    def _take_in(self, file: str, arrival: ReadBackup, answer: Owner) -> None:
        context, words = self._context, self._context.words
        try:
            first, *others = arrival.load(answer)
        except RefusalError as refusal:
            self._refuse(file, refusal)
            return
        file = excerpt(file)
        if others:
            # By name, since one who looked like a player here has been given other looks.
            names = [player_label(words, player) for player in (first, *others)]
            if len(names) <= MOST_NAMED:
                self._report(words("players.loaded_for", file=file, player=words.series(names)))
            else:
                self._report(words("players.loaded_all", file=file, count=len(names)))
        elif first.name == context.player.name:
            self._report(words("progress.imported", file=file))
        else:
            self._report(words("players.loaded_for", file=file, player=player_label(words, first)))

    def _ask(self, question: BackupQuestion) -> None:
        self.question = question
        self.asked.emit()

    def could_not_read(self, file: str) -> None:
        self._report_refusal(file, self._context.words("saves.unreadable_file"))

    def reset(self) -> None:
        context = self._context
        work = reset_records(context.saves, context.time)
        self._runner.run(
            work, lambda _: self._report(context.words("progress.was_reset")), self._warn
        )

    def undo_reset(self) -> None:
        context = self._context
        self._runner.run(
            undo_resets(context.saves, context.time),
            lambda _: self._report(context.words("progress.reset_undone")),
            self._warn,
        )

    def _warn(self, refusal: RefusalError) -> None:
        self._report(self._context.words.refusal(refusal), "warning")

    def _refuse(self, file: str, refusal: RefusalError) -> None:
        self._report_refusal(file, self._context.words.refusal(refusal))

    def _report_refusal(self, file: str, reason: str) -> None:
        text = self._context.words("progress.refused", file=excerpt(file), reason=reason)
        self._report(text, "warning")

    def _report(self, text: str, tone: str = "success") -> None:
        self.feedback = Message(text, tone)
        self._context.read_settings()
        self._context.shell.refresh()
