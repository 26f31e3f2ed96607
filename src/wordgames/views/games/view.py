"""What the screens need to know about a kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.game import Game, Move
from wordgames.engine.lexicon import Lexicon
from wordgames.model.play.rounds import Crowd, Round
from wordgames.views import text

G = TypeVar("G", bound=Game)

# The text and the buttons of a board.
Drawing = tuple[str, Keyboard]


@dataclass(frozen=True)
class Frame:
    """The parts of a round's screens that are the same for every kind of game."""

    round: Round
    lexicon: Lexicon
    high_contrast: bool
    heading: str
    # The button that opens the round in the Mini App, if there is one.
    app: list[Json]
    # The way to the menu, if the last row has none.
    menu: list[Json]
    # The last row of buttons.
    exits: list[Json]


class GameView(ABC, Generic[G]):
    icon: str
    # Whether a result is one more board. Otherwise the last board stays in the chat, above the result.
    result_is_a_board = True
    # Whether a word that is typed at the choice of levels can start a game, as its first move.
    starts_with_a_word = False
    can_be_themed = False

    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def pitch(self) -> str:
        """What the player does, in a few words with a capital and no full stop."""

    @abstractmethod
    def rules(self, high_contrast: bool) -> str: ...

    @abstractmethod
    def dimensions(self, size: int) -> str: ...

    @abstractmethod
    def board(self, frame: Frame, game: G, note: str) -> Drawing:
        """Of an open round, or the last one of a round that has ended. `note` fits one line of a phone."""

    @abstractmethod
    def result(self, frame: Frame, game: G, verdict: str) -> str:
        """`verdict` is the points that were won, or why the round was left unfinished."""

    @abstractmethod
    def shared(self, title: str, game: G, high_contrast: bool) -> str:
        """Plain text that gives nothing away."""

    def intro(self) -> str:
        """Above the choice of a level."""
        return f"{self.pitch()}."

    def illustrated(self, result: View, game: G, lexicon: Lexicon) -> View:
        """The result with a picture, if this kind has one."""
        return result

    def variant(self, game: G) -> str:
        """What sets this game apart from others of its size."""
        return ""

    def news(self, before: G, after: G, lexicon: Lexicon) -> str:
        """What a move did, in plain text, where the board does not make it plain."""
        return ""

    def note(self, before: G, after: G, lexicon: Lexicon) -> str:
        """The news, short enough for a board."""
        return self.news(before, after, lexicon)

    def repeated(self, move: Move, game: G, lexicon: Lexicon) -> str:
        """What to say of a move that had been made already."""
        return ""

    def reassurance(self) -> str:
        """Follows the reason for which a typed word was refused."""
        return ""

    def after_buttons(self, round_: Round, game: G) -> list[Json]:
        """Beside Share."""
        return []

    def colours(self, clue: tuple[int, ...], high_contrast: bool) -> str:
        """One row of a `Glimpse`."""
        return ""

    def squares(self, game: G, high_contrast: bool) -> str:
        """A picture of how it went, in plain text that gives nothing away."""
        return ""

    def star_rules(self) -> str:
        return ""

    def progress(self, game: G) -> str:
        """How far an open game has got, as a sentence."""
        return ""

    def score(self, effort: int) -> str:
        """A win, in a few characters."""
        return ""

    def chart(self, wins: Mapping[int, int]) -> str:
        """Of a player's wins by effort."""
        return ""

    def crowd(self, crowd: Crowd, game: G) -> str:
        """More about the winners of a Daily."""
        return ""


class GroupView(ABC, Generic[G]):
    """The same game on a board that a group shares."""

    @abstractmethod
    def board(self, round_: Round, game: G, lexicon: Lexicon, command: str) -> Drawing:
        """`command` is /guess with the bot's name."""

    @abstractmethod
    def result(self, round_: Round, game: G, lexicon: Lexicon, verdict: str) -> str:
        """`verdict` says who gave up, if somebody did."""


def seated(round_: Round, seat: int, width: int = text.NAME_WIDTH) -> str:
    """The name at a seat of a group's round."""
    taken = round_.seats[seat]
    return text.member(taken.player_id, text.shortened(taken.name, width))
