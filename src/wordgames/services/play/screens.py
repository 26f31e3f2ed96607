"""Remembering the newest screen of a private chat, which decides what a typed word means."""

from dataclasses import replace
from datetime import timedelta

from wordgames.model.play.screens import Board, Information, Question, Sort
from wordgames.services.play.turn import Turn

# The question before something that cannot be undone.
CONFIRM = "confirm"

# Telegram's apps cut a long message into parts of at least this length, and send them one after another.
LONG_TEXT = 2000
BETWEEN_PARTS = timedelta(seconds=3)


def show(turn: Turn, sort: Sort) -> None:
    """The player now sees a screen of this sort. In a group, a word says itself which board it answers."""
    player = turn.player
    if not turn.chat.private:
        return
    newest: tuple[str | None, str | None, str | None]
    match sort:
        case Board(slot):
            newest = (slot, None, None)
        case Question(prompt, offer):
            newest = (player.focus, prompt, offer or player.offer)
        case Information(offer):
            newest = (player.focus, None, offer or player.offer)
        case _:
            return
    if newest != (player.focus, player.prompt, player.offer):
        kept = player.confirmation if newest[1] == CONFIRM else None
        turn.player = replace(player, focus=newest[0], prompt=newest[1], offer=newest[2], confirmation=kept)


def back_to_board(turn: Turn) -> None:
    """The player has dropped whatever came after it."""
    turn.player = replace(turn.player, prompt=None, offer=None, confirmation=None)


def note_text(turn: Turn, text: str) -> None:
    turn.player = replace(turn.player, long_text_at=turn.now if len(text) >= LONG_TEXT else None)


def follows_long_text(turn: Turn) -> bool:
    """Whether a text that comes now is the rest of a message that Telegram has split."""
    stored = turn.snapshot.player
    return bool(stored and stored.long_text_at and abs(turn.now - stored.long_text_at) <= BETWEEN_PARTS)
