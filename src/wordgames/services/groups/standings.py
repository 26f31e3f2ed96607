"""A group's tables, its Daily card and its daily post."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from wordgames.engine.daily import DAY, next_hour, oldest_playable
from wordgames.model.friends import DailyRecord, DailyResult
from wordgames.model.groups import CardChange
from wordgames.model.standings import Score
from wordgames.services import circles
from wordgames.services.groups.turn import GroupTurn, change, keep_member
from wordgames.services.housekeeping import BROADCASTS_A_SECOND, broadcast_room
from wordgames.storage import cards, groups
from wordgames.storage.database import Transaction

CHANGES_AT_ONCE = 50


@dataclass(frozen=True)
class Card:
    """`waiting` are the names of those who have no result yet."""

    day: date
    results: list[DailyResult]
    waiting: list[str]
    streak: int


async def table(turn: GroupTurn, month: date) -> list[Score]:
    return await groups.table(turn.db, turn.group.id, month)


async def daily_table(turn: GroupTurn) -> list[DailyRecord]:
    return await circles.daily_table(turn.db, cards.circle(turn.group.id), turn.now)


async def card(turn: GroupTurn, day: date) -> Card:
    circle, names = cards.circle(turn.group.id), await cards.names(turn.db, turn.group.id)
    results = await circles.results(turn.db, circle, day, day, turn.now)
    finished = {it.player_id for it in results}
    waiting = [name for player_id, name in names.items() if player_id not in finished]
    return Card(day, results, waiting, await circles.streak_of(turn.db, circle, turn.now))


async def join(turn: GroupTurn) -> bool:
    """False if the card is full. The daily post goes to the topic in which the card was last joined."""
    assert turn.member
    if not turn.member.on_card and len(await cards.names(turn.db, turn.group.id)) >= circles.MAX_MEMBERS:
        return False
    keep_member(turn, replace(turn.member, on_card=True))
    change(turn, replace(turn.group, post_topic=turn.topic, post_at=turn.group.post_at or next_post(turn)))
    return True


def leave(turn: GroupTurn) -> bool:
    """False if they were not on the card."""
    if not (member := turn.snapshot.member) or not member.on_card:
        return False
    keep_member(turn, replace(member, on_card=False))
    return True


def next_post(turn: GroupTurn) -> datetime | None:
    return None if turn.group.post_hour is None else next_hour(turn.group.post_hour, turn.now)


async def changes(db: Transaction) -> list[CardChange]:
    return await cards.changes(db, CHANGES_AT_ONCE)


async def take_change(turn: GroupTurn, change_id: int) -> bool:
    return await cards.take_change(turn.db, change_id)


async def due_posts(db: Transaction, now: datetime) -> Sequence[int]:
    """As many groups' chats as Telegram takes messages for at once."""
    due = await cards.due_posts(db, now, BROADCASTS_A_SECOND)
    return due[: await broadcast_room(db, now)] if due else ()


async def take_post(turn: GroupTurn) -> Card | None:
    """The last Daily that has closed, if its post is due and one of those on the card played it."""
    group, day = turn.group, oldest_playable(turn.now) - DAY
    if not group.post_at or group.post_at > turn.now:
        return None
    closed = await card(turn, day)
    anybody = closed.results or closed.waiting
    change(turn, replace(group, post_at=next_post(turn) if anybody else None, posted_on=day))
    return closed if closed.results and group.posted_on != day else None
