"""The monthly leaderboard and a player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from wordgames.engine.daily import Streak, month_of
from wordgames.model.standings import Score, Tally
from wordgames.services.results import streak_of
from wordgames.services.turn import Turn
from wordgames.storage import chats, players, rounds, scores
from wordgames.storage.database import Transaction

LEADERS = 10


@dataclass(frozen=True)
class Standing:
    rank: int
    score: Score


@dataclass(frozen=True)
class Leaderboard:
    """`own` is None for a player with no points in that month."""

    month: date
    leaders: list[Standing]
    own: Standing | None


@dataclass(frozen=True)
class Statistics:
    tallies: list[Tally]
    streak: Streak
    standing: Standing | None


def ranks(points: Sequence[int]) -> list[int]:
    """For points in falling order. Equal points share a rank."""
    return [points.index(value) + 1 for value in points]


async def standing(turn: Turn, month: date) -> Standing | None:
    player = turn.player
    points = await scores.points_of(turn.db, month, player.id)
    if not points:
        return None
    above = await scores.players_above(turn.db, month, points)
    return Standing(above + 1, Score(player.id, player.name, player.anonymous, points))


async def leaderboard(turn: Turn, month: date) -> Leaderboard:
    top = await scores.leaders(turn.db, month, LEADERS)
    leaders = list(map(Standing, ranks([score.points for score in top]), top))
    own = next((line for line in leaders if line.score.player_id == turn.player.id), None)
    return Leaderboard(month, leaders, own or await standing(turn, month))


async def statistics(turn: Turn) -> Statistics:
    tallies = await rounds.tallies(turn.db, turn.player.id)
    if lost := turn.overdue:
        tallies.append(Tally(lost.slot, lost.game.kind, lost.game.size, False, lost.game.effort, 1))
    return Statistics(tallies, await streak_of(turn), await standing(turn, month_of(turn.today)))


async def set_unlisted(db: Transaction, player_id: int, unlisted: bool) -> bool:
    """Take a player off the leaderboards, or put them back with all they won meanwhile. False if unknown."""
    if not await players.get(db, player_id):
        return False
    await chats.lock(db, player_id)
    player = await players.get(db, player_id)
    if player and player.unlisted != unlisted:
        players.save(db, player, replace(player, unlisted=unlisted))
        await (scores.withdraw if unlisted else scores.restore)(db, player_id)
    return player is not None
