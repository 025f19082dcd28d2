"""The screen on which a teacher makes a set. The set lives in the screen's address."""

from collections.abc import Callable, Sequence

from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.sets.card import describe_item
from kuleyildiz.presenters.sets.open_set import OpenSet
from kuleyildiz.presenters.sets.supplier import Supplier
from kuleyildiz.presenters.sets.work_queue import WorkQueue
from kuleyildiz.sets.answers import load_answers
from kuleyildiz.sets.links import PARAMETER, editor_address, pupil_address, read_head, read_set
from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import (
    MOST_ITEMS,
    CourseStage,
    Item,
    PuzzleSet,
    Tower,
    clean_title,
    with_options,
)
from kuleyildiz.sets.recent import Recent
from kuleyildiz.sets.recipes import FIRST_RECIPE, RECIPES, Order, nearest_offered
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import figure_on
from kuleyildiz.stars.parameters import Parameters
from kuleyildiz.stars.play.links import FIRST_PARAMETERS, stars_in
from kuleyildiz.text.daily import describe_day
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.text.stars import describe_board

SECOND_TAP_MS = 900
"""Longer than `TapGuard` waits: a slow double tap costs a puzzle here."""


def open_maker(context: Context, supplier: Supplier) -> Work["Maker"]:
    """The set of the address, with the address's board added; else the latest; else a first one."""
    address, maker = context.address, Maker(context, supplier)
    stars = stars_in(address)
    if PARAMETER in address.query:
        # A single page becomes a set of its own.
        puzzles = read_set(address.query[PARAMETER])._replace(first_number=1, page_of=None)
        yield from supplier.solve_all(puzzles, load_answers(context.saves, puzzles))
    else:
        puzzles = PuzzleSet(serial=supplier.new_serial())
    if "board" in address.query:
        board = yield from supplier.read(f"?board={address.query['board']}", stars)
        maker.show(puzzles)
        maker.add_board(board)
    elif PARAMETER in address.query:
        maker.show(puzzles)
    elif others := maker.other_sets:
        maker.reopen(others[0])
    else:
        maker.follow(FIRST_RECIPE)
    return maker


