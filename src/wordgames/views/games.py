"""The view of each kind of game."""

from typing import Any

from wordgames.engine.fillword import Fillword
from wordgames.engine.games import UnknownKindError
from wordgames.engine.wordle import Wordle
from wordgames.views.fillword import FillwordView
from wordgames.views.game import GameView
from wordgames.views.wordle import WordleView

VIEWS: dict[str, GameView[Any]] = {Wordle.kind: WordleView(), Fillword.kind: FillwordView()}


def view_of(kind: str) -> GameView[Any]:
    if kind not in VIEWS:
        raise UnknownKindError(f"There is no view for a game called {kind!r}")
    return VIEWS[kind]


def title(kind: str) -> str:
    view = view_of(kind)
    return f"{view.icon} {view.name()}"
