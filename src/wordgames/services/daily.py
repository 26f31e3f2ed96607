"""The Daily: one puzzle for everyone, one attempt each."""

from dataclasses import dataclass
from datetime import date, datetime

from wordgames.engine.daily import Streak, game_of, oldest_playable, streak
from wordgames.engine.games import Game
from wordgames.engine.lexicon import draw
from wordgames.engine.wordle import Wordle
from wordgames.services import play
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.turn import Turn
from wordgames.storage import dailies, players, rounds
from wordgames.storage.dailies import Crowd
from wordgames.storage.database import Database
from wordgames.storage.rounds import Round, Slot

CLOSE_BATCH = 100


@dataclass(frozen=True)
class DailySummary:
    streak: Streak
    crowd: Crowd


async def open_daily(turn: Turn) -> Round | None:
    """An unfinished Daily, yesterday's included; else today's, new or finished.

    None if the player used today's attempt and then erased their data.
    """
    if unfinished := (await play.open_rounds(turn)).get(Slot.DAILY):
        return await play.focus(turn, unfinished)
    # The round comes first: a replica whose clock is past midnight may have pruned the attempt.
    if finished := await rounds.of_day(turn.db, turn.player.id, turn.today):
        return finished
    if not await dailies.take_attempt(turn.db, turn.today, turn.player.id):
        return None
    game = await _todays_puzzle(turn)
    return await play.add(turn, Round(0, Slot.DAILY, turn.player.language, game, day=turn.today))


async def _todays_puzzle(turn: Turn) -> Game:
    language, dictionaries = turn.player.language, turn.dictionaries
    while not (game := await dailies.puzzle(turn.db, turn.today, language)):
        kind, level = game_of(turn.today)
        if kind == Wordle.kind:
            past = await dailies.past_answers(turn.db, language)
            game = Wordle(draw(dictionaries.lexicons[language].daily, past, dictionaries.random))
        else:
            game = dictionaries.generators[language].deal(level.size, dictionaries.random)
        await dailies.offer_puzzle(turn.db, turn.today, language, game)
    return game


async def closed_under_them(turn: Turn) -> Round | None:
    """The Daily that was taking the player's words when its time ran out. It is reported once."""
    if turn.player.focus != Slot.DAILY or Slot.DAILY in await play.open_rounds(turn):
        return None
    await turn.change(focus=None)
    last = await rounds.last_daily(turn.db, turn.player.id)
    return last if last and last.timed_out else None


async def streak_of(turn: Turn) -> Streak:
    outcomes = await rounds.daily_outcomes(turn.db, turn.player.id)
    undecided = {day for day, won in outcomes.items() if won is None and day >= oldest_playable(turn.now)}
    if turn.today not in outcomes:
        undecided.add(turn.today)
    return streak({day for day, won in outcomes.items() if won}, undecided, turn.today)


async def summary(turn: Turn, day: date, language: str) -> DailySummary:
    return DailySummary(await streak_of(turn), await dailies.crowd(turn.db, day, language))


async def close_overdue(database: Database, dictionaries: Dictionaries, now: datetime) -> None:
    """Close some Dailies whose time is up. A player's own next turn would do the same."""
    async with database.transaction() as db:
        overdue = await rounds.players_with_daily_before(db, oldest_playable(now), CLOSE_BATCH)
    for player_id in overdue:
        async with database.transaction() as db:
            if player := await players.lock(db, player_id):
                await play.open_rounds(Turn(db, now, dictionaries, player))
