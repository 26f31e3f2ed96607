"""What makes a Fillword hard: words that do not run as one reads, and other words to fall for."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from wordgames.engine.grids.grid import Path

_RIGHT = 1
# The weights are our estimate, not players' data. A step to the right costs nothing.
_DOWN_COST = 1
_BACK_COST = 2
_TURN_COST = 1
_CORNER_COST = -2
_DECOY_COST = 0.15


def reads_along_a_row(path: Path) -> bool:
    """Whether it begins with three cells that run rightwards, or has four that do."""
    rightwards = [step == _RIGHT for step in _steps(path)]
    return all(rightwards[:2]) or any(all(rightwards[at : at + 3]) for at in range(len(rightwards) - 2))


def difficulty(paths: Sequence[Path], size: int, decoys: int) -> float:
    """More is harder. Decoys are common words that can be traced but are not hidden."""
    return fmean(_cost_of_start(path, size) for path in paths) + _DECOY_COST * decoys


def _cost_of_start(path: Path, size: int) -> int:
    """A word is spotted by its first four letters, and the eye tries the corners first."""
    steps = _steps(path[:4])
    moves = sum(_BACK_COST if step < 0 else _DOWN_COST for step in steps if step != _RIGHT)
    turns = sum(a != b for a, b in pairwise(steps))
    in_corner = set(divmod(path[0], size)) <= {0, size - 1}
    return moves + _TURN_COST * turns + _CORNER_COST * in_corner


def _steps(path: Path) -> list[int]:
    return [b - a for a, b in pairwise(path)]
