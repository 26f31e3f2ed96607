"""A round: a game, its seats, and what it is played for."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import StrEnum

from wordgames.engine.daily import Puzzle
from wordgames.engine.game import Game
from wordgames.engine.levels import DAILY_POINTS, Level
from wordgames.model.ids import new_id

# A group's grid does not show a member's selection, so they soon forget it. Then so does the round.
SELECTION_LASTS = timedelta(seconds=30)


class Purpose(StrEnum):
    ORDINARY = "ordinary"
    # The ranked one of a date's puzzles, and the other.
    DAILY = "daily"
    UNRANKED = "unranked"
    # A date's puzzle that counts for nothing: a past one, or today's in a second language.
    ARCHIVE = "archive"
    DUEL = "duel"
    # A duel whose word somebody has set.
    CHALLENGE = "challenge"
    GROUP = "group"


def slot_of(purpose: Purpose, kind: str) -> str:
    if purpose is Purpose.UNRANKED:
        return f"{purpose}-{kind}"
    return kind if purpose is Purpose.ORDINARY else purpose.value


def purpose_of(slot: str, kind: str) -> Purpose:
    return Purpose.ORDINARY if slot == kind else Purpose(re.split("[-:]", slot)[0])


class TimeoutNotice(StrEnum):
    """What the player has heard of a Daily whose time ran out."""

    TIME_RAN_OUT = "time ran out"
    SOLUTION = "solution"


@dataclass(frozen=True)
class Seat:
    """A member's place at a board. It has no id or name if they are anonymous or have erased their data.

    `nudged` says that they have been told, since the round's last move, that plain words no longer count.
    """

    player_id: int | None = None
    name: str = ""
    selection: tuple[int, ...] = ()
    selected_at: float = 0
    nudged: bool = False


@dataclass(frozen=True)
class Round:
    """`day` and `duel` say which puzzle it holds. It is lost if still open at `closes_at`.

    A private round is all its player's. A group's lists its `seats`, that of whoever started it first, and
    has the number of a seat in `authors` for each of the game's steps.
    """

    purpose: Purpose
    language: str
    game: Game
    day: date | None = None
    duel: str | None = None
    ended: bool = False
    timed_out: bool = False
    id: int = field(default_factory=new_id)
    told: TimeoutNotice | None = None
    seats: tuple[Seat, ...] = ()
    authors: tuple[int, ...] = ()
    moved_at: datetime | None = None
    started_at: datetime | None = None
    closes_at: datetime | None = None
    # Known once a private round has ended.
    seconds: int | None = None
    stars: int | None = None

    @property
    def puzzle(self) -> Puzzle | None:
        return Puzzle(self.day, self.game.kind, self.language) if self.day else None

    @property
    def counts(self) -> bool:
        """Whether it is the player's one attempt at a date's puzzle, for points, stars and the streak."""
        return self.purpose in (Purpose.DAILY, Purpose.UNRANKED)

    @property
    def rated(self) -> bool:
        """Whether its player is told of stars, and of the time that they depend on."""
        return self.counts or (self.purpose is Purpose.DUEL and self.game.timed)

    @property
    def clue(self) -> str | None:
        """The title that its player may see now."""
        return self.game.theme if self.ended and not self.concealed else self.game.clue

    def finished(self, now: datetime) -> "Round":
        """Ended, with its time and its stars."""
        seconds = max(0, int((now - (self.started_at or now)).total_seconds()))
        return replace(self, ended=True, seconds=seconds, stars=self.game.stars(seconds))

    @property
    def shared(self) -> bool:
        return self.purpose is Purpose.GROUP

    @property
    def subject(self) -> str:
        """That of the messages that show it."""
        return f"round:{self.id}"

    def seat_of(self, player_id: int) -> int:
        """The number of the player's seat, or of the one that they would take."""
        return next((at for at, it in enumerate(self.seats) if it.player_id == player_id), len(self.seats))

    def tries_left(self, seat: int) -> int | None:
        """On a shared board. None if the game sets no limit."""
        return self.game.tries and self.game.tries - self.authors.count(seat)

    def seen_by(self, player_id: int, now: datetime) -> Game:
        """The game with this player's own selection."""
        for seat in self.seats:
            if seat.player_id == player_id and now.timestamp() - seat.selected_at < SELECTION_LASTS.seconds:
                return self.game.selecting(seat.selection)
        return self.game

    def after(self, game: Game, player_id: int, name: str, now: datetime) -> "Round":
        """Takes what a player's move made of the game as they saw it."""
        if not self.shared:
            return replace(self, game=game, ended=game.over)
        number, seats = self.seat_of(player_id), [replace(it, nudged=False) for it in self.seats]
        seats[number : number + 1] = [Seat(player_id, name, game.selection, now.timestamp())]
        return replace(
            self,
            game=game.selecting(()),
            ended=game.over,
            seats=tuple(seats),
            authors=self.authors + (number,) * (game.steps - len(self.authors)),
            moved_at=max(now, self.moved_at or now),
        )

    def idle_for(self, now: datetime) -> timedelta:
        return now - (self.moved_at or now)

    @property
    def concealed(self) -> bool:
        """Its time ran out, but it can be played on in the archive, so its solution must not be shown."""
        return self.timed_out and bool(self.day) and self.told is not TimeoutNotice.SOLUTION

    @property
    def slot(self) -> str:
        """A player has at most one open round in each. Each duel has its own."""
        return f"{self.purpose}:{self.duel}" if self.purpose is Purpose.DUEL else self.counted_as

    @property
    def counted_as(self) -> str:
        """Its name in the operator's figures."""
        return slot_of(self.purpose, self.game.kind)

    @property
    def worth(self) -> int:
        """Points for winning it."""
        if self.purpose in (Purpose.ORDINARY, Purpose.UNRANKED):
            return Level.of_size(self.game.size).points
        return DAILY_POINTS if self.purpose is Purpose.DAILY else 0


class Mark(StrEnum):
    """How a date of the archive stands for a player."""

    UNPLAYED = "unplayed"
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Attempt:
    """A round that counts for its date, in brief. `won` and `stars` are None while it is stored as open."""

    day: date
    kind: str
    won: bool | None
    stars: int | None
    closes_at: datetime


@dataclass
class History:
    """A player's recent `attempts`, whether they won each `earlier` date played, and all their stars."""

    attempts: list[Attempt] = field(default_factory=list)
    earlier: dict[date, bool] = field(default_factory=dict)
    skipped: set[date] = field(default_factory=set)
    stars: int = 0


@dataclass(frozen=True)
class Crowd:
    """Everyone who has finished one Daily: winners by their effort, and the rest."""

    wins: dict[int, int]
    losses: int

    @property
    def players(self) -> int:
        return sum(self.wins.values()) + self.losses
