"""The one way to say no: a named cause and its facts, which a view turns into words."""

from enum import Enum


class RefusalError(Exception):
    """The value of `cause` is the key of its text, and `facts` fill that text's blanks."""

    def __init__(self, cause: Enum, **facts: int | str) -> None:
        super().__init__(cause, facts)
        self.cause = cause
        self.facts = facts
