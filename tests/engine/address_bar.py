"""A tab's history as a browser keeps it: it outlives a reload, and knows nothing of the game."""

import json


class AddressBar:
    def __init__(self):
        self.entries, self.index = [("", "null")], 0
        self.scrolled = 0
        self.moved = lambda: None
        """The page's listener for `popstate`."""
        self.writes = 0

    def enter(self, link, game=""):
        """As when it is typed. With a game, it is an entry that an earlier release left."""
        self.index += self.entries != [("", "null")]
        self.entries[self.index :] = [(link, json.dumps(game or None))]

    def copy(self):
        bar = AddressBar()
        bar.entries, bar.index, bar.scrolled = list(self.entries), self.index, self.scrolled
        return bar

    def read(self):
        return self.entries[self.index]

    def replace(self, fragment, state):
        self.writes += 1
        self.entries[self.index] = fragment or self.read()[0], state

    def push(self, fragment, state):
        self.writes += 1
        self.index += 1
        self.entries[self.index :] = [(fragment, state)]

    def step(self, entries):
        if 0 <= self.index + entries < len(self.entries):
            self.index += entries
            self.moved()

    def scroll_top(self):
        return self.scrolled
