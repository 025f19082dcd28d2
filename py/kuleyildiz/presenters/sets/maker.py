"""The screen on which a teacher makes a set. The set lives in the screen's address."""

from collections.abc import Callable, Sequence

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.sets.supplier import Supplier
from kuleyildiz.sets.links import PARAMETER, maker_address, pupil_address, read_set
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, Item, PuzzleSet, Tower, clean_title
from kuleyildiz.sets.recent import Recent, RecentSets
from kuleyildiz.sets.recipes import FIRST_RECIPE, RECIPES, Order, nearest_offered
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.parameters import Parameters
from kuleyildiz.stars.play.links import FIRST_PARAMETERS, STAR_COUNTS
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.text.stars import describe_board, describe_day


def open_maker(context: Context, supplier: Supplier) -> Work["Maker"]:
    """The set of the address, with the address's board added; else the latest; else a first one."""
    address, recent = context.address, RecentSets(context.saves, context.time)
    if PARAMETER in address.query:
        puzzles = read_set(address.query[PARAMETER])._replace(first_number=1)
        yield from supplier.solve_all(puzzles)
    else:
        puzzles = PuzzleSet()
    stars = address.value("stars", int)
    if stars is not None and stars not in STAR_COUNTS:
        raise address.refuse("stars")
    maker = Maker(context, supplier, recent, puzzles)
    if "board" in address.query:
        yield from maker.bring(f"?board={address.query['board']}", stars)
    elif PARAMETER in address.query:
        maker.reopen(puzzles)
    elif recent.entries:
        maker.reopen(recent.entries[0].puzzles)
    else:
        maker.follow(FIRST_RECIPE)
    return maker


