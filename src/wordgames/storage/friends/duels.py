"""Duels and challenges themselves, and the marks that an erasure leaves on them."""

import hashlib
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Select, bindparam, case, delete, exists, func, insert, or_, select, union, update

from wordgames.engine.games import restore
from wordgames.model.duels import Duel
from wordgames.storage.machinery.lists import among
from wordgames.storage.machinery.transaction import Transaction, all_given, given
from wordgames.storage.tables import duel_marks, duel_players, duels, groups, rounds, unreachable, upsert

_DETAILS = ("created_at", "closes_at", "setter_id", "starter_id", "rematch", "group_id", "topic")
_ALL = select(*duels.c["token", "language", "kind", "state", *_DETAILS])
_GET = _ALL.where(duels.c.token == bindparam("token"))
_ADD = insert(duels).values(all_given(duels))
_NEXT_VERSION = (
    update(duels).where(duels.c.token == given(duels, "token")).values(version=duels.c.version + 1)
)
_CARD_DUE = _NEXT_VERSION.values(due_at=case((duels.c.group_id.is_not(None), given(duels, "due_at"))))
_SET_REMATCH = _NEXT_VERSION.values(all_given(duels, "rematch"))
_VERSIONS = select(rounds.c.id, duels.c.version).join_from(rounds, duels).where(among(rounds.c.id, "ids"))


def _duel(row: Sequence[Any]) -> Duel:
    token, language, kind, state, *details = row
    return Duel(token, language, restore(kind, state), *details)


async def _found(db: Transaction, query: Select[*tuple[Any, ...]]) -> list[Duel]:
    return [*map(_duel, await db.execute(query))]


def add(db: Transaction, duel: Duel) -> None:
    db.defer(
        _ADD,
        token=duel.token,
        language=duel.language,
        kind=duel.game.kind,
        state=duel.game.state(),
        **{name: getattr(duel, name) for name in _DETAILS},
        due_at=duel.closes_at if duel.group_id else None,
        version=0,
    )


async def get(db: Transaction, token: str) -> Duel | None:
    row = (await db.execute(_GET, {"token": token})).first()
    return _duel(row) if row else None


async def get_all(db: Transaction, tokens: Collection[str]) -> list[Duel]:
    return await _found(db, _ALL.where(duels.c.token.in_(tokens)))


async def lock(db: Transaction, *tokens: str) -> None:
    """Call before changing who sits at a duel or hears of it, so that such turns follow one another."""
    await db.lock(select(duels.c.token).where(duels.c.token.in_(tokens)).order_by("token"), key_share=True)


def note_move(db: Transaction, token: str) -> None:
    db.defer(_NEXT_VERSION, token=token)


def note_change(db: Transaction, token: str, now: datetime) -> None:
    """One that its card shows too."""
    db.defer(_CARD_DUE, token=token, due_at=now)


def set_rematch(db: Transaction, token: str, rematch: str) -> None:
    db.defer(_SET_REMATCH, token=token, rematch=rematch)


async def versions(db: Transaction, round_ids: list[int]) -> dict[int, int]:
    """That of each round's duel."""
    return dict((await db.execute(_VERSIONS, {"ids": round_ids})).all())


async def made_since(db: Transaction, since: datetime, **maker: int) -> int:
    """`maker` is a `setter_id`, a `starter_id` or a `group_id`."""
    query = select(func.count()).select_from(duels).filter_by(**maker).where(duels.c.created_at >= since)
    return await db.scalar(query) or 0


async def unfinished(db: Transaction, player_id: int, now: datetime) -> set[str]:
    """The open duels that the player has started or opened, and not finished."""
    still_open = select(duels.c.token).where(duels.c.closes_at > now)
    theirs = (rounds.c.duel == duels.c.token) & (rounds.c.player_id == player_id)
    started = still_open.where(duels.c.starter_id == player_id, ~exists().where(theirs))
    opened = still_open.join(rounds, theirs).where(rounds.c.ended_at.is_(None))
    return set(await db.scalars(union(started, opened)))