class Maker:
    """Edits a set. Whatever takes time is queued, and adds its puzzles only when all are made."""

    def __init__(self, context: Context, supplier: Supplier) -> None:
        self._context = context
        self._supplier = supplier
        self._open = OpenSet(context, supplier.solved)
        self._queue = WorkQueue(context)
        self._progress = {"made": 0, "count": 1}
        self._last_removal: tuple[int | None, float] = None, 0
        self.solved = supplier.solved
        self.changed = self._open.changed
        self._queue.emptied.connect(self.changed.emit)

    # What the screen shows

    @property
    def puzzles(self) -> PuzzleSet:
        return self._open.puzzles

    @property
    def busy(self) -> bool:
        return self._queue.busy

    @property
    def room(self) -> int:
        return MOST_ITEMS - len(self.puzzles.items)

    @property
    def can_undo(self) -> bool:
        return self.busy or self._open.can_undo

    @property
    def listed_sets(self) -> list[Recent]:
        return self._open.recent.entries()

    @property
    def other_sets(self) -> list[Recent]:
        present = self._open.recent.find(self.puzzles)
        return [recent for recent in self.listed_sets if recent != present]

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
        if isinstance(item, CourseStage):
            return describe_item(words, item)
        if isinstance(item, Tower):
            return describe_tower(words, item.variant, len(item.start))
        return describe_board(
            words, item.size, self.solved[item].level, item.stars_per_unit, figure_on(item)
        )

    def describe_recent(self, recent: Recent) -> tuple[str, str]:
        """Its title, and what tells it from another of that title."""
        words, (head, count) = self._context.words, read_head(recent.code)
        day = describe_day(words, recent.day, self._context.time.today())
        facts = [day, words("sets.puzzles", count=count)]
        if head.contest:
            facts.append(words("sets.contest"))
        if recent.handed_out or recent.is_draft:
            facts.insert(0, words("sets.handed_out" if recent.handed_out else "sets.draft"))
        return head.title or words("sets.untitled"), " · ".join(facts)

    def status(self) -> Message:
        words, count = self._context.words, len(self.puzzles.items)
        if self.busy:
            return Message(words("sets.making", **self._progress))
        if not count:
            return Message(words("sets.empty"))
        if self._open.handed_out:
            return Message(words("sets.edit_is_new"))
        sheets = words("sets.pages", count=2 * len(pages(self.puzzles)))
        return Message(f"{words('sets.puzzles', count=count)} · {sheets}")

    # Another set

    def follow(self, name: str) -> None:
        recipe, title = RECIPES[name], self._context.words(f"sets.recipe.{name}")
        serial = self._supplier.new_serial()
        self.stop()
        self._open.wait_for(PuzzleSet(title, example=recipe.example, serial=serial))
        self._queue.add(self._made_by(recipe.orders))

    def reopen(self, recent: Recent) -> None:
        self.stop()
        self._queue.add(self._solved_again(recent))

    def show(self, puzzles: PuzzleSet) -> None:
        """A set whose boards the supplier has solved."""
        self.stop()
        self._open.look_at(puzzles)

    def delete(self, code: str) -> None:
        """From the list. Its codes go on working, and its results stay."""
        self._open.recent.delete(code)
        self.changed.emit()

    def start_empty(self) -> None:
        self.show(PuzzleSet(serial=self._supplier.new_serial()))

    # Edits

    def set_title(self, text: str) -> None:
        self._open.edit(self.puzzles._replace(title=clean_title(text)))

    def set_option(self, name: str, *, on: bool) -> None:
        self._open.edit(with_options(self.puzzles, {name: on}))

    def add(self, order: Order, count: int) -> None:
        self._queue.add(self._added([order] * count))

    def add_stages(self, names: Sequence[str]) -> None:
        """Those that the set does not have yet."""
        stages = [stage for stage in map(CourseStage, names) if stage not in self.puzzles.items]
        self._queue.add(self._added(stages))

    def bring(self, text: str, stars: int | None) -> Work[None]:
        """Add the board of a pasted text, or raise RefusalError."""
        self.add_board((yield from self._supplier.read(text, stars)))

    def add_board(self, board: Board) -> None:
        if not self.room:
            self._say_full()
        elif board in self.puzzles.items:
            number = self.puzzles.items.index(board) + 1
            self._context.tell(self._context.words("sets.has_it", number=number), urgent=True)
        else:
            self._change_items([*self.puzzles.items, board])

    def draw(self) -> None:
        """To the editor. A drawing that is in the set already is put aside for a blank one."""
        from kuleyildiz.stars.editor.draft import blank_draft
        from kuleyildiz.stars.editor.drawings import Drawings

        drawings = Drawings(self._context.saves)
        if (drawn := drawings.draft).board in self.puzzles.items:
            drawings.begin(blank_draft(drawn.size, drawn.stars_per_unit))
        self._context.follow(editor_address(self.puzzles))

    def swap(self, index: int) -> None:
        self._queue.add(self._swapped([self.puzzles.items[index]]))

    def swap_all(self) -> None:
        self._queue.add(self._swapped(self.puzzles.items))

    def remove(self, index: int) -> None:
        """The next puzzle slides under the finger, so its bin waits a moment."""
        now, items = self._context.time.steady_ms, self.puzzles.items
        last_index, removed_ms = self._last_removal
        if index != last_index or now() - removed_ms > SECOND_TAP_MS:
            self._change_items(items[:index] + items[index + 1 :])
            self._last_removal = index, now()

    def move_earlier(self, index: int) -> None:
        items = list(self.puzzles.items)
        items.insert(max(index - 1, 0), items.pop(index))
        self._change_items(items)

    def undo(self) -> None:
        """What is still being made is called off first."""
        was_adding = self.busy and not self._open.waiting
        self.stop()
        if was_adding:
            self.changed.emit()
        else:
            self._open.undo()

    def stop(self) -> None:
        self._queue.stop()

    # Handing out

    def hand_out(self, action: Callable[[], object]) -> None:
        """Print, project or share, as soon as the set is whole."""
        if self.busy:
            self._queue.afterwards = lambda: self.hand_out(action)
        elif self.puzzles.items:
            self.keep()
            action()

    def keep(self) -> None:
        """The set stays in the list as it is now, marked as handed out, whatever follows."""
        if self.puzzles.items:
            self._open.recent.hand_out(self.puzzles)
            self.changed.emit()

    # Work

    def _made_by(self, orders: Sequence[Order]) -> Work[None]:
        self._open.fill((yield from self._make_all(orders, ())))

    def _solved_again(self, recent: Recent) -> Work[None]:
        puzzles = read_set(recent.code)
        self._progress = {"made": 0, "count": len(puzzles.items)}
        self._open.wait_for(puzzles._replace(items=()))
        yield from self._supplier.solve_all(puzzles, load_answers(self._context.saves, puzzles))
        self._open.fill(puzzles.items)

    def _added(self, orders: Sequence[Order]) -> Work[None]:
        made = yield from self._make_all(orders[: self.room], self.puzzles.items)
        if len(orders) > self.room:
            self._say_full()
        self._change_items([*self.puzzles.items, *made][:MOST_ITEMS])

    def _swapped(self, old: Sequence[Item]) -> Work[None]:
        orders = [self._supplier.order_like(item) for item in old]
        made = yield from self._make_all(orders, self.puzzles.items)
        # By `id`: they may have been moved or removed meanwhile, and two towers can be equal.
        new = dict(zip(map(id, old), made, strict=True))
        self._change_items([new.get(id(item), item) for item in self.puzzles.items])

    def _make_all(self, orders: Sequence[Order], unlike: Sequence[Item]) -> Work[list[Item]]:
        made: list[Item] = []
        for order in orders:
            self._progress = {"made": len(made), "count": len(orders)}
            self.changed.emit()
            made.append((yield from self._supplier.make(order, [*unlike, *made])))
        return made

    def _say_full(self) -> None:
        self._context.tell(self._context.words("sets.full", count=MOST_ITEMS), urgent=True)

    def _change_items(self, items: Sequence[Item]) -> None:
        self._open.edit(self.puzzles._replace(items=tuple(items)))
