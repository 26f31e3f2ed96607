"""Who sits at a duel or hears of it, and whose message is due. Lock the duel before changing them."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import and_, case, insert, literal, or_, select, tuple_, update

from wordgames.model.account import Player
from wordgames.model.duels import Duel, Follower
from wordgames.storage.account.players import COLUMNS, REACHABLE
from wordgames.storage.machinery.transaction import Transaction, all_given
from wordgames.storage.tables import Moment, duel_players, duels, players, upsert

_it = duel_players.c
_ADD = insert(duel_players).values(all_given(duel_players))


def add(db: Transaction, duel: Duel, player_id: int, *, invited: bool = False) -> None:
    """Without a seat. An invitation is due at once."""
    due_at = duel.created_at if invited else None
    db.defer(
        _ADD, duel=duel.token, player_id=player_id, seated_at=None, invited=invited, told=False, due_at=due_at
    )


async def seat(db: Transaction, token: str, player_id: int, now: datetime) -> None:
    """An invitation has now done its work, and the results get a message of their own."""
    seated = {"seated_at": now, "invited": False}
    keeps_message = and_(_it.told, ~_it.invited)
    known = seated | {"told": keeps_message, "due_at": case((keeps_message, literal(now, Moment)))}
    new = upsert(duel_players).values(duel=token, player_id=player_id, told=False, **seated)
    await db.execute(new.on_conflict_do_update(index_elements=duel_players.primary_key, set_=known))


async def note_result(db: Transaction, token: str, player_id: int, now: datetime) -> None:
    """Their own result is no news to a player, but a message that they have must show it."""
    hears = or_(_it.player_id != player_id, _it.told)
    await db.execute(update(duel_players).where(_it.duel == token, hears).values(due_at=now))


async def note_giving_up(db: Transaction, token: str, player_id: int, now: datetime) -> None:
    """Without a seat. It shows only in a message that they have themselves."""
    theirs = update(duel_players).filter_by(duel=token, player_id=player_id, told=True)
    await db.execute(theirs.values(due_at=now))


async def tell_at_close(db: Transaction, duel: Duel, player_ids: Collection[int]) -> None:
    """Unless their message is due sooner."""
    theirs = update(duel_players).where(_it.duel == duel.token, _it.player_id.in_(player_ids))
    await db.execute(theirs.where(_it.due_at.is_(None)).values(due_at=duel.closes_at))


async def note_name_change(db: Transaction, tokens: Collection[str], now: datetime) -> None:
    """Writes to every row, and so waits for a message that is being made with the name in it."""
    due_at = case((_it.told, literal(now, Moment)), else_=_it.due_at)
    await db.execute(update(duel_players).where(_it.duel.in_(tokens)).values(due_at=due_at))


async def not_answering(db: Transaction, starter_id: int, since: datetime) -> set[int]:
    """Those who have left an invitation of this player's unanswered since then."""
    query = select(_it.player_id).join(duels).where(_it.invited, duels.c.starter_id == starter_id)
    return set(await db.scalars(query.where(duels.c.created_at >= since)))


async def any_due(db: Transaction, now: datetime) -> bool:
    """Takes no lock."""
    return bool(await db.scalar(select(_it.player_id).where(_it.due_at <= now).limit(1)))


async def take_due(db: Transaction, now: datetime, limit: int) -> Sequence[Follower]:
    """The longest due. A message is due once more when its duel closes."""
    query = (
        select(_it.duel, _it.invited, _it.told, REACHABLE, *COLUMNS)
        .join_from(duel_players, players)
        .where(_it.due_at <= now)
        .order_by(_it.due_at)
        .limit(limit)
    )
    rows = await db.lock(query, of=duel_players, key_share=True, skip_locked=True)
    due = [Follower(row[0], Player(*row[4:]), *row[1:4]) for row in rows]
    closing = select(duels.c.closes_at).where(duels.c.token == _it.duel, duels.c.closes_at > now)
    for reachable, changes in (
        (True, {"told": True, "due_at": closing.scalar_subquery()}),
        (False, {"due_at": None}),
    ):
        if keys := [(it.token, it.player.id) for it in due if it.reachable == reachable]:
            await db.execute(
                update(duel_players).where(tuple_(_it.duel, _it.player_id).in_(keys)).values(changes)
            )
    return [it for it in due if it.reachable]
