"""What the presenters of all game screens have in common."""

from typing import Any, Protocol

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import Action, Panel


class GamePresenter(Protocol):
    """What the frame needs of a game's presenter."""

    actions: dict[str, Action]
    keys: dict[str, Action]

    @property
    def flow(self) -> GameFlow[Any, Any]: ...

    @property
    def share_address(self) -> Address: ...

    def panel(self) -> Panel: ...

    def leave(self) -> None: ...
