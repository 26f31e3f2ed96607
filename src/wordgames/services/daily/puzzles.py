"""The Daily: one puzzle for everyone, one attempt each."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from wordgames.engine.daily import game_of, oldest_playable
from wordgames.engine.game import Game
from wordgames.model.play.rounds import Purpose, Round, TimeoutNotice
from wordgames.services.play import playing
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.play import rounds

CLOSE_BATCH = 100
# Telegram keeps a message this long, so a move that was made in time can arrive this late.
LATEST_DELIVERY = timedelta(hours=24)


async def open_daily(turn: Turn) -> Round | None:
    """An unfinished Daily, yesterday's included; else today's, new or finished.

    None if the player used today's attempt and then erased their data.
    """
    if unfinished := turn.rounds.get(Purpose.DAILY):
        return unfinished
    playing.close_overdue(turn)
    if finished := await rounds.daily_of(turn.db, turn.player.id, turn.today):
        return finished
    game = await puzzle(turn, turn.today)
    if not await dailies.take_attempt(turn.db, turn.today, turn.player.id):
        return None
    return playing.add(turn, Round(Purpose.DAILY, turn.player.language, game, day=turn.today))


async def puzzle(turn: Turn, day: date) -> Game:
    """That date's, in the player's language. It is drawn when it is first asked for."""
    language, (kind, level) = turn.player.language, game_of(day)
    while not (game := await dailies.puzzle(turn.db, day, language)):
        earlier = await dailies.drawn_before(turn.db, kind, language)
        history = [it.drawn for it in earlier.values() if it.drawn]
        game = playing.deal(turn.dictionaries, kind, language, level.size, history, daily=True)
        await dailies.offer_puzzle(turn.db, day, language, max(earlier, default=0) + 1, game)
    return game


async def untold_timeout(turn: Turn) -> Round | None:
    """The player's last Daily, if its time ran out and they have not heard so. Writes nothing."""
    last = turn.overdue or await rounds.last_daily(turn.db, turn.player.id)
    return last if last and last.timed_out and not last.told else None


def tell(turn: Turn, round_: Round, told: TimeoutNotice) -> Round:
    """Note what the player now hears of a Daily whose time ran out."""
    if round_.told in (told, TimeoutNotice.SOLUTION):
        return round_
    if turn.overdue and turn.overdue.id == round_.id:
        turn.overdue = replace(turn.overdue, told=told)
        playing.close_overdue(turn)
    else:
        rounds.mark_told(turn.db, round_.id, told)
    return replace(round_, told=told)


async def long_overdue(db: Transaction, now: datetime) -> Sequence[int]:
    """Some players with an open Daily that no late message can still win."""
    return await rounds.players_with_daily_before(db, oldest_playable(now - LATEST_DELIVERY), CLOSE_BATCH)
