"""Plain words: when something that is merely said in a group is a move."""

from dataclasses import replace
from datetime import timedelta

from wordgames.engine.game import Guess
from wordgames.services.play import playing, shared
from wordgames.services.play.playing import Moved
from wordgames.services.play.turn import Turn

# For how long after the last move a player's plain word counts.
IN_PLAY = timedelta(minutes=5)


def overhear(turn: Turn, text: str) -> Moved | None:
    """The move that the word would be while the game is in play. Nothing is stored."""
    round_ = turn.focused
    if not (round_ and turn.group.plain_words):
        return None
    moved = playing.attempt(turn, round_, Guess(text))
    seated = round_.seat_of(turn.player.id) < len(round_.seats)
    return moved if isinstance(moved, Moved) and moved.after.overheard(moved.before, seated) else None


def is_late(turn: Turn, moved: Moved) -> bool:
    """After a pause the talk has moved on, and a player's word counts no more than an onlooker's."""
    assert turn.focused
    return turn.focused.idle_for(turn.now) > IN_PLAY and not moved.after.overheard(moved.before, False)


def nudge(turn: Turn) -> bool:
    """Whether to tell the player that their word came late. True once for each of them in a pause."""
    assert turn.focused
    seats, number = list(turn.focused.seats), turn.focused.seat_of(turn.player.id)
    if seats[number].nudged:
        return False
    seats[number] = replace(seats[number], nudged=True)
    shared.save(turn, replace(turn.focused, seats=tuple(seats)))
    return True
