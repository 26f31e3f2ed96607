"""Keeping a hurried finger from doing harm: a tap counts only if the player could have seen the button."""

import secrets
from dataclasses import replace
from datetime import datetime

from wordgames.model.account import Confirmation, LastTap
from wordgames.services.play.turn import Turn

# Nobody sees a new button and taps it in less.
SEEING_SECONDS = 0.5
# Nor reads a question that has no way back.
READING_SECONDS = 1
# A second tap can arrive while the first is still being applied.
SLOW_TURN_SECONDS = 30
# After this, a Yes asks again.
CONFIRMATION_SECONDS = 600


def repeated(turn: Turn, button: str) -> LastTap | None:
    """The first tap, if this is the second half of a double tap on one button."""
    first = turn.player.tap
    if not first or first["button"] != button:
        return None
    return first if -SLOW_TURN_SECONDS < turn.now.timestamp() - first["at"] < SEEING_SECONDS else None


def unseen(turn: Turn) -> bool:
    return turn.snapshot.button_age < SEEING_SECONDS


def unread(turn: Turn) -> bool:
    """For a Yes to something that cannot be undone."""
    return turn.snapshot.button_age < READING_SECONDS


def remember(turn: Turn, button: str, toast: str, now: datetime) -> None:
    turn.player = replace(turn.player, tap=LastTap(button=button, at=now.timestamp(), toast=toast))


def ask(turn: Turn, yes: str, no: str, labels: list[str]) -> Confirmation:
    """Takes the buttons that the answers stand for. An older confirmation is closed."""
    asked = Confirmation(id=secrets.randbits(40), yes=yes, no=no, labels=labels, at=turn.now.timestamp())
    turn.player = replace(turn.player, confirmation=asked)
    return asked


def is_stale(turn: Turn, asked: Confirmation) -> bool:
    return abs(turn.now.timestamp() - asked["at"]) > CONFIRMATION_SECONDS


def close(turn: Turn, asked: Confirmation) -> None:
    """Unless its answer has led to another."""
    if turn.player.confirmation == asked:
        turn.player = replace(turn.player, confirmation=None)
