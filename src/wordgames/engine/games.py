"""The kinds of game. A stored round names its kind and holds that kind's state as JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Protocol, Self

from wordgames.engine.fillword import Fillword
from wordgames.engine.generator import Generator, TooFewWords
from wordgames.engine.lexicon import Lexicon, draw
from wordgames.engine.refusals import Refusal
from wordgames.engine.wordle import Wordle


class Game(Protocol):
    kind: ClassVar[str]

    @property
    def size(self) -> int:
        """That of its level."""

    @property
    def won(self) -> bool: ...

    @property
    def over(self) -> bool: ...

    @property
    def effort(self) -> int:
        """What results are compared by. Less is better."""

    @property
    def drawn(self) -> str | None:
        """What was drawn for it, and should not come again before the pool is used up."""

    def play(self, text: str, lexicon: Lexicon) -> Self | Refusal: ...

    def state(self) -> dict[str, Any]: ...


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
    deal: Callable[[Deal], Game]
    from_state: Callable[[Mapping[str, Any]], Game]


class UnknownKindError(LookupError):
    pass


def _deal_wordle(deal: Deal) -> Wordle:
    pool = deal.lexicon.daily if deal.daily else deal.lexicon.answers[deal.size]
    return Wordle(draw(pool, deal.history, deal.random))


def _deal_fillword(deal: Deal) -> Fillword:
    """A theme that blocked words have left too thin is passed over. With none left, the grid is plain."""
    titles = list(deal.lexicon.themes) if deal.themed or deal.daily else []
    while titles:
        title = draw(titles, deal.history, deal.random)
        try:
            deal.generator.check_theme(title)
            return replace(deal.generator.deal(deal.size, deal.random, title), theme=title)
        except TooFewWords:
            titles.remove(title)
    return deal.generator.deal(deal.size, deal.random)


KINDS = {
    Wordle.kind: Kind(_deal_wordle, Wordle.from_state),
    Fillword.kind: Kind(_deal_fillword, Fillword.from_state),
}


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise UnknownKindError(f"There is no kind of game called {name!r}")
    return KINDS[name]


def restore(kind: str, state: Mapping[str, Any]) -> Game:
    return kind_named(kind).from_state(state)
