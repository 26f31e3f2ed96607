"""What the operator sees of the whole bot, and the words that players suggest to them."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

from wordgames.engine.daily import DAY, day_of
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.model.admin import RETURN_DAYS, Activity, Census, Period, Retention
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.admin import counters, suggestions, usage
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.traffic import jobs

log = logging.getLogger(__name__)

# Up to this many players are counted in no time. Past it, screens show the last census.
COUNTED_AT_ONCE = 2000
CENSUS_EVERY = timedelta(minutes=1)
COHORT_DAYS = 30
PERIODS_SHOWN = 12
BLOCKERS_SHOWN = 20


@dataclass(frozen=True)
class Overview:
    census: Census
    retention: list[Retention]
    today: Activity
    ever: Activity


def record(turn: Turn, deed: str) -> None:
    """Log what the admin has changed, once it is stored."""
    turn.db.after_commit.append(lambda: log.info("Admin %d %s", turn.player.id, deed))


async def census(turn: Turn) -> Census:
    stored = await usage.stored_census(turn.db)
    if stored and stored.players > COUNTED_AT_ONCE:
        return stored
    if turn.snapshot.player:
        # This very visit counts too.
        players.save(turn.db, turn.snapshot.player, turn.player)
    return await usage.take_census(turn.db, turn.today)


async def census_is_due(db: Transaction, now: datetime) -> bool:
    return await jobs.take(db, "census", now, CENSUS_EVERY)


async def take_census(db: Transaction, now: datetime) -> None:
    await usage.store_census(db, await usage.take_census(db, day_of(now)), now)


async def overview(turn: Turn) -> Overview:
    """Retention is that of the last 30 dates whose players have had the time to come back."""
    retention = []
    for days in RETURN_DAYS:
        last = turn.today - days * DAY
        retention.append(await counters.retention(turn.db, days, last - (COHORT_DAYS - 1) * DAY, last))
    [today], [ever] = await history(turn, Period.DAY, 1), await history(turn, Period.EVER, 1)
    return Overview(await census(turn), retention, today, ever)


async def history(turn: Turn, period: Period, count: int = PERIODS_SHOWN) -> list[Activity]:
    """Newest first."""
    starts = [period.start(turn.today)]
    while len(starts) < count:
        starts.append(period.start(starts[-1] - DAY))
    return await counters.activity(turn.db, period, starts)


async def blockers(turn: Turn) -> list[tuple[int, str, datetime]]:
    return await usage.latest_to_block(turn.db, BLOCKERS_SHOWN)


def could_be_a_word(turn: Turn, language: str, word: str) -> bool:
    offered = turn.dictionaries.languages.get(language)
    return bool(offered and offered.alphabet.spells(word) and len(word) in WORD_LENGTHS)


async def suggest(turn: Turn, language: str, word: str) -> bool:
    """False if the operator has turned the word down already."""
    return await suggestions.add(turn.db, turn.player.id, language, word)
