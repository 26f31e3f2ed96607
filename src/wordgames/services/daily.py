"""The Daily: one puzzle for everyone, one attempt each."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from wordgames.engine.daily import game_of, oldest_playable
from wordgames.engine.games import Game
from wordgames.model.rounds import Purpose, Round
from wordgames.services import play
from wordgames.services.turn import Turn
from wordgames.storage import dailies, rounds
from wordgames.storage.database import Transaction

CLOSE_BATCH = 100
# Telegram keeps a message this long, so a move that was made in time can arrive this late.
LATEST_DELIVERY = timedelta(hours=24)


async def open_daily(turn: Turn) -> Round | None:
    """An unfinished Daily, yesterday's included; else today's, new or finished.

    None if the player used today's attempt and then erased their data.
    """
    if unfinished := turn.rounds.get(Purpose.DAILY):
        return play.focus(turn, unfinished)
    play.close_overdue(turn)
    if finished := await rounds.daily_of(turn.db, turn.player.id, turn.today):
        return finished
    game = await _todays_puzzle(turn)
    if not await dailies.take_attempt(turn.db, turn.today, turn.player.id):
        return None
    return play.add(turn, Round(Purpose.DAILY, turn.player.language, game, day=turn.today))


async def _todays_puzzle(turn: Turn) -> Game:
    language = turn.player.language
    while not (game := await dailies.puzzle(turn.db, turn.today, language)):
        kind, level = game_of(turn.today)
        history = await dailies.drawn_before(turn.db, kind, language)
        game = play.deal(turn.dictionaries, kind, language, level.size, history, daily=True)
        await dailies.offer_puzzle(turn.db, turn.today, language, game)
    return game


async def closed_under_them(turn: Turn) -> Round | None:
    """The Daily that was taking the player's words when its time ran out. It is reported once."""
    if turn.player.focus != Purpose.DAILY or Purpose.DAILY in turn.rounds:
        return None
    turn.player = replace(turn.player, focus=None)
    play.close_overdue(turn)
    last = await rounds.last_daily(turn.db, turn.player.id)
    return last if last and last.timed_out else None


async def long_overdue(db: Transaction, now: datetime) -> Sequence[int]:
    """Some players with an open Daily that no late message can still win."""
    return await rounds.players_with_daily_before(db, oldest_playable(now - LATEST_DELIVERY), CLOSE_BATCH)
