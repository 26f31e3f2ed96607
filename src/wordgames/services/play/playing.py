"""Starting a round of any kind and making moves in it: in private, in a group and in the app."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from wordgames import metrics
from wordgames.engine.daily import month_of
from wordgames.engine.game import Game, Move, Prize
from wordgames.engine.games import Deal, kind_named
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Anonymous, LanguageGone, NoGuessesLeft, Refusal
from wordgames.fairness import bills
from wordgames.model.account import Player
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.daily import own_day, reminders
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.friends import duel_tables
from wordgames.services.play import shared
from wordgames.services.play.results import Result, result_of
from wordgames.services.play.turn import Turn
from wordgames.storage.account import players
from wordgames.storage.daily import dailies
from wordgames.storage.friends import cards, duels
from wordgames.storage.play import rounds
from wordgames.storage.standings import scores


@dataclass(frozen=True)
class SlotTaken:
    """The slot holds this round. There is no free re-roll."""

    round: Round


@dataclass(frozen=True)
class Refused:
    round: Round
    refusal: Refusal


@dataclass(frozen=True)
class Repeated:
    """The move had been made already."""

    round: Round
    move: Move


@dataclass(frozen=True)
class Moved:
    """`before` and `after` are the game as the mover sees it. Giving up leaves them the same."""

    round: Round
    before: Game
    after: Game

    @property
    def prize(self) -> Prize | None:
        return self.after.prize(self.before) if self.round.shared else None


@dataclass(frozen=True)
class Ended(Moved):
    """`setter` is who set the word of a challenge, and hears of the result."""

    result: Result
    setter: Player | None = None


Outcome = Refused | Repeated | Moved


def find_open(turn: Turn, round_id: int) -> Round | None:
    """None for a round that has ended, or is another chat's."""
    return next((round_ for round_ in turn.rounds.values() if round_.id == round_id), None)


async def find(turn: Turn, round_id: int) -> Round | None:
    """Open, or ended and the player's own. A group keeps nothing to show of a round that has ended."""
    found = next((it for it in turn.overdue if it.id == round_id), None) or find_open(turn, round_id)
    if turn.chat.private and not found and (found := await rounds.get(turn.db, turn.player.id, round_id)):
        await turn.dictionaries.load(found.language)
    return found


def played_last(turn: Turn, kind: str) -> Round | None:
    """The open round of this kind that was started or moved in last, as the turn found them."""
    return next((it for it in reversed(turn.rounds.values()) if it.game.kind == kind), None)


async def last_finished(turn: Turn, kind: str) -> Round | None:
    close_overdue(turn)
    return await rounds.last_finished(turn.db, turn.player.id, kind)


def deal(
    dictionaries: Dictionaries,
    kind: str,
    language: str,
    size: int,
    history: Sequence[str],
    daily: bool = False,
    themed: bool = False,
) -> Game:
    """`history` is what earlier games have `drawn`, oldest first. A kind with no themes ignores `themed`."""
    bills.charge(bills.DEAL)
    lexicon, generator = dictionaries.lexicons[language], dictionaries.generators[language]
    return kind_named(kind).deal(Deal(lexicon, generator, size, history, dictionaries.random, daily, themed))


def in_the_way(turn: Turn, kind: str) -> Round | None:
    """The open round that a new ordinary one of this kind would have to replace."""
    return turn.rounds.get(kind if turn.chat.private else Purpose.GROUP)


async def start(turn: Turn, kind: str, level: Level, themed: bool = False) -> Round | SlotTaken:
    """Open an ordinary round in the language of the chat's puzzles."""
    if taken := in_the_way(turn, kind):
        return SlotTaken(taken)
    language = turn.player.puzzle_language
    if turn.chat.private:
        purpose, history = (
            Purpose.ORDINARY,
            await rounds.drawn_before(turn.db, turn.player.id, kind, language),
        )
    else:
        purpose, history = Purpose.GROUP, await shared.drawn_before(turn, kind)
    game = deal(turn.dictionaries, kind, language, level.size, history, themed=themed)
    return add(turn, Round(purpose, language, game))


