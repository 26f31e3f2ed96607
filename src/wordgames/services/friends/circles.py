"""Making, joining and leaving a circle of friends, and what a league's owner may do."""

import secrets
from dataclasses import dataclass, replace
from enum import Enum, auto

from wordgames.engine.week import week_of
from wordgames.model.circles import Circle, Member, Roster
from wordgames.model.ids import new_id
from wordgames.services.account.names import one_line
from wordgames.services.play.turn import Turn
from wordgames.storage.friends import cards, circles

MAX_MEMBERS = 1000
MAX_LEAGUES = 20
MAX_NAME = 40
TOKEN_BYTES = 12


class Obstacle(Enum):
    BAD_NAME = auto()
    TOO_MANY_LEAGUES = auto()
    FULL = auto()
    NOT_OWNER = auto()
    NO_SUCH_MEMBER = auto()


@dataclass(frozen=True)
class Handover:
    league: Circle
    heir: Member


async def joined(turn: Turn) -> list[Circle]:
    return await circles.of_player(turn.db, turn.player.id)


async def has_room_for_a_league(turn: Turn) -> bool:
    return sum(it.is_league for it in await joined(turn)) < MAX_LEAGUES


async def create_league(turn: Turn, text: str) -> Roster | Obstacle:
    name = one_line(text)
    if not 0 < len(name) <= MAX_NAME:
        return Obstacle.BAD_NAME
    if not await has_room_for_a_league(turn):
        return Obstacle.TOO_MANY_LEAGUES
    league = Circle(new_id(), name, secrets.token_hex(TOKEN_BYTES), week_of(turn.own_today))
    await circles.add(turn.db, league)
    return await join(turn, Roster(league, []))


async def by_invitation(turn: Turn, token: str) -> Roster | None:
    """Locks the league. None for a link that is unknown or was replaced."""
    return await circles.invited_to(turn.db, token, lock=True)


async def own(turn: Turn, circle_id: int, lock: bool = False) -> Roster | None:
    """None unless the player is a member, or if the group has removed the bot.

    All that changes a circle takes a locked roster.
    """
    roster = await circles.get(turn.db, circle_id, lock)
    if not roster or not roster.member(turn.player.id):
        return None
    return roster if roster.circle.is_league or await circles.is_shown(turn.db, circle_id) else None


async def join(turn: Turn, roster: Roster) -> Roster | Obstacle:
    if len(roster.members) >= MAX_MEMBERS:
        return Obstacle.FULL
    if roster.circle.is_league and not await has_room_for_a_league(turn):
        return Obstacle.TOO_MANY_LEAGUES
    await circles.add_member(turn.db, roster.circle.id, turn.player.id, turn.now)
    return await circles.roster_of(turn.db, roster.circle)


async def drop(turn: Turn, roster: Roster, player_id: int) -> Roster:
    """Whoever calls it has seen to it that this member may be taken out."""
    await circles.remove_member(turn.db, roster.circle.id, player_id)
    if turn.chat.private and not roster.circle.is_league:
        await cards.note_change(turn.db, roster.circle.id)
    return replace(roster, members=[it for it in roster.members if it.player_id != player_id])


async def leave(turn: Turn, roster: Roster) -> list[Handover]:
    """Says who owns the league now, if that has changed."""
    heir = (await drop(turn, roster, turn.player.id)).owner
    return [Handover(roster.circle, heir)] if heir and heir != roster.owner else []


async def leave_all(turn: Turn) -> list[Handover]:
    handovers = []
    for circle_id in sorted(
        it.id for it in await circles.of_player(turn.db, turn.player.id, even_inactive=True)
    ):
        if roster := await circles.get(turn.db, circle_id, lock=True):
            handovers += await leave(turn, roster)
    return handovers


async def set_hears_finale(turn: Turn, roster: Roster, on: bool) -> Roster:
    if member := roster.member(turn.player.id):
        await circles.set_hears_finale(turn.db, member.seat, on)
    return await circles.roster_of(turn.db, roster.circle)


def removable(turn: Turn, roster: Roster, seat: int) -> Member | Obstacle:
    if not roster.is_owner(turn.player.id):
        return Obstacle.NOT_OWNER
    return next((it for it in roster.members[1:] if it.seat == seat), Obstacle.NO_SUCH_MEMBER)


async def remove(turn: Turn, roster: Roster, seat: int) -> Roster | Obstacle:
    member = removable(turn, roster, seat)
    return member if isinstance(member, Obstacle) else await drop(turn, roster, member.player_id)


async def replace_link(turn: Turn, roster: Roster) -> Roster | Obstacle:
    if not roster.is_owner(turn.player.id):
        return Obstacle.NOT_OWNER
    league = replace(roster.circle, token=secrets.token_hex(TOKEN_BYTES))
    await circles.change(turn.db, league.id, token=league.token)
    return replace(roster, circle=league)