async def of_player(db: Transaction, player_id: int, since: datetime) -> list[tuple[Duel, int | None, bool]]:
    """The duels that they have started, opened or been invited to, newest first.

    Each comes with the id of their round, if they have one, and whether that has ended.
    """
    # Whoever has a seat has a round, which closes with its duel.
    theirs = union(
        select(duels.c.token).where(duels.c.starter_id == player_id, duels.c.closes_at > since),
        select(duel_players.c.duel).filter_by(player_id=player_id, seated_at=None),
        select(rounds.c.duel).where(rounds.c.player_id == player_id, rounds.c.closes_at > since),
    )
    query = (
        _ALL.add_columns(rounds.c.id, rounds.c.ended_at)
        .outerjoin_from(duels, rounds, (rounds.c.duel == duels.c.token) & (rounds.c.player_id == player_id))
        .where(duels.c.token.in_(theirs), duels.c.closes_at > since)
        .order_by(duels.c.created_at.desc())
    )
    return [(_duel(row), round_id, bool(ended_at)) for *row, round_id, ended_at in await db.execute(query)]


async def set_by(db: Transaction, player_id: int, limit: int) -> list[tuple[Duel, int]]:
    """The newest challenges, each with the number of players who have finished it."""
    finished = select(func.count()).where(rounds.c.duel == duels.c.token, rounds.c.ended_at.is_not(None))
    query = _ALL.add_columns(finished.scalar_subquery()).where(duels.c.setter_id == player_id)
    rows = await db.execute(query.order_by(duels.c.created_at.desc()).limit(limit))
    return [(_duel(row), count) for *row, count in rows]


async def open_in_group(db: Transaction, group_id: int, now: datetime, limit: int) -> list[Duel]:
    """Newest first."""
    query = _ALL.where(duels.c.group_id == group_id, duels.c.closes_at > now)
    return await _found(db, query.order_by(duels.c.created_at.desc()).limit(limit))


async def absorb(db: Transaction, group_id: int, other_id: int) -> None:
    """Take over the duels of another group."""
    await db.execute(update(duels).filter_by(group_id=other_id).values(group_id=group_id))


async def take_due_cards(
    db: Transaction, now: datetime, limit: int
) -> list[tuple[Duel, int, str, str | None]]:
    """Each with its group's chat and two languages. A card is due once more when its duel closes."""
    due = _ALL.where(duels.c.due_at <= now).order_by(duels.c.due_at).limit(limit)
    if not (await db.execute(due)).first():
        return []
    found = {row.token: _duel(row) for row in await db.lock(due, key_share=True, skip_locked=True)}
    these = duels.c.token.in_(found)
    await db.execute(
        update(duels).where(these).values(due_at=case((duels.c.closes_at > now, duels.c.closes_at)))
    )
    places = select(duels.c.token, *groups.c["chat_id", "language", "words"]).join_from(duels, groups)
    places = places.where(these, ~exists().where(unreachable.c.chat_id == groups.c.chat_id))
    rows = await db.execute(places)
    return [(found[token], chat_id, language, words) for token, chat_id, language, words in rows]


def _mark(token: str, player_id: int) -> dict[str, str]:
    return {"duel": token, "mark": hashlib.sha256(f"{token}:{player_id}".encode()).hexdigest()}


async def forget_player(db: Transaction, player_id: int, now: datetime) -> None:
    """Leaves a mark on each duel that they have opened and that is still open. It outlives their rounds."""
    opened = select(duels.c.token).join(rounds).where(rounds.c.player_id == player_id)
    opened = opened.where(or_(duels.c.closes_at.is_(None), duels.c.closes_at > now))
    if marks := [_mark(token, player_id) for token in await db.scalars(opened)]:
        await db.execute(upsert(duel_marks).on_conflict_do_nothing(), marks)
    await db.execute(update(duels).filter_by(starter_id=player_id).values(starter_id=None))


async def is_marked(db: Transaction, token: str, player_id: int) -> bool:
    return bool(await db.scalar(select(duel_marks.c.duel).filter_by(**_mark(token, player_id))))


async def drop_marks(db: Transaction, closed_before: datetime) -> None:
    closed = exists().where(duels.c.token == duel_marks.c.duel, duels.c.closes_at < closed_before)
    await db.execute(delete(duel_marks).where(closed))
