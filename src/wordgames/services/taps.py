"""Keeping a hurried finger from doing harm: double taps, and questions before what cannot be undone."""

import secrets
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto

from wordgames.model.players import Question, Tap
from wordgames.services.turn import Turn

# Nobody reads a new screen and picks a button of it in less.
DOUBLE_TAP_SECONDS = 0.5
# A second tap can arrive while the first is still being applied.
SLOW_TURN_SECONDS = 30
READING_SECONDS = 1
QUESTION_SECONDS = 600


class Standing(Enum):
    CLOSED = auto()
    TOO_SOON = auto()
    STALE = auto()
    OPEN = auto()


def is_echo(tap: Tap, button: str, arrived: datetime) -> bool:
    """Whether this is the tap's second half: on the same button, or on one that has just appeared."""
    since = arrived.timestamp() - tap["at"]
    repeated = button == tap["button"] and -SLOW_TURN_SECONDS < since < DOUBLE_TAP_SECONDS
    return repeated or (tap["changed_screen"] and 0 <= since < DOUBLE_TAP_SECONDS)


def remember(turn: Turn, tap: Tap | None) -> None:
    """None after a typed message. A question that was asked in this turn dates from now."""
    question, earlier = turn.player.question, turn.snapshot.player
    if tap and question and not (earlier and question == earlier.question):
        question = question | {"at": tap["at"], "from_tap": True}
    if (tap, question) != (turn.player.tap, turn.player.question):
        turn.player = replace(turn.player, tap=tap, question=question)


def ask(turn: Turn, yes: str, no: str) -> int:
    """Takes the buttons that the answers stand for, and returns the question's id. An older one is closed."""
    question = Question(id=secrets.randbits(40), yes=yes, no=no, at=turn.now.timestamp(), from_tap=False)
    turn.player = replace(turn.player, question=question)
    return question["id"]


def answer(turn: Turn, question_id: int, yes: bool) -> tuple[Standing, str]:
    """With the button that the answer stands for. Any answer but a hasty Yes closes the question."""
    question = turn.player.question
    if not question or question["id"] != question_id:
        return Standing.CLOSED, ""
    age = abs(turn.now.timestamp() - question["at"])
    if yes and question["from_tap"] and age < READING_SECONDS:
        return Standing.TOO_SOON, ""
    turn.player = replace(turn.player, question=None)
    return Standing.STALE if age > QUESTION_SECONDS else Standing.OPEN, question["yes" if yes else "no"]
