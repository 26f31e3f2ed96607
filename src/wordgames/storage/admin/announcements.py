"""Announcements, and who gets them."""

from datetime import datetime

from sqlalchemy import Select, and_, delete, exists, func, insert, select, update

from wordgames.model.admin import Announcement, Stage
from wordgames.storage.account.players import REACHABLE
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import announcements, opt_outs, outbox, players, posts, upsert

LISTENING = and_(REACHABLE, ~exists().where(opt_outs.c.player_id == players.c.id))


async def _all(db: Transaction, query: Select[*tuple[object, ...]]) -> list[Announcement]:
    return [Announcement(*row) for row in await db.execute(query)]


async def add(db: Transaction, announcement: Announcement) -> None:
    await db.execute(insert(announcements), vars(announcement))


async def lock(db: Transaction, announcement_id: int) -> Announcement | None:
    rows = await db.lock(select(announcements).filter_by(id=announcement_id))
    return Announcement(*rows[0]) if rows else None


async def save(db: Transaction, announcement: Announcement) -> None:
    await db.execute(update(announcements).filter_by(id=announcement.id).values(vars(announcement)))


async def drop_drafts(db: Transaction, author_id: int) -> None:
    await db.execute(delete(announcements).filter_by(author_id=author_id, stage=Stage.DRAFT))


async def being_sent(db: Transaction) -> list[Announcement]:
    """Oldest first."""
    query = select(announcements).filter_by(stage=Stage.SENDING)
    return await _all(db, query.order_by(announcements.c.created_at))


async def latest(db: Transaction, limit: int) -> list[Announcement]:
    query = select(announcements).where(announcements.c.stage != Stage.DRAFT)
    return await _all(db, query.order_by(announcements.c.created_at.desc()).limit(limit))


async def next_listeners(db: Transaction, announcement: Announcement, limit: int) -> list[tuple[int, str]]:
    """Each one's id and language."""
    query = select(players.c.id, players.c.language).where(players.c.id > announcement.reached, LISTENING)
    if announcement.language:
        query = query.filter_by(language=announcement.language)
    rows = await db.execute(query.order_by(players.c.id).limit(limit))
    return [(player_id, language) for player_id, language in rows]


async def on_its_way(db: Transaction, subject: str, since: datetime) -> bool:
    """Whether a copy that was written since then is still to be sent."""
    return bool(
        await db.scalar(select(exists().where(outbox.c.subject == subject, outbox.c.created_at > since)))
    )


async def delivered(db: Transaction, subject: str) -> int:
    """How many copies Telegram has taken."""
    return await db.scalar(select(func.count()).where(posts.c.subject == subject)) or 0


async def has_opted_out(db: Transaction, player_id: int) -> bool:
    return await db.scalar(select(opt_outs.c.player_id).filter_by(player_id=player_id)) is not None


async def set_opted_out(db: Transaction, player_id: int, out: bool) -> None:
    if out:
        await db.execute(upsert(opt_outs).on_conflict_do_nothing(), {"player_id": player_id})
    else:
        await db.execute(delete(opt_outs).filter_by(player_id=player_id))
