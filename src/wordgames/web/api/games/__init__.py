"""Each kind of game as the app draws it. A kind's module has its `VIEW`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar

from wordgames.delivery.telegram import Json
from wordgames.engine.game import Game, Move
from wordgames.engine.games import kind_named
from wordgames.engine.levels import Level
from wordgames.engine.lexicon import Lexicon
from wordgames.model.play.rounds import Round

G = TypeVar("G", bound=Game)


class AppView(ABC, Generic[G]):
    @abstractmethod
    def board(self, round_: Round, game: G, lexicon: Lexicon) -> Json:
        """Nothing in it may tell of the solution while the round is open or concealed."""

    @abstractmethod
    def progress(self, game: G) -> Json: ...

    @abstractmethod
    def verdict(self, game: G) -> str: ...

    @abstractmethod
    def figures(self, game: G) -> list[tuple[str, int | str]]:
        """Named counts, for the result."""

    def outcome(self, move: Move, before: G, after: G) -> str:
        """What to call a move that changed the game."""
        return move.name

    def wording(self) -> dict[str, str]:
        """The sentences that its page needs."""
        return {}

    def can_review(self, game: G) -> bool:
        return False

    def again(self, game: G) -> Json:
        """The request for another game like this one."""
        return {"level": Level.of_size(game.size)}

    def chart(self, wins: Mapping[int, int]) -> list[int] | None:
        """Wins by effort, where that is worth drawing."""
        return None


@cache
def app_view(kind: str) -> AppView[Any]:
    view: AppView[Any] = import_module(f"{__name__}.{kind_named(kind).rules.kind}").VIEW
    return view
