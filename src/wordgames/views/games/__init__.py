"""Each kind of game on the screen. A kind's folder has a `VIEW` in `private.py` and another in `group.py`."""

from functools import cache
from importlib import import_module
from typing import Any

from wordgames.engine.games import kind_named
from wordgames.views.games.view import GameView, GroupView


@cache
def view_of(kind: str) -> GameView[Any]:
    view: GameView[Any] = import_module(f"{__name__}.{kind_named(kind).rules.kind}.private").VIEW
    return view


@cache
def group_view_of(kind: str) -> GroupView[Any]:
    view: GroupView[Any] = import_module(f"{__name__}.{kind_named(kind).rules.kind}.group").VIEW
    return view


def title(kind: str) -> str:
    view = view_of(kind)
    return f"{view.icon} {view.name()}"
