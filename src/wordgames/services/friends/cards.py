"""A group's circle: its live card, its daily post, and results as they happen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from wordgames.engine.daily import DAY, next_hour
from wordgames.engine.game import Game
from wordgames.engine.week import week_of
from wordgames.model.circles import CARD, Circle, Finish, Roster
from wordgames.model.groups import CardChanges, Group
from wordgames.model.standings import Score
from wordgames.services.account.names import one_line, shortened
from wordgames.services.friends import circles, scoreboard
from wordgames.services.friends.circles import MAX_NAME, Obstacle
from wordgames.services.friends.scoreboard import Line, Scoreboard
from wordgames.services.housekeeping import BROADCASTS_A_SECOND, broadcast_room
from wordgames.services.play.turn import Turn
from wordgames.storage import groups
from wordgames.storage.friends import cards
from wordgames.storage.friends import circles as stored_circles
from wordgames.storage.friends import scoreboard as results
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.play import group_rounds
from wordgames.storage.traffic import posts

GROUPS_AT_ONCE = 50
CHANGES_AT_ONCE = 2000
# A card of more members is only edited. A message holds as many finishes.
MOST_ANNOUNCED = 30
SHARE_A_MESSAGE = timedelta(minutes=1)
# The daily post comes while somebody has played within so many dates.
QUIET_AFTER = 3 * DAY


@dataclass(frozen=True)
class Card:
    """Only the daily post has `yesterday`, and its streak ends there."""

    scoreboard: Scoreboard
    yesterday: list[Line] | None = None


@dataclass(frozen=True)
class Bulletin:
    """One message of results. If it is not `new`, it is the last one with more in it."""

    number: int
    finishes: list[tuple[Finish, Game]]
    new: bool


async def roster_of(turn: Turn, title: str | None = None, lock: bool = False) -> Roster:
    """Of a card that nobody has joined, too. The chat's title is what its members' own screens call it."""
    name = shortened(one_line(title or ""), MAX_NAME)
    if not (roster := await stored_circles.get(turn.db, turn.group.id, lock)):
        return Roster(Circle(turn.group.id, name, None, week_of(turn.today)), [])
    if name and name != roster.circle.name:
        await stored_circles.change(turn.db, roster.circle.id, name=name)
    return roster


async def live_card(turn: Turn, roster: Roster) -> Card:
    yesterday = turn.today - DAY if turn.group.post_is_live else None
    shown = await scoreboard.scoreboard_of(turn.db, roster, turn.today, turn.now, yesterday)
    return Card(shown, await scoreboard.best_of(turn.db, roster, yesterday) if yesterday else None)


async def new_card(turn: Turn, roster: Roster, is_post: bool = False) -> Card:
    turn.group = replace(turn.group, post_is_live=is_post)
    return await live_card(turn, roster)


async def live_message(turn: Turn) -> int | None:
    return await posts.newest(turn.db, turn.group.chat_id, CARD)


async def points(turn: Turn, month: date) -> list[Score]:
    """From the group's own games."""
    return await groups.table(turn.db, turn.group.id, month)


async def join(turn: Turn, roster: Roster) -> Roster | Obstacle:
    """The group's posts go to the topic in which the card was last joined."""
    turn.keep_member()
    await stored_circles.add(turn.db, roster.circle)
    joined = await circles.join(turn, roster)
    if isinstance(joined, Roster):
        post_at = turn.group.post_at or _next_post(turn)
        turn.group = replace(turn.group, post_topic=turn.chat.topic, post_at=post_at)
    return joined


async def changed(db: Transaction) -> list[tuple[int, int]]:
    return await cards.changed(db, GROUPS_AT_ONCE)


async def changes(db: Transaction, group_id: int) -> CardChanges:
    return await cards.changes(db, group_id, CHANGES_AT_ONCE)


async def take_changes(turn: Turn, ids: Collection[int]) -> list[int] | None:
    """The rounds that have ended. None if there is nothing to do: another replica came first."""
    taken = await cards.take_changes(turn.db, ids)
    return list(filter(None, taken)) if taken and not turn.snapshot.unreachable else None


async def bulletins(turn: Turn, roster: Roster, ended: Sequence[int]) -> list[Bulletin]:
    """A finish joins the last message for a minute after that was begun, while there is room."""
    db, group = turn.db, turn.group
    if not group.results or len(roster.members) > MOST_ANNOUNCED:
        return []
    waiting = [it.round_id for it in await results.finishes_by_id(db, group.id, ended)]
    recent = group.bulletin_at and abs(turn.now - group.bulletin_at) < SHARE_A_MESSAGE
    told, made = list(group.bulletin) if recent else [], []
    while waiting:
        earlier = told if len(told) < MOST_ANNOUNCED else []
        room = MOST_ANNOUNCED - len(earlier)
        told, waiting = earlier + waiting[:room], waiting[room:]
        finishes, games = await results.finishes_by_id(db, group.id, told), await results.games(db, told)
        made.append(Bulletin(told[0], [(it, games[it.round_id]) for it in finishes], not earlier))
        group = replace(group, bulletin=told, bulletin_at=group.bulletin_at if earlier else turn.now)
    turn.group = group
    return made


def _next_post(turn: Turn) -> datetime | None:
    return None if turn.group.post_hour is None else next_hour(turn.group.post_hour, turn.now)


async def due_posts(db: Transaction, now: datetime) -> Sequence[int]:
    """As many groups' chats as Telegram takes messages for at once."""
    due = await cards.due_posts(db, now, BROADCASTS_A_SECOND)
    return due[: await broadcast_room(db, now)] if due else ()


async def take_post(turn: Turn) -> Card | None:
    """Today's card, if its post is due and one of those on it has played lately."""
    group, yesterday = turn.group, turn.today - DAY
    if not group.post_at or group.post_at > turn.now:
        return None
    roster = await roster_of(turn)
    turn.group = replace(group, post_at=_next_post(turn) if roster.members else None)
    if group.posted_on == yesterday:
        return None
    if not await results.anybody_played(turn.db, group.id, turn.today - QUIET_AFTER, turn.today + DAY):
        return None
    turn.group = replace(turn.group, posted_on=yesterday)
    return await new_card(turn, roster, is_post=True)


async def other_topics(db: Transaction, group: Group) -> list[int]:
    """Where a post goes if its own topic is closed: General, or where the group played last."""
    topics = dict.fromkeys([0, await group_rounds.last_topic(db, group.id)])
    return [topic for topic in topics if topic != (group.post_topic or 0)]