class Maker:
    """Edits a set. Whatever takes time is queued, and changes the set only when it is whole."""

    def __init__(
        self, context: Context, supplier: Supplier, recent: RecentSets, puzzles: PuzzleSet
    ) -> None:
        self._context = context
        self._supplier = supplier
        self._recent = recent
        self.puzzles = puzzles
        self.solved = supplier.solved
        self.changed = Signal()
        self._earlier: list[PuzzleSet] = []
        self._draft: PuzzleSet | None = None
        """An entry of the recent sets that nobody has been given, so the next edit replaces it."""
        self._runner = Runner(context.time)
        self._queue: list[Work[None]] = []
        self._progress = {"made": 0, "count": 1}
        self._when_ready: Callable[[], object] | None = None

    # What the screen shows

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def room(self) -> int:
        return MOST_ITEMS - len(self.puzzles.items)

    @property
    def can_undo(self) -> bool:
        return self.busy or bool(self._earlier)

    @property
    def other_sets(self) -> list[Recent]:
        return [recent for recent in self._recent.entries if recent.puzzles != self.puzzles]

    @property
    def usual_parameters(self) -> Parameters:
        """Like the last board of the set."""
        boards = [self.solved[item] for item in self.puzzles.items if isinstance(item, Board)]
        return nearest_offered(boards[-1]) if boards else FIRST_PARAMETERS

    def link(self, puzzles: PuzzleSet) -> str:
        """What a pupil opens, in the teacher's language."""
        context = self._context
        return context.shell.link(pupil_address(puzzles).with_query(lang=context.words.language))

    def describe(self, item: Item) -> str:
        words = self._context.words
        if isinstance(item, Tower):
            return describe_tower(words, item.variant, len(item.start))
        return describe_board(words, item.size, self.solved[item].level, item.stars_per_unit)

    def describe_recent(self, recent: Recent) -> tuple[str, str]:
        """Its title, and what tells it from another of that title."""
        words, puzzles = self._context.words, recent.puzzles
        count = words("sets.puzzles", count=len(puzzles.items))
        return puzzles.title or words(
            "sets.untitled"
        ), f"{describe_day(words, recent.day)} · {count}"

    def status(self) -> Message:
        words, count = self._context.words, len(self.puzzles.items)
        if self.busy:
            return Message(words("sets.making", **self._progress))
        if not count:
            return Message(words("sets.empty"))
        sheets = words("sets.pages", count=2 * len(pages(self.puzzles)))
        return Message(f"{words('sets.puzzles', count=count)} · {sheets}")

    # Another set

    def follow(self, recipe: str) -> None:
        self._replace(self._made_by(recipe))

    def reopen(self, puzzles: PuzzleSet) -> None:
        self._replace(self._solved_again(puzzles))

    def start_empty(self) -> None:
        self.reopen(PuzzleSet())

    # Edits

    def set_title(self, text: str) -> None:
        """Letters that are typed one after another are one step for undo."""
        titled = self.puzzles._replace(title=clean_title(text))
        typing_on = self._earlier and self._earlier[-1]._replace(title=titled.title) == titled
        (self._show if typing_on else self._change)(titled)

    def set_option(self, name: str, *, on: bool) -> None:
        puzzles = self.puzzles
        self._change(
            puzzles._replace(contest=on) if name == "contest" else puzzles._replace(example=on)
        )

    def add(self, order: Order, count: int) -> None:
        self._enqueue(self._added([order] * count))

    def bring(self, text: str, stars: int | None) -> Work[None]:
        """Add the board of a pasted text, or raise RefusalError."""
        board = yield from self._supplier.read(text, stars)
        if self.room:
            self._change_items([*self.puzzles.items, board])
        else:
            self._say_full()
            self.reopen(self.puzzles)

    def swap(self, index: int) -> None:
        self._enqueue(self._swapped([self.puzzles.items[index]]))

    def swap_all(self) -> None:
        self._enqueue(self._swapped(self.puzzles.items))

    def remove(self, index: int) -> None:
        items = self.puzzles.items
        self._change_items(items[:index] + items[index + 1 :])

    def move_earlier(self, index: int) -> None:
        items = list(self.puzzles.items)
        items.insert(max(index - 1, 0), items.pop(index))
        self._change_items(items)

    def undo(self) -> None:
        if self.busy:
            self.stop()
            self.changed.emit()
        elif self._earlier:
            self._show(self._earlier.pop())

    def stop(self) -> None:
        self._runner.cancel()
        self._queue.clear()
        self._when_ready = None

    # Handing out

    def hand_out(self, action: Callable[[], object]) -> None:
        """Print, project or share, as soon as the set is whole."""
        if self.busy:
            self._when_ready = action
        elif self.puzzles.items:
            self.keep()
            action()

    def keep(self) -> None:
        """The set stays among the recent ones as it is now, with its answers, whatever follows."""
        self._draft = None

    # Work

    def _made_by(self, name: str) -> Work[None]:
        recipe = RECIPES[name]
        items = yield from self._make_all(recipe.orders, ())
        title = self._context.words(f"sets.recipe.{name}")
        self._change(PuzzleSet(title, tuple(items), recipe.contest, recipe.example))

    def _solved_again(self, puzzles: PuzzleSet) -> Work[None]:
        yield from self._supplier.solve_all(puzzles)
        self._change(puzzles)
        self.keep()

    def _added(self, orders: Sequence[Order]) -> Work[None]:
        made = yield from self._make_all(orders[: self.room], self.puzzles.items)
        if len(orders) > self.room:
            self._say_full()
        self._change_items([*self.puzzles.items, *made][:MOST_ITEMS])

    def _swapped(self, old: Sequence[Item]) -> Work[None]:
        orders = [self._supplier.order_like(item) for item in old]
        made = yield from self._make_all(orders, self.puzzles.items)
        # By identity: they may have been moved or removed meanwhile, and two towers can be equal.
        new = dict(zip(map(id, old), made, strict=True))
        self._change_items([new.get(id(item), item) for item in self.puzzles.items])

    def _make_all(self, orders: Sequence[Order], unlike: Sequence[Item]) -> Work[list[Item]]:
        made: list[Item] = []
        for order in orders:
            self._progress = {"made": len(made), "count": len(orders)}
            self.changed.emit()
            made.append((yield from self._supplier.make(order, [*unlike, *made])))
        return made

    def _replace(self, work: Work[None]) -> None:
        self.stop()
        self.keep()
        self._enqueue(work)

    def _enqueue(self, work: Work[None]) -> None:
        self._queue.append(work)
        if len(self._queue) == 1:
            self._runner.run(work, self._go_on, self._give_up)

    def _go_on(self, _: None = None) -> None:
        del self._queue[0]
        if self._queue:
            self._runner.run(self._queue[0], self._go_on, self._give_up)
            return
        self.changed.emit()
        action, self._when_ready = self._when_ready, None
        if action:
            self.hand_out(action)

    def _give_up(self, refusal: RefusalError) -> None:
        self._context.tell(self._context.words.refusal(refusal))
        self._go_on()

    def _say_full(self) -> None:
        self._context.tell(self._context.words("sets.full", count=MOST_ITEMS), urgent=True)

    def _change_items(self, items: Sequence[Item]) -> None:
        self._change(self.puzzles._replace(items=tuple(items)))

    def _change(self, puzzles: PuzzleSet) -> None:
        if self.puzzles.items and puzzles != self.puzzles:
            self._earlier.append(self.puzzles)
        self._show(puzzles)

    def _show(self, puzzles: PuzzleSet) -> None:
        if self._draft:
            self._recent.forget(self._draft)
        self.puzzles = puzzles
        self._draft = None if puzzles in self._recent else puzzles
        if puzzles.items:
            self._recent.remember(puzzles)
        self._context.show_address(maker_address(puzzles))
        self.changed.emit()
