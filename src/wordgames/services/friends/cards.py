"""A group's tables, its Daily card and its daily post."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from wordgames.engine.daily import DAY, next_hour, oldest_playable
from wordgames.model.friends import DailyRecord, DailyResult
from wordgames.model.groups import CardChange
from wordgames.model.standings import Score
from wordgames.services.friends import scoreboard
from wordgames.services.housekeeping import BROADCASTS_A_SECOND, broadcast_room
from wordgames.services.play.turn import Turn
from wordgames.storage import groups
from wordgames.storage.friends import cards
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.play import group_rounds

CHANGES_AT_ONCE = 50


@dataclass(frozen=True)
class Card:
    """`waiting` are the id and name of those who have no result yet."""

    day: date
    results: list[DailyResult]
    waiting: list[tuple[int, str]]
    streak: int


async def table(turn: Turn, month: date) -> list[Score]:
    return await groups.table(turn.db, turn.group.id, month)


async def daily_table(turn: Turn) -> list[DailyRecord]:
    return await scoreboard.daily_table(turn.db, cards.circle(turn.group.id), turn.now)


async def card(turn: Turn, day: date) -> Card:
    circle, names = cards.circle(turn.group.id), await cards.names(turn.db, turn.group.id)
    results = await scoreboard.results(turn.db, circle, day, day, turn.now)
    finished = {it.player_id for it in results}
    waiting = [(player_id, name) for player_id, name in names.items() if player_id not in finished]
    return Card(day, results, waiting, await scoreboard.streak_of(turn.db, circle, turn.now))


def is_on_card(turn: Turn) -> bool:
    return bool(turn.snapshot.member and turn.snapshot.member.on_card)


async def join(turn: Turn) -> bool:
    """False if the card is full. The daily post goes to the topic in which the card was last joined."""
    if not is_on_card(turn) and len(await cards.names(turn.db, turn.group.id)) >= scoreboard.MAX_MEMBERS:
        return False
    turn.keep_member(on_card=True)
    turn.group = replace(
        turn.group, post_topic=turn.chat.topic, post_at=turn.group.post_at or next_post(turn)
    )
    return True


def leave(turn: Turn) -> bool:
    """False if they were not on the card."""
    if not is_on_card(turn):
        return False
    turn.keep_member(on_card=False)
    return True


def next_post(turn: Turn) -> datetime | None:
    return None if turn.group.post_hour is None else next_hour(turn.group.post_hour, turn.now)


async def changes(db: Transaction) -> list[CardChange]:
    return await cards.changes(db, CHANGES_AT_ONCE)


async def take_change(turn: Turn, change_id: int) -> bool:
    return await cards.take_change(turn.db, change_id)


async def due_posts(db: Transaction, now: datetime) -> Sequence[int]:
    """As many groups' chats as Telegram takes messages for at once."""
    due = await cards.due_posts(db, now, BROADCASTS_A_SECOND)
    return due[: await broadcast_room(db, now)] if due else ()


async def take_post(turn: Turn) -> Card | None:
    """The last Daily that has closed, if its post is due and one of those on the card played it."""
    group, day = turn.group, oldest_playable(turn.now) - DAY
    if not group.post_at or group.post_at > turn.now:
        return None
    closed = await card(turn, day)
    anybody = closed.results or closed.waiting
    turn.group = replace(group, post_at=next_post(turn) if anybody else None, posted_on=day)
    return closed if closed.results and group.posted_on != day else None


async def other_topics(turn: Turn) -> list[int]:
    """Where the daily post goes if its own topic is closed: General, or where the group played last."""
    topics = dict.fromkeys([0, await group_rounds.last_topic(turn.db, turn.group.id)])
    return [topic for topic in topics if topic != (turn.group.post_topic or 0)]
