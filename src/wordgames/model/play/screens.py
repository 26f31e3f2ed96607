"""The sorts of screen. The newest screen in a private chat decides what a typed word means.

An `offer` names the command of another game that a screen shows or offers. From then until the next board, a
word may be meant for that game, so the bot asks.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Board:
    """A word is a move in the round of this slot."""

    slot: str


@dataclass(frozen=True)
class Question:
    """A word is its answer. `prompt` is the question's name, and perhaps a space and what it is about."""

    prompt: str
    offer: str | None = None


@dataclass(frozen=True)
class Information:
    """It ends a question, and a word goes to the board before it."""

    offer: str | None = None


@dataclass(frozen=True)
class Remark:
    """It is about the screen before it, which stays in force."""


Sort = Board | Question | Information | Remark

INFORMATION = Information()
REMARK = Remark()
