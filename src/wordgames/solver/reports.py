"""What the solver tells a player. Plain values, so that they can cross between processes."""

from dataclasses import dataclass

from wordgames.engine.wordle import Clue

TOP_MARK = 99


@dataclass(frozen=True)
class Advice:
    """`word` is None when nothing fits that may be advised. `fitting` counts all accepted words that fit.

    `likeliest` names a few of them with their chances. `unsafe`: other games may refuse all that fit.
    """

    word: str | None
    fitting: int
    likeliest: tuple[tuple[str, float], ...]
    unsafe: bool


@dataclass(frozen=True)
class Prospect:
    """A guess before its colours show: its `chance` to win, and the words that it `leaves` on average.

    It `tests` those of its letters whose colour depends on which of the likely words is the answer.
    """

    word: str
    chance: float
    leaves: float
    tests: str


@dataclass(frozen=True)
class Step:
    """One guess of a game. `better` is the best one found, unless the player's was as good.

    `before` and `after` count the accepted words that fit, and `left` names a few familiar ones.
    `luck` is None when only one word fitted.
    """

    played: Prospect
    clue: Clue
    before: int
    after: int
    left: tuple[str, ...]
    better: Prospect | None
    skill: int
    luck: int | None


@dataclass(frozen=True)
class Review:
    """`skill` is None for a game without guesses, and `luck` when no guess was left to chance."""

    steps: tuple[Step, ...]
    skill: int | None
    luck: int | None
    solver_line: tuple[str, ...]


def percent(chance: float) -> str:
    """Only what is certain reads as 100%, and nothing that is possible as 0%."""
    if chance < 0.01:
        return "<1%"
    return "100%" if chance == 1 else f"{min(99, round(100 * chance))}%"
