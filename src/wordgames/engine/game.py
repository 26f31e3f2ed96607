"""What every kind of game has, and the moves that are made in one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from wordgames.engine.levels import Level
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import Refusal

MOST_STARS = 5


@dataclass(frozen=True)
class Move(ABC):
    """A move is declared once, for every way in.

    A button carries `name:round:field:field`, and the app posts the fields to `/api/kind/round/name`.
    """

    name: ClassVar[str]

    @abstractmethod
    def make(self, game: Any, lexicon: Lexicon) -> "Game | Refusal":
        """The very same game if this move has been made already."""


@dataclass(frozen=True)
class Guess(Move):
    """A typed word. Every game takes it in the chat."""

    name = "guess"

    word: str

    def make(self, game: "Game", lexicon: Lexicon) -> "Game | Refusal":
        return game.play(self.word, lexicon)


@dataclass(frozen=True)
class Prize:
    """What a move earns in a group. `number` tells it from the game's other prizes, so none is paid twice."""

    number: int
    points: int


@dataclass(frozen=True)
class Glimpse:
    """How far a game has got, for a rival's eyes: it has no letter or cell. `clues` are rows of colours."""

    done: int
    of: int
    clues: tuple[tuple[int, ...], ...] = ()


class Game(ABC):
    """A frozen puzzle and the moves so far. A move returns the next game, or a refusal."""

    kind: ClassVar[str]
    # Those that buttons and the app can make.
    moves: ClassVar[tuple[type[Move], ...]] = (Guess,)
    # How many steps each player may take, if that is limited.
    tries: ClassVar[int | None] = None
    # Whether its stars depend on the time taken.
    timed: ClassVar[bool] = False
    # The title that its words share, and the riddle that stands for it at first.
    theme: str | None = None
    riddle: str | None = None
    # A move that is half made. Only whoever is making it sees it.
    selection: tuple[int, ...] = ()

    @property
    @abstractmethod
    def size(self) -> int:
        """That of its level."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def effort(self) -> int:
        """What results are compared by. Less is better."""

    @property
    @abstractmethod
    def drawn(self) -> str | None:
        """What was drawn for it, and should not come again before the pool is used up."""

    @property
    @abstractmethod
    def solution(self) -> list[str]:
        """The words to find."""

    @abstractmethod
    def play(self, text: str, lexicon: Lexicon) -> Self | Refusal:
        """Take a typed word."""

    @abstractmethod
    def state(self) -> dict[str, Any]: ...

    @classmethod
    @abstractmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self: ...

    def stars(self, seconds: int) -> int:
        """How well it went, if it ended so long after it was opened. Only a loss has none."""
        return MOST_STARS if self.won else 0

    @property
    def first_clue(self) -> str | None:
        """The title that it began with. This one gives nothing away to others."""
        return self.riddle or self.theme

    @property
    def clue(self) -> str | None:
        """The title that its player may see now."""
        return self.theme if self.steps else self.first_clue

    @property
    def glimpse(self) -> Glimpse:
        return Glimpse(self.steps, self.tries or len(self.solution))

    @property
    def played(self) -> tuple[str, ...]:
        """The word of each of its steps."""
        return ()

    def open_state(self) -> dict[str, Any]:
        """The part of the state that gives nothing away."""
        return {}

    def for_player(self, strict: bool) -> Self:
        """This game under a player's settings."""
        return self

    def for_group(self) -> Self:
        """This game as several play it on one board. That is not part of its state."""
        return self

    @property
    def steps(self) -> int:
        """How many moves stand on a group's board, each under its author's name."""
        return self.effort

    def selecting(self, selection: tuple[int, ...]) -> Self:
        """As a member with this selection sees it."""
        return self

    def prize(self, before: Self) -> Prize | None:
        """For the move that led from `before` to this."""
        return Prize(0, Level.of_size(self.size).points) if self.won else None

    def overheard(self, before: Self, from_a_player: bool) -> bool:
        """Whether a word that was merely said in a group, and led from `before` to this, is a move.

        HELLO is an accepted word too, so by default an onlooker's is none.
        """
        return from_a_player
