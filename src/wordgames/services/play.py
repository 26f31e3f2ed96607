"""Starting a round of any kind, and making moves in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from wordgames import metrics
from wordgames.engine.daily import closes_at, month_of
from wordgames.engine.games import Deal, Game, kind_named
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Refusal
from wordgames.engine.wordle import Wordle
from wordgames.model.friends import Challenge
from wordgames.model.players import Player
from wordgames.model.rounds import Purpose, Round
from wordgames.services import reminders
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.results import Result, result_of
from wordgames.services.turn import Turn
from wordgames.storage import cards, challenges, dailies, players, rounds, scores


@dataclass(frozen=True)
class SlotTaken:
    """The slot holds this round, which has the focus now. There is no free re-roll."""

    round: Round


@dataclass(frozen=True)
class Refused:
    round: Round
    refusal: Refusal


@dataclass(frozen=True)
class Moved:
    round: Round
    before: Game


@dataclass(frozen=True)
class Ended:
    """`set_by` is a challenge and its author, who hears of the result."""

    round: Round
    before: Game
    result: Result
    set_by: tuple[Challenge, Player] | None


Outcome = Refused | Moved | Ended


def find_open(turn: Turn, round_id: int) -> Round | None:
    """None for a round that has ended, or is somebody else's."""
    return next((round_ for round_ in turn.rounds.values() if round_.id == round_id), None)


async def find(turn: Turn, round_id: int) -> Round | None:
    """Open or ended. None for a round that is somebody else's."""
    if turn.overdue and turn.overdue.id == round_id:
        return turn.overdue
    return find_open(turn, round_id) or await rounds.get(turn.db, turn.player.id, round_id)


def played_last(turn: Turn, kind: str) -> Round | None:
    """The open round of this kind that was started or moved in last, as the turn found them."""
    return next((it for it in reversed(turn.rounds.values()) if it.game.kind == kind), None)


async def last_finished(turn: Turn, kind: str) -> Round | None:
    close_overdue(turn)
    return await rounds.last_finished(turn.db, turn.player.id, kind)


def focus(turn: Turn, round_: Round) -> Round:
    """Send typed words to this round. Whichever had them is parked."""
    turn.player = replace(turn.player, focus=round_.slot, prompt=None, invited_to=None)
    return round_


def invite(turn: Turn, command: str) -> None:
    """This command's screen asks for a word or offers a game, so the next word may be meant for it."""
    turn.player = replace(turn.player, invited_to=command)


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
    lexicon, generator = dictionaries.lexicons[language], dictionaries.generators[language]
    return kind_named(kind).deal(Deal(lexicon, generator, size, history, dictionaries.random, daily, themed))


def add(turn: Turn, round_: Round) -> Round:
    """Open a round in a free slot. A new Wordle is strict if the player's setting is, now."""
    if isinstance(round_.game, Wordle) and not round_.game.guesses:
        round_ = replace(round_, game=replace(round_.game, strict=turn.player.strict))
    rounds.add(turn.db, turn.player.id, round_, turn.now)
    turn.rounds[round_.slot] = round_
    turn.db.after_commit.append(metrics.GAMES.labels(round_.slot, "started").inc)
    return focus(turn, round_)


async def start(turn: Turn, kind: str, level: Level, themed: bool = False) -> Round | SlotTaken:
    """Open an ordinary round in the player's language."""
    if taken := turn.rounds.get(kind):
        return SlotTaken(focus(turn, taken))
    language = turn.player.language
    history = await rounds.drawn_before(turn.db, turn.player.id, kind, language)
    game = deal(turn.dictionaries, kind, language, level.size, history, themed=themed)
    return add(turn, Round(Purpose.ORDINARY, language, game))


async def move(turn: Turn, round_: Round, after: Game | Refusal) -> Outcome:
    """Store what the engine made of a move in an open round."""
    if isinstance(after, Refusal):
        return Refused(round_, after)
    if after.over:
        return await _end(turn, round_, after)
    moved = turn.rounds[round_.slot] = replace(round_, game=after)
    rounds.save(turn.db, moved, turn.now)
    return Moved(moved, round_.game)


async def type_word(turn: Turn, round_: Round, text: str) -> Outcome:
    return await move(turn, round_, round_.game.play(text, turn.dictionaries.lexicons[round_.language]))


async def give_up(turn: Turn, round_: Round) -> Ended:
    return await _end(turn, round_, round_.game)


def close_overdue(turn: Turn) -> None:
    """Store the loss of a Daily whose time is up."""
    if turn.overdue and turn.overdue.day:
        _store_result(turn, turn.overdue, closes_at(turn.overdue.day))
        turn.overdue = None


async def _end(turn: Turn, round_: Round, game: Game) -> Ended:
    ended = replace(round_, game=game, ended=True)
    result = await result_of(turn, ended, stored=False)
    if round_.purpose is Purpose.DAILY:
        result = replace(result, offers_reminder=reminders.take_offer(turn))
    challenge = await challenges.get(turn.db, round_.challenge) if round_.challenge else None
    author = await players.get(turn.db, challenge.author_id) if challenge else None
    del turn.rounds[round_.slot]
    _store_result(turn, ended, turn.now)
    return Ended(ended, round_.game, result, (challenge, author) if challenge and author else None)


def _store_result(turn: Turn, round_: Round, ended_at: datetime) -> None:
    db, won, daily = turn.db, round_.game.won, round_.purpose is Purpose.DAILY
    rounds.save(db, round_, ended_at)
    if daily and round_.day:
        dailies.count_result(db, round_.day, round_.language, turn.player.id, round_.game)
        cards.note_result(db, turn.player.id, round_.day)
    if won and round_.worth:
        month = month_of(round_.day or turn.today)
        scores.award(db, turn.player, round_.id, month, round_.worth, ended_at, daily)
    db.after_commit.append(metrics.GAMES.labels(round_.slot, "won" if won else "lost").inc)
