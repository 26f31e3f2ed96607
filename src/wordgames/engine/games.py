"""The kinds of game. A stored round names its kind and holds that kind's state as JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from wordgames.engine.fillword import Fillword
from wordgames.engine.game import Game
from wordgames.engine.grids.generator import Generator, TooFewWords
from wordgames.engine.lexicon import Lexicon, draw
from wordgames.engine.wordle import Wordle


@dataclass(frozen=True)
class Deal:
    """What a new game is made from. `history` is what was drawn before, oldest first."""

    lexicon: Lexicon
    generator: Generator
    size: int
    history: Sequence[str]
    random: Random
    daily: bool = False
    themed: bool = False


@dataclass(frozen=True)
class Kind:
    rules: type[Game]
    deal: Callable[[Deal], Game]
    # Whether dealing a day's puzzle takes too long for other players to wait.
    slow: bool = False


class UnknownKindError(LookupError):
    pass


def _deal_wordle(deal: Deal) -> Wordle:
    pool = deal.lexicon.daily if deal.daily else deal.lexicon.answers[deal.size]
    return Wordle(draw(pool, deal.history, deal.random))


def _deal_fillword(deal: Deal) -> Fillword:
    """A theme that blocked words have left too thin is passed over. With none left, the grid is plain."""
    titles = list(deal.lexicon.themes) if deal.themed or deal.daily else []
    lay = deal.generator.deal_hardest if deal.daily else deal.generator.deal
    while titles:
        title = draw(titles, deal.history, deal.random)
        try:
            deal.generator.check_theme(title)
            riddle = deal.lexicon.riddles.get(title) if deal.daily else None
            return replace(lay(deal.size, deal.random, title), theme=title, riddle=riddle)
        except TooFewWords:
            titles.remove(title)
    return lay(deal.size, deal.random)


# The one list of games. Each has its views in `views/games/<kind>/`.
KINDS = {
    Wordle.kind: Kind(Wordle, _deal_wordle),
    Fillword.kind: Kind(Fillword, _deal_fillword, slow=True),
}


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise UnknownKindError(f"There is no kind of game called {name!r}")
    return KINDS[name]


def restore(kind: str, state: Mapping[str, Any]) -> Game:
    return kind_named(kind).rules.from_state(state)
