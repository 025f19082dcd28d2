"""Plays a lesson of the course on CPython, through the same surfaces as a finger."""

from engine.device import Device, Tab
from kuleyildiz.core.gestures import Bounds, Gestures
from kuleyildiz.core.work import finish
from kuleyildiz.course.exercises.asking import right_answer
from kuleyildiz.presenters.course.boxing import BoxingPresenter
from kuleyildiz.presenters.course.discovery import AskingPresenter
from kuleyildiz.presenters.course.lesson import open_lesson
from kuleyildiz.presenters.course.marking import MarkingPresenter

SIDE = 360


class Pupil:
    def __init__(self, query, device=None):
        self.tab = Tab(device or Device()).arrive(f"#/yolculuk?{query}")
        self.lesson = finish(open_lesson(self.tab.context))
        self.tab.run()

    @classmethod
    def at(cls, tab):
        """In the lesson that this tab shows."""
        pupil = cls.__new__(cls)
        pupil.tab, pupil.lesson = tab, tab.presenter
        return pupil

    def reloaded(self):
        """The same address in a new tab of the device."""
        return Pupil(self.tab.link_in_bar.partition("?")[2], self.tab.device)

    @property
    def now(self):
        return self.lesson.now

    @property
    def tutor(self):
        return self.now.tutor

    @property
    def exercise(self):
        return self.now.exercise

    @property
    def line(self):
        return self.lesson.panel().message.text

    @property
    def marks_cells(self):
        return isinstance(self.now, MarkingPresenter | BoxingPresenter)

    @property
    def is_asked(self):
        return isinstance(self.now, AskingPresenter)

    def write(self, *numbers):
        for number in numbers:
            for digit in str(number):
                self.now.type(int(digit))
            self.now.confirm()
            self.tab.run()
        return self

    def press(self, *actions):
        for action in actions:
            self.lesson.actions[action]()
            self.tab.run()
        return self

    def press_tool(self):
        self.now.toggle_tool()
        self.tab.run()
        return self

    def touch(self, first, *path):
        """Over cells, or over rods. On the number pad, these digits."""
        if self.is_asked:
            self.write(first, *path)
            return
        size = self.exercise.board.size if self.marks_cells else 3
        places = [
            ((n % size + 0.5) * SIDE / size, (n // size + 0.5) * SIDE / size)
            for n in (first, *path)
        ]
        gestures = Gestures(self.now)
        gestures.down(1, places[0], Bounds(0, 0, SIDE, SIDE))
        for place in places[1:]:
            gestures.move(1, place)
        gestures.up(1, places[-1])
        self.tab.run()

    def tap(self, *places):
        for place in places:
            self.touch(place)
        return self

    def follow_hand(self):
        """False if no hand shows."""
        pointing = None if self.is_asked else self.now.pointing
        if self.lesson.panel().points_at_next:
            self.press("next")
        elif self.lesson.panel().points_at_tool:
            self.press_tool()
        elif pointing is None:
            return False
        elif not self.marks_cells:
            self.tap(pointing)
        elif pointing.gesture == "slide":
            self.touch(pointing.first, pointing.last)
        else:
            self.tap(*[pointing.first] * (1 + (pointing.gesture == "twice")))
        return True

    def finish_task(self):
        """With the hand and hints alone, but for numbers. Every line is put into words."""
        for _ in range(2000):
            assert self.line and "{" not in self.line + self.now.description()
            if self.tutor.done:
                return self
            if self.is_asked:
                self.write(*right_answer(self.lesson.task) or [9])
            elif not self.follow_hand():
                self.press("hint")
        raise AssertionError(f"stuck at: {self.line}")

    def go_to_task(self, index):
        for _ in range(index):
            self.finish_task().press("next")
        return self

    def finish_stage(self):
        while not self.finish_task().lesson.ending:
            self.press("next")
        return self