def add(turn: Turn, round_: Round) -> Round:
    """Open a round in a free slot."""
    if round_.shared:
        round_ = shared.add(turn, round_)
    else:
        round_ = replace(round_, game=round_.game.for_player(turn.player.strict), started_at=turn.now)
        rounds.add(turn.db, turn.player.id, round_, turn.now)
    turn.rounds[round_.slot] = round_
    turn.db.after_commit.append(metrics.GAMES.labels(round_.counted_as, "started").inc)
    return round_


def attempt(turn: Turn, round_: Round, move: Move) -> Outcome:
    """What the move would lead to. Nothing is stored."""
    player = turn.player
    if not player.id:
        return Refused(round_, Anonymous())
    if round_.language not in turn.dictionaries.known:
        return Refused(round_, LanguageGone())
    if round_.tries_left(round_.seat_of(player.id)) == 0:
        return Refused(round_, NoGuessesLeft())
    before = round_.seen_by(player.id, turn.now)
    after = move.make(before, turn.dictionaries.lexicons[round_.language])
    if isinstance(after, Refusal):
        return Refused(round_, after)
    if after is before:
        return Repeated(round_, move)
    return Moved(round_.after(after, player.id, player.name, turn.now), before, after)


async def make(turn: Turn, round_: Round, move: Move) -> Outcome:
    outcome = attempt(turn, round_, move)
    await duel_tables.look(turn, round_)
    if not isinstance(outcome, Moved):
        return outcome
    if not await duel_tables.take_seat(turn, round_):
        return Refused(round_, duel_tables.DuelIsFull())
    return await keep(turn, outcome)


def may_give_up(turn: Turn, round_: Round) -> bool:
    return not round_.shared or shared.may_give_up(turn, round_)


async def give_up(turn: Turn, round_: Round) -> Moved:
    return await keep(turn, Moved(replace(round_, ended=True), round_.game, round_.game))


async def keep(turn: Turn, moved: Moved) -> Moved:
    """Store a move, and pay for it."""
    round_ = moved.round
    if round_.ended:
        round_ = round_.finished(turn.now)
        moved = await _ending(turn, replace(moved, round=round_))
        del turn.rounds[round_.slot]
        _finish(turn, round_, turn.now)
    else:
        turn.rounds[round_.slot] = round_
        _save(turn, round_, turn.now)
    await duel_tables.note_move(turn, round_)
    if prize := moved.prize:
        shared.award(turn, round_, prize)
    return moved


def close_overdue(turn: Turn) -> None:
    """Store the loss of each round whose time is up."""
    for round_ in turn.overdue:
        _finish(turn, round_, round_.closes_at or turn.now)
    turn.overdue = []


async def _ending(turn: Turn, moved: Moved) -> Ended:
    round_ = moved.round
    result = await result_of(turn, round_, stored=False)
    if round_.counts:
        result = replace(
            result, offers_reminder=reminders.take_offer(turn), offers_own_day=own_day.take_offer(turn)
        )
    duel = await duels.get(turn.db, round_.duel) if round_.duel else None
    setter = await players.get(turn.db, duel.setter_id) if duel and duel.setter_id else None
    return Ended(round_, moved.before, moved.after, result, setter)


def _save(turn: Turn, round_: Round, now: datetime) -> None:
    if round_.shared:
        shared.save(turn, round_)
    else:
        rounds.save(turn.db, round_, now)


def _finish(turn: Turn, round_: Round, ended_at: datetime) -> None:
    db, won, daily = turn.db, round_.game.won, round_.purpose is Purpose.DAILY
    _save(turn, round_, ended_at)
    if round_.counts and (puzzle := round_.puzzle):
        dailies.count_result(db, puzzle, turn.player.id, round_.game)
        if not round_.timed_out:
            cards.note_finish(db, turn.player.id, round_.id)
    if won and round_.worth:
        month = month_of(round_.day or turn.today)
        scores.award(db, turn.player, round_.id, month, round_.worth, ended_at, daily)
    db.after_commit.append(metrics.GAMES.labels(round_.counted_as, "won" if won else "lost").inc)
