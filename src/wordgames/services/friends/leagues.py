"""Private leagues. The member who has been there longest is the owner."""

import secrets
from dataclasses import dataclass, replace
from enum import Enum, auto

from wordgames.engine.daily import DAY, month_of
from wordgames.model.friends import DailyRecord, DailyResult, League, Member
from wordgames.services.account.names import one_line
from wordgames.services.friends import scoreboard
from wordgames.services.play.turn import Turn
from wordgames.storage.friends import leagues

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
class Table:
    league: League
    members: list[Member]

    @property
    def owner(self) -> Member:
        return min(self.members, key=lambda member: member.seat)

    def has(self, player_id: int) -> bool:
        return any(member.player_id == player_id for member in self.members)


@dataclass(frozen=True)
class Overview:
    """`dailies` are today's and yesterday's, and `champions` won last month."""

    table: Table
    dailies: list[DailyResult]
    champions: list[Member]


@dataclass(frozen=True)
class Handover:
    league: League
    heir: Member


async def _table(turn: Turn, league: League) -> Table:
    return Table(league, await leagues.table(turn.db, league.id, month_of(turn.today)))


async def last_month(turn: Turn, league: League) -> list[Member]:
    """Those who had points."""
    month = month_of(month_of(turn.today) - DAY)
    return [member for member in await leagues.table(turn.db, league.id, month) if member.points]


async def overview(turn: Turn, table: Table) -> Overview:
    circle, final = leagues.circle(table.league.id), await last_month(turn, table.league)
    dailies = await scoreboard.results(turn.db, circle, turn.today - DAY, turn.today, turn.now)
    return Overview(table, dailies, [member for member in final if member.points == final[0].points])


async def daily_table(turn: Turn, league: League) -> list[DailyRecord]:
    return await scoreboard.daily_table(turn.db, leagues.circle(league.id), turn.now)


async def joined(turn: Turn) -> list[League]:
    return await leagues.of_player(turn.db, turn.player.id)


async def has_room_for_another(turn: Turn) -> bool:
    return len(await joined(turn)) < MAX_LEAGUES


async def create(turn: Turn, text: str) -> Table | Obstacle:
    name = one_line(text)
    if not 0 < len(name) <= MAX_NAME:
        return Obstacle.BAD_NAME
    if not await has_room_for_another(turn):
        return Obstacle.TOO_MANY_LEAGUES
    league = await leagues.add(turn.db, name, secrets.token_hex(TOKEN_BYTES))
    await leagues.add_member(turn.db, league.id, turn.player.id)
    return await _table(turn, league)


async def by_invitation(turn: Turn, token: str) -> Table | None:
    """Locks the league. None for a link that is unknown or was replaced."""
    league = await leagues.lock_invited(turn.db, token)
    return await _table(turn, league) if league else None


async def own(turn: Turn, league_id: int) -> Table | None:
    """Locks the league. None unless the player is a member."""
    league = await leagues.lock(turn.db, league_id)
    table = await _table(turn, league) if league else None
    return table if table and table.has(turn.player.id) else None


async def join(turn: Turn, table: Table) -> Table | Obstacle:
    if len(table.members) >= scoreboard.MAX_MEMBERS:
        return Obstacle.FULL
    if not await has_room_for_another(turn):
        return Obstacle.TOO_MANY_LEAGUES
    await leagues.add_member(turn.db, table.league.id, turn.player.id)
    return await _table(turn, table.league)


def owned(turn: Turn, table: Table) -> Table | Obstacle:
    return table if table.owner.player_id == turn.player.id else Obstacle.NOT_OWNER


def removable(turn: Turn, table: Table, seat: int) -> Member | Obstacle:
    if isinstance(obstacle := owned(turn, table), Obstacle):
        return obstacle
    return next(
        (it for it in table.members if it.seat == seat and it != table.owner), Obstacle.NO_SUCH_MEMBER
    )


async def remove(turn: Turn, table: Table, seat: int) -> Table | Obstacle:
    member = removable(turn, table, seat)
    return member if isinstance(member, Obstacle) else await _without(turn, table, member.player_id)


async def _without(turn: Turn, table: Table, player_id: int) -> Table:
    await leagues.remove_member(turn.db, table.league.id, player_id)
    return replace(table, members=[member for member in table.members if member.player_id != player_id])


async def leave(turn: Turn, table: Table) -> Handover | None:
    """Says who owns the league now, if that has changed."""
    rest = await _without(turn, table, turn.player.id)
    return Handover(table.league, rest.owner) if rest.members and rest.owner != table.owner else None


async def replace_link(turn: Turn, table: Table) -> Table | Obstacle:
    if isinstance(obstacle := owned(turn, table), Obstacle):
        return obstacle
    league = replace(table.league, token=secrets.token_hex(TOKEN_BYTES))
    await leagues.replace_token(turn.db, league.id, league.token)
    return replace(table, league=league)
