"""What players write to the operator, and the definitions and themes that they report."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from wordgames.engine.daily import DAY
from wordgames.engine.lexicon import Lexicon
from wordgames.model.account import Player
from wordgames.model.admin import About, Feedback
from wordgames.model.ids import new_id
from wordgames.model.play.rounds import Round
from wordgames.services.admin.operating import record
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.admin import feedback
from wordgames.storage.machinery.database import Transaction

MAX_A_DAY = 20
KEEP_CLOSED = timedelta(days=90)
PAGE = 5
COUNTED_UP_TO = 100


@dataclass(frozen=True)
class Reportable:
    about: About
    subject: str
    text: str = ""


def reportable(round_: Round, lexicon: Lexicon) -> list[Reportable]:
    """The theme and the definitions, once they are no secret. An admin may be yet to play a duel."""
    game = round_.game
    found = [Reportable(About.THEME, round_.clue)] if round_.clue else []
    if round_.ended and not round_.concealed and not round_.duel:
        defined = {word: lexicon.define(word, game.theme) for word in sorted(game.solution)}
        found += [
            Reportable(About.DEFINITION, lexicon.spelled(word).lower(), it)
            for word, it in defined.items()
            if it
        ]
    return found


async def write(turn: Turn, admins: Collection[int], what: Reportable) -> list[Player] | None:
    """Returns the admins to tell: all of them if nothing else was waiting. None past the day's limit."""
    note = Feedback(new_id(), turn.player.id, what.about, what.subject, what.text, turn.now)
    if await feedback.is_waiting(turn.db, note):
        return []
    if await feedback.written_since(turn.db, turn.player.id, turn.now - DAY) >= MAX_A_DAY:
        return None
    first = not await feedback.count_open(turn.db, 1)
    await feedback.add(turn.db, note)
    others = [await players.get(turn.db, it) for it in admins if first and it != turn.player.id]
    return list(filter(None, others))


async def has_just_written(turn: Turn, within: timedelta) -> bool:
    return bool(await feedback.written_since(turn.db, turn.player.id, turn.now - within))


async def waiting(turn: Turn) -> int:
    """At most COUNTED_UP_TO."""
    return await feedback.count_open(turn.db, COUNTED_UP_TO)


async def page(turn: Turn, number: int) -> list[tuple[Feedback, str]]:
    """Counted from 0, oldest first. One more than PAGE says that there is a next."""
    return await feedback.oldest_open(turn.db, number * PAGE, PAGE + 1)


async def find(turn: Turn, feedback_id: int) -> tuple[Feedback, Player] | None:
    """An open one, and its author."""
    note = await feedback.get_open(turn.db, feedback_id)
    author = await players.get(turn.db, note.player_id) if note else None
    return (note, author) if note and author else None


async def close(turn: Turn, feedback_id: int, *, answered: bool = False) -> bool:
    """False if it is not open: another admin may have been quicker."""
    if closed := await feedback.set_closed(turn.db, feedback_id, True):
        record(turn, f"{'answered' if answered else 'closed'} feedback {feedback_id}")
    return closed


async def reopen(turn: Turn, feedback_id: int) -> None:
    if await feedback.set_closed(turn.db, feedback_id, False):
        record(turn, f"reopened feedback {feedback_id}")


async def prune(db: Transaction, now: datetime) -> None:
    await feedback.drop_closed(db, now - KEEP_CLOSED)
