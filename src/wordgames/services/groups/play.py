"""Starting a group's round, and making moves in it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto
from typing import Any

from wordgames import metrics
from wordgames.engine.daily import day_of, month_of
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Refusal
from wordgames.engine.shared import SHARED_KINDS, Prize, Race, SharedGame
from wordgames.model.groups import Asked, GroupRound, Seat
from wordgames.services import play
from wordgames.services.groups.turn import GroupTurn, keep_member
from wordgames.services.taps import READING_SECONDS
from wordgames.storage import counters, group_rounds, groups

# For how long after the last move a player's plain word counts, and only its starter or an admin may give up.
IN_PLAY = timedelta(minutes=5)
ABANDONED = timedelta(minutes=10)

# Takes the game and the mover's seat.
Move = Callable[[Any, int], SharedGame | Refusal]


class Anonymous(Refusal):
    """Nobody could be given the row or the points."""


@dataclass(frozen=True)
class Moved:
    round: GroupRound
    before: SharedGame
    seat: int
    prize: Prize | None


class Answered(Enum):
    NOT_ALLOWED = auto()
    CLOSED = auto()
    TOO_SOON = auto()
    DECLINED = auto()


async def start(turn: GroupTurn, kind: str, level: Level, themed: bool = False) -> GroupRound:
    """In a topic that has no open round."""
    language = turn.group.language
    history = await group_rounds.drawn_lately(turn.db, turn.group.id, kind, language)
    game = SHARED_KINDS[kind].of(
        play.deal(turn.dictionaries, kind, language, level.size, history, themed=themed)
    )
    if idle := turn.snapshot.round:
        group_rounds.save(turn.db, replace(idle, ended=True), turn.now)
    if turn.member:
        keep_member(turn, turn.member)
    starter = Seat(turn.member.player_id, turn.member.name) if turn.member else Seat()
    turn.round = GroupRound(language, game, (starter,), turn.now)
    group_rounds.add(turn.db, turn.group.id, turn.topic, turn.round, turn.now)
    counters.add(turn.db, turn.group.id, counters.game("group", day_of(turn.now)))
    turn.db.after_commit.append(metrics.GAMES.labels("group", "started").inc)
    return turn.round


def _tried(turn: GroupTurn, round_: GroupRound, move: Move) -> Moved | Refusal:
    if not (member := turn.member):
        return Anonymous()
    seat = round_.seat_of(member.player_id)
    seat = len(round_.seats) if seat is None else seat
    after = move(round_.game, seat)
    if isinstance(after, Refusal):
        return after
    seats = (*round_.seats[:seat], Seat(member.player_id, member.name), *round_.seats[seat + 1 :])
    moved = replace(
        round_, game=after, seats=seats, moved_at=max(turn.now, round_.moved_at), ended=after.over
    )
    return Moved(moved, round_.game, seat, after.prize(round_.game))


def keep(turn: GroupTurn, moved: Moved) -> Moved:
    """Store a move that was tried, and pay for it."""
    assert turn.member
    keep_member(turn, turn.member)
    _save(turn, moved.round)
    if moved.prize:
        whose = (turn.group.id, moved.round.id, turn.member.player_id)
        groups.award(turn.db, *whose, moved.prize, month_of(turn.today), turn.now)
    return moved


def move(turn: GroupTurn, round_: GroupRound, make: Move) -> Moved | Refusal:
    tried = _tried(turn, round_, make)
    return tried if isinstance(tried, Refusal) else keep(turn, tried)


def _typed(turn: GroupTurn, round_: GroupRound, text: str) -> Move:
    return lambda game, seat: game.play(seat, text, turn.dictionaries.lexicons[round_.language])


def type_word(turn: GroupTurn, round_: GroupRound, text: str) -> Moved | Refusal:
    return move(turn, round_, _typed(turn, round_, text))


def overhear(turn: GroupTurn, text: str, *, however_late: bool = False) -> Moved | None:
    """The move that a plain word in the chat would be, if it is one. Nothing is stored."""
    round_ = turn.round
    if not (round_ and turn.member and turn.group.plain_words):
        return None
    tried = _tried(turn, round_, _typed(turn, round_, text))
    if isinstance(tried, Refusal):
        return None
    playing = tried.seat < len(round_.seats) and (however_late or turn.now - round_.moved_at <= IN_PLAY)
    return tried if tried.round.game.overheard(round_.game, playing) else None


def may_give_up(turn: GroupTurn, round_: GroupRound) -> bool:
    started_it = bool(turn.member and round_.seat_of(turn.member.player_id) == 0)
    return started_it or turn.visitor.is_admin or turn.now - round_.moved_at >= ABANDONED


def ask_to_give_up(turn: GroupTurn, round_: GroupRound, from_tap: bool) -> int | None:
    """The question's id, or None if the visitor may not give up."""
    if not may_give_up(turn, round_):
        return None
    asked = Asked(secrets.randbits(40), turn.now.timestamp() + READING_SECONDS if from_tap else 0)
    _save(turn, replace(round_, asked=asked))
    return asked.id


def answer(turn: GroupTurn, round_: GroupRound, question: int, yes: bool) -> GroupRound | Answered:
    """The round, if it was given up."""
    if not round_.asked or round_.asked.id != question:
        return Answered.CLOSED
    if not may_give_up(turn, round_):
        return Answered.NOT_ALLOWED
    if not yes:
        _save(turn, replace(round_, asked=None))
        return Answered.DECLINED
    if 0 < round_.asked.yes_from - turn.now.timestamp() <= 2 * READING_SECONDS:
        return Answered.TOO_SOON
    return _save(turn, replace(round_, ended=True))


def reveal(turn: GroupTurn, round_: GroupRound) -> GroupRound | None:
    """Anyone may end a Wordle in which nobody who took part can guess again."""
    stalled = isinstance(round_.game, Race) and round_.game.stalled
    return _save(turn, replace(round_, ended=True)) if stalled else None


def _save(turn: GroupTurn, round_: GroupRound) -> GroupRound:
    group_rounds.save(turn.db, round_, turn.now)
    turn.round = None if round_.ended else round_
    if round_.ended:
        turn.db.after_commit.append(metrics.GAMES.labels("group", "won" if round_.game.won else "lost").inc)
    return round_
