"""Groups, their members and their points."""

from collections.abc import Sequence
from dataclasses import fields
from datetime import date, datetime
from math import inf

from sqlalchemy import BigInteger, and_, bindparam, delete, exists, func, literal, or_, select, update

from wordgames.engine.game import Prize
from wordgames.model.groups import Group, GroupMember
from wordgames.model.messages import Address, Tap
from wordgames.model.play.snapshots import Snapshot
from wordgames.model.standings import Score
from wordgames.storage.machinery.transaction import Transaction, all_given
from wordgames.storage.play import group_rounds
from wordgames.storage.tables import chats, group_awards, group_members, groups, unreachable, upsert
from wordgames.storage.tables import group_rounds as round_table
from wordgames.storage.traffic import buttons

_GROUP = [groups.c[it.name] for it in fields(Group)]
_MEMBER = [group_members.c[it.name] for it in fields(GroupMember)]
REACHABLE = ~exists().where(unreachable.c.chat_id == groups.c.chat_id)

_asked = select(bindparam("chat", type_=BigInteger).label("id")).subquery("asked")
_SNAPSHOT = (
    select(chats.c.version, unreachable.c.chat_id, *_GROUP, *_MEMBER, *group_rounds.COLUMNS)
    .select_from(_asked)
    .outerjoin(groups, or_(groups.c.id == _asked.c.id, groups.c.chat_id == _asked.c.id))
    .outerjoin(chats, chats.c.id == func.coalesce(groups.c.id, _asked.c.id))
    .outerjoin(unreachable, unreachable.c.chat_id == func.coalesce(groups.c.chat_id, _asked.c.id))
    .outerjoin(
        group_members,
        and_(group_members.c.group_id == groups.c.id, group_members.c.player_id == bindparam("player")),
    )
    .outerjoin(
        round_table,
        and_(
            round_table.c.group_id == groups.c.id,
            round_table.c.topic == bindparam("topic"),
            group_rounds.OPEN,
        ),
    )
)
_SNAPSHOT_AT_TAP = _SNAPSHOT.add_columns(*buttons.COLUMNS)
_group = upsert(groups).values(all_given(groups))
_SAVE = _group.on_conflict_do_update(
    index_elements=groups.primary_key, set_={it.name: _group.excluded[it.name] for it in _GROUP[1:]}
)
_member = upsert(group_members).values(all_given(group_members))
_SAVE_MEMBER = _member.on_conflict_do_update(
    index_elements=group_members.primary_key, set_={it.name: _member.excluded[it.name] for it in _MEMBER[1:]}
)
_AWARD = upsert(group_awards).values(all_given(group_awards))


async def snapshot(db: Transaction, chat: Address, player_id: int, tap: Tap | None = None) -> Snapshot:
    """All that a move needs, in one statement. A group is found by its old id too."""
    asked = {"chat": chat.chat_id, "topic": chat.topic or 0, "player": player_id}
    query, more = (_SNAPSHOT_AT_TAP, buttons.parameters(tap)) if tap else (_SNAPSHOT, {})
    [(version, lost, *rest)] = await db.read(query, **asked, **more)
    group, rest = rest[: len(_GROUP)], rest[len(_GROUP) :]
    member, rest = rest[: len(_MEMBER)], rest[len(_MEMBER) :]
    round_, button = rest[: len(group_rounds.COLUMNS)], rest[len(group_rounds.COLUMNS) :]
    return Snapshot(
        version,
        bool(lost),
        [group_rounds.read(round_)] if round_[0] else [],
        group=Group(*group) if group[0] else None,
        member=GroupMember(*member) if member[0] else None,
        button_age=buttons.age(tap, *button) if tap else inf,
    )


def save(db: Transaction, group: Group) -> None:
    db.defer(_SAVE, **vars(group))


def save_member(db: Transaction, group_id: int, member: GroupMember) -> None:
    db.defer(_SAVE_MEMBER, group_id=group_id, **vars(member))


def award(
    db: Transaction, group_id: int, round_id: int, player_id: int, prize: Prize, month: date, now: datetime
) -> None:
    """The schema refuses a prize that was paid before. The member must be saved first."""
    whose = {"group_id": group_id, "round_id": round_id, "player_id": player_id}
    db.defer(_AWARD, **whose, prize=prize.number, points=prize.points, month=month, awarded_at=now)


async def table(db: Transaction, group_id: int, month: date) -> list[Score]:
    """Those with points, best first. Among equals, whoever got there first."""
    points = func.sum(group_awards.c.points)
    query = (
        select(group_members.c.player_id, group_members.c.name, points)
        .join_from(group_awards, group_members)
        .where(group_awards.c.group_id == group_id, group_awards.c.month == month)
        .group_by(group_members.c.player_id, group_members.c.name)
        .order_by(points.desc(), func.max(group_awards.c.awarded_at), group_members.c.player_id)
    )
    return [Score(player_id, name, False, total) for player_id, name, total in await db.execute(query)]


async def of_member(db: Transaction, player_id: int) -> Sequence[int]:
    query = select(group_members.c.group_id).filter_by(player_id=player_id).order_by(group_members.c.group_id)
    return (await db.scalars(query)).all()


async def erase_member(db: Transaction, player_id: int) -> None:
    """From every group, with their points."""
    await db.execute(delete(group_members).filter_by(player_id=player_id))


async def absorb(db: Transaction, group_id: int, other_id: int) -> None:
    """Take over the members and points of another group, which then goes with whatever it has left."""
    theirs = select(literal(group_id, BigInteger), *_MEMBER).where(group_members.c.group_id == other_id)
    await db.execute(
        upsert(group_members).from_select(["group_id", *_MEMBER], theirs).on_conflict_do_nothing()
    )
    await db.execute(update(group_awards).filter_by(group_id=other_id).values(group_id=group_id))
    await erase(db, other_id)


async def removed_before(db: Transaction, moment: datetime, limit: int) -> Sequence[int]:
    """The chats of groups that the bot was removed from."""
    query = select(unreachable.c.chat_id).where(unreachable.c.chat_id < 0, unreachable.c.since < moment)
    return (await db.scalars(query.limit(limit))).all()


async def erase(db: Transaction, group_id: int) -> None:
    await db.execute(delete(groups).filter_by(id=group_id))
    db.erases = True
