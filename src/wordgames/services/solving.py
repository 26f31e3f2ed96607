"""A Wordle played elsewhere, as far as the player has told it to the chat's solver."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from wordgames.engine.wordle import MAX_GUESSES, Clue, Colour, Row, Wordle
from wordgames.model.rounds import Purpose, Round
from wordgames.services.turn import Turn
from wordgames.solver.consistency import contradiction

PROMPT = "solve"


@dataclass(frozen=True)
class Puzzle:
    """`draft` is the row being coloured. `step` is new for every change of rows, and dates the buttons."""

    language: str
    length: int
    rows: tuple[Row, ...] = ()
    draft: Row | None = None
    step: int = 0

    @property
    def impossible_row(self) -> int | None:
        return contradiction(self.rows)

    @property
    def solved(self) -> bool:
        return bool(self.rows) and min(self.rows[-1][1]) is Colour.GREEN

    @property
    def closed(self) -> bool:
        """No row can follow."""
        return self.solved or len(self.rows) >= MAX_GUESSES or self.impossible_row is not None

    def with_rows(self, rows: tuple[Row, ...], draft: Row | None = None) -> Self:
        return replace(self, rows=rows, draft=draft, step=secrets.randbits(30))

    def clue_for(self, word: str) -> Clue:
        return self.draft[1] if self.draft and self.draft[0] == word else (Colour.GREY,) * len(word)

    def recolour(self, word: str, position: int) -> Self:
        """Grey becomes yellow, yellow green and green grey."""
        clue = list(self.clue_for(word))
        clue[position] = Colour((clue[position] + 1) % len(Colour))
        return replace(self, draft=(word, tuple(clue)))

    def state(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        rows, draft = tuple(map(_row, state["rows"])), _row(state["draft"]) if state["draft"] else None
        return cls(state["language"], state["length"], rows, draft, state["step"])


def _row(stored: tuple[str, list[int]]) -> Row:
    return stored[0], tuple(map(Colour, stored[1]))


def puzzle_of(turn: Turn) -> Puzzle | None:
    return Puzzle.from_state(turn.player.solving) if turn.player.solving else None


def keep(turn: Turn, puzzle: Puzzle) -> None:
    """While the puzzle takes more rows, typed words go to it."""
    turn.player = replace(turn.player, solving=puzzle.state(), prompt=None if puzzle.closed else PROMPT)


def wordle_at_stake(turn: Turn) -> Round | None:
    """An open Wordle that earns points. The solver helps nobody who has one."""
    opened = turn.rounds.values()
    return next(
        (it for it in opened if isinstance(it.game, Wordle) and it.purpose is not Purpose.CHALLENGE), None
    )
