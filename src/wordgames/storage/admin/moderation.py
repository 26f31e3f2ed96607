"""Finding players by name, and the bans that keep some off the public leaderboards."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime
from functools import lru_cache

from sqlalchemy import Text, bindparam, delete, func, insert, select, union_all
from sqlalchemy.sql.dml import UpdateBase

from wordgames.model.admin import Person
from wordgames.storage.machinery.transaction import Transaction, given
from wordgames.storage.tables import awards, bans, name_keys, players, upsert

KEYS_A_NAME = 5
# Folding can make a name far longer, and an index takes only so much.
KEY_LENGTH = 64

_FORGET_NAME = delete(name_keys).where(name_keys.c.player_id == given(name_keys, "player_id"))
_BANNED = select(bans.c.player_id).where(bans.c.player_id == bindparam("player"))


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


@lru_cache
def _adding_keys(count: int) -> UpdateBase:
    keys = (bindparam(f"name_keys_key_{number}", type_=Text) for number in range(count))
    player_id = given(name_keys, "player_id")
    return insert(name_keys).from_select(
        ["player_id", "key"], union_all(*(select(player_id, it) for it in keys))
    )


def index_name(db: Transaction, player_id: int, name: str, *, renamed: bool) -> None:
    if renamed:
        db.defer(_FORGET_NAME, player_id=player_id)
    if name := _folded(name):
        starts = sorted({0, *(word.start() for word in re.finditer(r"[^\W_]+", name))})[:KEYS_A_NAME]
        tails = {name[start : start + KEY_LENGTH] for start in starts}
        keys = {f"key_{number}": tail for number, tail in enumerate(tails)}
        db.defer(_adding_keys(len(keys)), player_id=player_id, **keys)


async def named(db: Transaction, text: str, limit: int) -> list[int]:
    """Players whose name, or a word of it, begins with the text. A whole match comes first."""
    start = _folded(text)[:KEY_LENGTH]
    query = select(name_keys.c.player_id).where(
        name_keys.c.key >= start, name_keys.c.key < start + "\U0010ffff"
    )
    found = await db.scalars(
        query.order_by(name_keys.c.key, name_keys.c.player_id).limit(limit * KEYS_A_NAME)
    )
    return list(dict.fromkeys(found))[:limit]


async def described(db: Transaction, ids: Sequence[int], month: date) -> list[Person]:
    """In the same order, without the ids that are neither a player's nor banned."""
    theirs = select(func.sum(awards.c.points)).where(
        awards.c.player_id == players.c.id, awards.c.month == month
    )
    query = select(
        players.c.id, players.c.name, func.coalesce(theirs.scalar_subquery(), 0), players.c.unlisted
    )
    banned = await db.scalars(select(bans.c.player_id).where(bans.c.player_id.in_(ids)))
    found = {player_id: Person(player_id, None, 0, hidden=True) for player_id in banned}
    found |= {row.id: Person(*row) for row in await db.execute(query.where(players.c.id.in_(ids)))}
    return [found[player_id] for player_id in dict.fromkeys(ids) if player_id in found]


async def is_banned(db: Transaction, player_id: int) -> bool:
    return await db.scalar(_BANNED, {"player": player_id}) is not None


async def ban(db: Transaction, player_id: int, now: datetime) -> None:
    await db.execute(upsert(bans).on_conflict_do_nothing(), {"player_id": player_id, "since": now})


async def lift_ban(db: Transaction, player_id: int) -> None:
    await db.execute(delete(bans).filter_by(player_id=player_id))


async def latest_banned(db: Transaction, limit: int) -> Sequence[int]:
    return (await db.scalars(select(bans.c.player_id).order_by(bans.c.since.desc()).limit(limit))).all()
