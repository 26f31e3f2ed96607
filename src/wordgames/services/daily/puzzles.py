"""The puzzles of the day: the same for everyone, and one attempt at each kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from wordgames.engine.daily import Puzzle, oldest_open_anywhere, ranked_kind
from wordgames.engine.game import Game
from wordgames.engine.games import KINDS
from wordgames.model.play.rounds import Purpose, Round, TimeoutNotice, slot_of
from wordgames.services.play import playing
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.machinery.preparing import NotReadyError
from wordgames.storage.play import rounds

CLOSE_BATCH = 100
# Telegram keeps a message this long, so a move that was made in time can arrive this late.
LATEST_DELIVERY = timedelta(hours=24)


@dataclass(frozen=True)
class AttemptUsed:
    """The player has opened this puzzle and erased their data since."""

    puzzle: Puzzle


async def open_today(
    turn: Turn, kind: str | None = None, language: str | None = None
) -> Round | SlotTaken | AttemptUsed:
    """Today's puzzle of this kind, or the ranked one: new, open or finished.

    The first that the player opens counts. Once it has ended, naming another language opens that one for
    nothing. The slot is taken by an earlier date's that can still be finished, or by a game of the archive.
    """
    day = turn.own_today
    puzzle = Puzzle(day, kind or ranked_kind(day), language or turn.player.puzzle_language)
    if played := await played_of(turn, puzzle):
        first = played[0]
        if not first.ended or language in (None, first.language):
            return first
        return next((it for it in played if it.puzzle == puzzle), None) or await open_for_nothing(
            turn, puzzle
        )
    purpose = Purpose.DAILY if puzzle.ranked else Purpose.UNRANKED
    if earlier := turn.rounds.get(slot_of(purpose, puzzle.kind)):
        return SlotTaken(earlier)
    game = await game_of(turn, puzzle)
    if puzzle.kind in await dailies.kinds_attempted(turn.db, day, turn.player.id):
        return AttemptUsed(puzzle)
    dailies.take_attempt(turn.db, puzzle, turn.player.id)
    playing.close_overdue(turn)
    closes_at = turn.player.calendar.closes_at(day)
    return playing.add(turn, Round(purpose, puzzle.language, game, day, closes_at=closes_at))


async def played_of(turn: Turn, puzzle: Puzzle) -> list[Round]:
    """The player's rounds of that date and kind, in any language. One that counts is the first."""
    overdue = {it.id: it for it in turn.overdue}
    stored = await rounds.of_day(turn.db, turn.player.id, puzzle.day)
    return [overdue.get(it.id, it) for it in stored if it.game.kind == puzzle.kind]


async def open_for_nothing(turn: Turn, puzzle: Puzzle, begun: Game | None = None) -> Round | SlotTaken:
    """It uses up the attempt, or erasing one's data and moving west would let a known puzzle count."""
    if other := turn.rounds.get(Purpose.ARCHIVE):
        return SlotTaken(other)
    game = begun or await game_of(turn, puzzle)
    if puzzle.day >= oldest_open_anywhere(turn.now):
        dailies.take_attempt(turn.db, puzzle, turn.player.id)
    return playing.add(turn, Round(Purpose.ARCHIVE, puzzle.language, game, puzzle.day))


async def game_of(turn: Turn, puzzle: Puzzle) -> Game:
    """It is dealt when it is first asked for. Raises NotReadyError if that is slow."""
    kind, language = puzzle.kind, puzzle.language
    await turn.dictionaries.load(language)
    while not (game := await dailies.game_of(turn.db, puzzle)):
        earlier = await dailies.drawn_before(turn.db, kind, language)
        history = [it.drawn for it in earlier.values() if it.drawn]
        deal = partial(
            playing.deal, turn.dictionaries, kind, language, puzzle.level.size, history, daily=True
        )
        store = partial(dailies.offer_game, puzzle=puzzle, number=max(earlier, default=0) + 1)
        if KINDS[kind].slow:
            raise NotReadyError(deal, store)
        await store(turn.db, deal())
    return game


async def untold_timeouts(turn: Turn) -> list[Round]:
    """Those of the player's last puzzles whose time ran out, if they have not heard so. Writes nothing."""
    last = [it for it in turn.overdue if it.counts] or await rounds.last_dailies(turn.db, turn.player.id)
    return [it for it in last if it.timed_out and not it.told]


def tell(turn: Turn, round_: Round, told: TimeoutNotice) -> Round:
    """Note what the player now hears of a puzzle whose time ran out."""
    if round_.told in (told, TimeoutNotice.SOLUTION):
        return round_
    if any(it.id == round_.id for it in turn.overdue):
        turn.overdue = [replace(it, told=told) if it.id == round_.id else it for it in turn.overdue]
        playing.close_overdue(turn)
    else:
        rounds.mark_told(turn.db, round_.id, told)
    return replace(round_, told=told)


async def long_overdue(db: Transaction, now: datetime) -> Sequence[int]:
    """Some players with an open puzzle that no late message can still win."""
    return await rounds.players_overdue(db, now - LATEST_DELIVERY, CLOSE_BATCH)
