"""Duels: one puzzle, which everyone plays on a board of their own."""

from dataclasses import dataclass
from datetime import datetime
from zlib import crc32

from wordgames.engine.game import Game, Glimpse
from wordgames.model.account import Player

SEATS = 50


@dataclass(frozen=True)
class Duel:
    """`token` is the secret of its link, and `game` its puzzle before any move.

    A challenge is a duel that has a setter, who knows the word and does not play. It never closes.
    """

    token: str
    language: str
    game: Game
    created_at: datetime
    closes_at: datetime | None = None
    setter_id: int | None = None
    starter_id: int | None = None
    # The token of the duel that its players went on to.
    rematch: str | None = None
    # Where its card is.
    group_id: int | None = None
    topic: int | None = None

    @property
    def subject(self) -> str:
        """That of the one message in a chat that follows its results."""
        return f"duel:{self.token}"

    def is_closed(self, now: datetime) -> bool:
        return self.closes_at is not None and self.closes_at <= now


def number_of(token: str) -> int:
    """For a player to tell their duels apart by. It says nothing of the link."""
    return 100 + crc32(token.encode()) % 900


@dataclass(frozen=True)
class Board:
    """A player's round, whole, and so for nobody else's eyes. `rank` is None until it has ended."""

    player_id: int
    name: str
    anonymous: bool
    game: Game
    rank: int | None
    stars: int
    seconds: int | None


@dataclass(frozen=True)
class Score:
    """How the duels that two players have both finished went for the first of them."""

    won: int
    lost: int
    drawn: int


@dataclass(frozen=True)
class Line:
    """A board, as far as one reader may see it. `name` is empty for an anonymous player.

    `words` are those played, with None for one that is not fit to show. `score` is the reader's against them.
    """

    player_id: int
    name: str
    own: bool
    rank: int | None
    won: bool
    stars: int
    seconds: int | None
    glimpse: Glimpse
    words: tuple[str | None, ...]
    score: Score | None

    @property
    def finished(self) -> bool:
        return self.rank is not None


@dataclass(frozen=True)
class Table:
    """A duel as one reader sees it: those who have finished by rank, then the rest as they sat down.

    `board_ended` tells of a reader who gave up before any move, and so has no line.
    """

    duel: Duel
    lines: tuple[Line, ...]
    closed: bool
    board_ended: bool = False

    @property
    def own(self) -> Line | None:
        """None until the reader has a seat."""
        return next((it for it in self.lines if it.own), None)

    @property
    def rivals(self) -> list[Line]:
        return [it for it in self.lines if not it.own]

    @property
    def full(self) -> bool:
        return len(self.lines) >= SEATS

    @property
    def playable(self) -> bool:
        """Whether the reader can still make a move."""
        return not (self.closed or self.board_ended or (self.own.finished if self.own else self.full))

    @property
    def allows_rematch(self) -> bool:
        return bool(self.own and self.own.finished and (self.rivals or self.duel.rematch))


@dataclass(frozen=True)
class Follower:
    """Somebody whose message about a duel is due. `told` says that they have had it, so it is edited."""

    token: str
    player: Player
    invited: bool
    told: bool
    reachable: bool
