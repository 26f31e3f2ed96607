"""Cutting a square grid into snakes of given lengths."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random

from wordgames.engine.grids.difficulty import reads_along_a_row
from wordgames.engine.grids.grid import Path, neighbours
from wordgames.engine.levels import Level

_TWISTS_PER_CELL = 8
_CUTS = 40


def tile(size: int, lengths: Sequence[int], random: Random) -> list[Path] | None:
    """Bent paths of these lengths that use every cell once, or None after a run of bad luck.

    They are pieces of one random tour of the grid, so no cell is ever stranded.
    On a hard grid none reads along a row.
    """
    rows = [range(row * size, (row + 1) * size) for row in range(size)]
    tour = [cell for number, row in enumerate(rows) for cell in (reversed(row) if number % 2 else row)]
    _twist(tour, size, _TWISTS_PER_CELL * len(tour), random)
    for _ in range(_CUTS):
        ends = accumulate(random.sample(lengths, len(lengths)), initial=0)
        pieces = [_ways_to_run(tuple(tour[start:end]), size) for start, end in pairwise(ends)]
        if all(pieces):
            # Otherwise each word would begin where another ends, and give it away.
            return [random.choice(ways) for ways in pieces]
        _twist(tour, size, size, random)
    return None


def _twist(tour: list[int], size: int, times: int, random: Random) -> None:
    """The "backbite" move: join an end to a cell beside it, and open the loop that this makes."""
    beside = neighbours(size)
    for _ in range(times):
        if random.getrandbits(1):
            tour.reverse()
        joint = tour.index(random.choice(beside[tour[0]]))
        tour[:joint] = tour[joint - 1 :: -1]


def _ways_to_run(piece: Path, size: int) -> list[Path]:
    """A word may run along a piece from either end, or from one of them, or not at all."""
    ways = [piece, piece[::-1]] if _bends(piece) else []
    return [way for way in ways if size < Level.HARD.size or not reads_along_a_row(way)]


def _bends(path: Path) -> bool:
    return len({b - a for a, b in pairwise(path)}) > 1
