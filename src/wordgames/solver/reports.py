"""What the solver tells a player. Plain values, so that they can cross between processes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Advice:
    """`word` is None when nothing fits that may be advised. `fitting` counts all accepted words that fit.

    `likeliest` names a few of them with their chances. `unsafe`: other games may refuse all that fit.
    """

    word: str | None
    fitting: int
    likeliest: tuple[tuple[str, float], ...]
    unsafe: bool


def percent(chance: float) -> str:
    """Only what is certain reads as 100%, and nothing that is possible as 0%."""
    if chance < 0.01:
        return "<1%"
    return "100%" if chance == 1 else f"{min(99, round(100 * chance))}%"
