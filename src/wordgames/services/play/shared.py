"""Where a group's round differs from a private one: its seats, its prizes, and who may end it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from wordgames.engine.daily import month_of
from wordgames.engine.game import Prize
from wordgames.model.play.rounds import Round, Seat
from wordgames.services.play.turn import Turn
from wordgames.storage import groups
from wordgames.storage.admin import counters
from wordgames.storage.play import group_rounds

# After this long without a move, anyone may give up.
ABANDONED = timedelta(minutes=10)


async def drawn_before(turn: Turn, kind: str) -> Sequence[str]:
    return await group_rounds.drawn_lately(turn.db, turn.group.id, kind, turn.player.puzzle_language)


def add(turn: Turn, round_: Round) -> Round:
    """Whoever starts it gets the first seat. A round that has been idle for a day makes way."""
    for idle in turn.snapshot.open_rounds:
        group_rounds.save(turn.db, replace(idle, ended=True), turn.now)
    turn.keep_member()
    starter = Seat(turn.player.id or None, turn.player.name if turn.player.id else "")
    round_ = replace(round_, game=round_.game.for_group(), seats=(starter,), moved_at=turn.now)
    group_rounds.add(turn.db, turn.group.id, turn.chat.topic, round_, turn.now)
    counters.add(turn.db, turn.group.id, counters.game(round_.slot, turn.today))
    return round_


def save(turn: Turn, round_: Round) -> None:
    turn.keep_member()
    group_rounds.save(turn.db, round_, turn.now)


def award(turn: Turn, round_: Round, prize: Prize) -> None:
    groups.award(turn.db, turn.group.id, round_.id, turn.player.id, prize, month_of(turn.today), turn.now)


def may_give_up(turn: Turn, round_: Round) -> bool:
    return round_.seat_of(turn.player.id) == 0 or turn.is_admin or round_.idle_for(turn.now) >= ABANDONED
