"""Looks ahead for the guess that loses the fewest games and then needs the fewest guesses.

Guesses are ranked by how many groups they split the candidates into, and at every turn the first few are
played out to the end. The search widens pass by pass until its budget is spent. It counts work, not time,
so a position gets the same advice on any machine.

Candidates may have weights. Then every sum is weighted, and a group counts as much as its likeliest word.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordgames.engine.wordle import colour
from wordgames.solver.feedback import (
    Numbers,
    keeps_hints,
    length_of,
    letters,
    pattern_type,
    patterns,
    patterns_of,
    spread,
)
from wordgames.solver.position import Position

MAX_TABLE_BYTES = 100_000_000

_WIDTHS = (1, 3, 10, 30, 100)
_HORIZON = 30
# Below this many candidates, it pays to look first for one that tells all the others apart.
_PERFECT_SPLIT = 16
# A cost is a number of guesses, plus a penalty for each lost game. No saving of guesses is worth this one.
_NEVER_LOSE = 1 << 32
_UNKNOWN = 1 << 62
# Work is counted in patterns looked at. Taking one step in Python costs about as much as this many.
_STEP = 5_000


@dataclass(frozen=True)
class Outcome:
    """Sums over all candidates. A lost game counts the tries that it had."""

    losses: int
    guesses: int


class _Node(NamedTuple):
    """Rows and columns of the table: the candidates, and the playable guesses if hard mode limits them."""

    rows: Numbers
    columns: Numbers | None
    tries: int

    @property
    def key(self) -> tuple[bytes, int, int]:
        # The columns themselves would take too much memory.
        return self.rows.tobytes(), 0 if self.columns is None else hash(self.columns.tobytes()), self.tries


@dataclass(slots=True)
class _Plan:
    """What is known about a node. `options` are its leading guesses, each after a floor under its cost."""

    options: list[tuple[int, int]]
    column: int
    cost: int = _UNKNOWN
    losses: int = 0
    width: int = 0


def best_guess(
    position: Position, budget: int, reserve: int, progress: Callable[[float], None] | None = None
) -> str:
    """The best guess found for a position with candidates. `progress` hears the share of the budget spent."""
    if len(position.candidates) <= 2:
        return str(position.candidates[0])
    cells = MAX_TABLE_BYTES // pattern_type(length_of(position.guesses)).itemsize
    if len(position.candidates) * len(position.guesses) > cells:
        return _best_split(position, cells)
    return Search(position, progress).best(budget, reserve)


def _best_split(position: Position, cells: int) -> str:
    """With no room for a table, screen all guesses on a sample and take the finalist that splits best."""
    candidates = position.candidates
    guesses = candidates if position.tries == 1 else position.guesses
    sample = np.random.default_rng(0).permutation(candidates)[: cells // len(guesses)]
    _, pairs = spread(patterns(sample, guesses))
    finalists = guesses[np.argsort(pairs, kind="stable")[: cells // len(candidates)]]
    # A candidate always makes headway, even if the sample has misled us.
    finalists = np.concatenate([candidates[:1], finalists])
    _, pairs = spread(patterns(candidates, finalists))
    return str(finalists[pairs.argmin()])


class Search:
    """Holds a table of candidates by guesses, so keep it no longer than needed.

    `weights` are whole numbers, heaviest first, for at most `feedback.FEW` candidates.
    """

    def __init__(
        self,
        position: Position,
        progress: Callable[[float], None] | None = None,
        weights: Numbers | None = None,
        penalty: int = _NEVER_LOSE,
    ) -> None:
        self._position = position
        self._progress = progress
        self._weighted = weights is not None
        self._weights = np.ones(len(position.candidates), np.int64) if weights is None else weights
        self._weight: list[int] = self._weights.tolist()
        self._penalty = penalty
        self._table = patterns(position.candidates, position.guesses)
        self._letters = np.ascontiguousarray(letters(position.guesses))
        self._win = 3 ** length_of(position.guesses) - 1
        self._column_of = self._table.argmax(axis=1)
        tries = position.tries if 0 < position.tries < _HORIZON else _HORIZON
        columns = np.arange(len(position.guesses)) if position.hard else None
        self._root = _Node(np.arange(len(position.candidates)), columns, tries)
        self._plans: dict[tuple[bytes, int, int], _Plan] = {}
        self._width = self._budget = self.work = 0

    def best(self, budget: int, reserve: int = 0) -> str:
        """While the best plan still loses games, the work may go on past the budget, up to `reserve`."""
        for _ in self._passes(budget):
            plan = self._solve(self._root)
            self._budget = max(budget, reserve) if plan.losses else budget
        return str(self._position.guesses[plan.column])

    def outcome(self, guess: str, budget: int) -> Outcome:
        """What any word of the right length leads to, with the best play found after it."""
        shown = patterns_of(guess, self._position.candidates)
        for _ in self._passes(budget):
            cost, losses = self._play(self._root, guess, shown, _UNKNOWN)
        return Outcome(losses, cost - losses * self._penalty)

    def _passes(self, budget: int) -> Iterator[None]:
        """Widens the search for each pass. The narrowest always runs to its end, whatever the budget."""
        self.work, self._budget = 0, budget
        for self._width in _WIDTHS:
            yield
            if self.work >= self._budget:
                break

    def _solve(self, node: _Node) -> _Plan:
        key = node.key
        plan = self._plans.get(key)
        if plan is None:
            plan = self._plans[key] = self._first_look(node)
        if plan.width >= self._width:
            return plan
        for floor, column in plan.options[: self._width]:
            if floor >= plan.cost:
                break
            if plan.cost != _UNKNOWN and self.work >= self._budget:
                return plan
            guess = str(self._position.guesses[column])
            cost, losses = self._play(node, guess, self._table[node.rows, column], plan.cost)
            if cost < plan.cost:
                plan.cost, plan.losses, plan.column = cost, losses, column
        plan.width = self._width
        return plan

    def _first_look(self, node: _Node) -> _Plan:
        """Settle a node that needs no search, or else rank its guesses."""
        rows, columns, tries = node
        own, weights = self._column_of[rows], self._weights[rows]
        total, top = int(weights.sum()), int(weights[0])
        if tries == 1:
            return _Plan([], own[0], total + (total - top) * self._penalty, total - top)
        self._spend(_STEP)
        if len(rows) < _PERFECT_SPLIT:
            among = np.sort(self._table[rows[:, None], own], axis=0)
            perfect = (among[1:] != among[:-1]).all(axis=0) & (weights == top)
            if perfect.any():
                return _Plan([], own[perfect.argmax()], 2 * total - top)

        block = self._table[rows] if len(rows) < len(self._table) else self._table
        if columns is not None and len(columns) < block.shape[1]:
            block, own = block.take(columns, axis=1), columns.searchsorted(own)
        self._spend(block.size + 3 * _STEP)
        groups, pairs = spread(block, weights if self._weighted else None)
        may_win = np.zeros_like(groups)
        may_win[own] = weights
        if tries == 2:
            # The last try wins once in each group, so this floor is the very cost.
            floors = (total - groups) * self._penalty + 2 * total - may_win
        else:
            # At best one word of a group takes one more guess, and all others two.
            floors = 3 * total - groups - may_win
        last = min(_WIDTHS[-1], len(floors)) - 1
        leaders = np.flatnonzero((floors <= np.partition(floors, last)[last]) & (groups > top))
        leaders = leaders[np.lexsort((pairs[leaders], floors[leaders]))[: last + 1]]
        ranked = (leaders if columns is None else columns[leaders]).tolist()
        if tries == 2:
            return _Plan([], ranked[0], int(floors[leaders[0]]), total - int(groups[leaders[0]]))
        return _Plan(list(zip(floors[leaders].tolist(), ranked, strict=True)), ranked[0])

    def _play(self, node: _Node, guess: str, shown: Numbers, bound: int) -> tuple[int, int]:
        """The cost of a guess and the games that it loses. Stops short once the cost reaches `bound`."""
        self._spend(_STEP)
        weight, losses = self._weight, 0
        total = int(self._weights[node.rows].sum())
        groups: dict[int, list[int]] = {}
        for row, pattern in zip(node.rows.tolist(), shown.tolist(), strict=True):
            groups.setdefault(pattern, []).append(row)
        missed = total - sum(weight[row] for row in groups.pop(self._win, ()))
        if node.tries == 1:
            return total + missed * self._penalty, missed
        # Each group starts at its floor, which is exact for one word, and for two if there is time.
        cost = total + 2 * missed - sum(weight[rows[0]] for rows in groups.values())
        for rows in sorted(groups.values(), key=len, reverse=True):
            if cost >= bound or len(rows) == 1 or (len(rows) == 2 and node.tries > 2):
                break
            columns = node.columns
            if columns is not None:
                self._spend(len(columns) + 2 * _STEP)
                clue = colour(str(self._position.candidates[rows[0]]), guess)
                columns = columns[keeps_hints(self._letters.take(columns, axis=1), (guess, clue))]
            plan = self._solve(_Node(np.array(rows), columns, node.tries - 1))
            cost += plan.cost - (2 * sum(map(weight.__getitem__, rows)) - weight[rows[0]])
            losses += plan.losses
        return cost, losses

    def _spend(self, work: int) -> None:
        self.work += work
        if self._progress:
            self._progress(min(1, self.work / max(1, self._budget)))
