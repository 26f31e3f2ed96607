"""The monthly leaderboard and a player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from wordgames.engine.daily import Streak, month_of
from wordgames.model.standings import Score, Tally
from wordgames.services.account import names
from wordgames.services.daily import streaks
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.play import rounds
from wordgames.storage.standings import scores
from wordgames.storage.traffic import chats

LEADERS = 10


@dataclass(frozen=True)
class Standing:
    rank: int
    score: Score


@dataclass(frozen=True)
class Leaderboard:
    """`own` is None for a player with no points in that month. Names are as strangers may see them."""

    month: date
    leaders: list[Standing]
    own: Standing | None
    # Whether it counts only the Daily's points.
    daily: bool = False


@dataclass(frozen=True)
class Statistics:
    tallies: list[Tally]
    streak: Streak
    standing: Standing | None
    # Each date that the player played: won, lost, or None while it can be won.
    dailies: dict[date, bool | None]
    # Of all the days' puzzles together.
    stars: int
    # That of `standing`.
    month: date


async def this_month(turn: Turn) -> date:
    """For some hours the player's own month may not be UTC's. The newer is theirs once they score in it."""
    older, newer = sorted(map(month_of, (turn.today, turn.own_today)))
    return newer if older != newer and await scores.points_of(turn.db, newer, turn.player.id) else older


def ranks(points: Sequence[int]) -> list[int]:
    """For points in falling order. Equal points share a rank."""
    return [points.index(value) + 1 for value in points]


def _public(turn: Turn, score: Score) -> Score:
    name = "" if score.anonymous else names.public(score.name, turn.dictionaries, turn.player)
    return replace(score, name=name, anonymous=not name)


async def standing(turn: Turn, month: date, daily: bool = False) -> Standing | None:
    player = turn.player
    points = await scores.points_of(turn.db, month, player.id, daily)
    if not points:
        return None
    above = await scores.players_above(turn.db, month, points, daily)
    return Standing(above + 1, _public(turn, Score(player.id, player.name, player.anonymous, points)))


async def leaderboard(turn: Turn, month: date, daily: bool = False) -> Leaderboard:
    top = [_public(turn, score) for score in await scores.leaders(turn.db, month, LEADERS, daily)]
    leaders = list(map(Standing, ranks([score.points for score in top]), top))
    own = next((line for line in leaders if line.score.player_id == turn.player.id), None)
    return Leaderboard(month, leaders, own or await standing(turn, month, daily), daily)


async def statistics(turn: Turn) -> Statistics:
    tallies = await rounds.tallies(turn.db, turn.player.id)
    tallies += [Tally(it.slot, it.game.kind, it.game.size, False, it.game.effort, 1) for it in turn.overdue]
    record = await streaks.record_of(turn)
    stars, month = record.history.stars, await this_month(turn)
    return Statistics(tallies, record.streak, await standing(turn, month), record.outcomes, stars, month)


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
