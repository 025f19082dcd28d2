"""The teacher's sets, of which she opens or deletes one."""

from kuleyildiz.presenters.panel import ListedGame
from kuleyildiz.presenters.sets.maker import Maker


class SetList:
    """Those that were handed out, or the others. A deleted one can be had back while it is open."""

    def __init__(self, maker: Maker, *, handed_out: bool) -> None:
        self._maker = maker
        self._sets = {one.code: one for one in maker.listed_sets if one.handed_out == handed_out}
        self.deleted: set[str] = set()
        self.games = [ListedGame(code, *maker.describe_recent(s)) for code, s in self._sets.items()]

    def resume(self, name: str) -> None:
        self._maker.reopen(self._sets[name])

    def toggle_deleted(self, name: str) -> None:
        self.deleted ^= {name}

    def close(self) -> None:
        for code in self.deleted:
            self._maker.delete(code)
