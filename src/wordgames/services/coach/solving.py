"""A Wordle played elsewhere, as far as the player has told it to the chat's solver."""

import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from wordgames.engine.wordle import MAX_GUESSES, Clue, Colour, Row, Wordle
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.play.turn import Turn
from wordgames.solver.consistency import conflict
from wordgames.storage.account import players
from wordgames.storage.machinery.database import ConflictError, Database
from wordgames.storage.play import rounds
from wordgames.storage.traffic import chats

MAX_REFUSED = 30
_TRIES_TO_NOTE = 3


@dataclass(frozen=True)
class Puzzle:
    """`draft` is the row being coloured: the next one, or a correction of the one at index `fixing`.

    `step` is new for every change but a draft's colours, and dates the buttons. The player's game does not
    accept the `refused` words.
    """

    language: str
    length: int
    rows: tuple[Row, ...] = ()
    draft: Row | None = None
    step: int = 0
    fixing: int | None = None
    refused: tuple[str, ...] = ()

    @property
    def conflict(self) -> tuple[int, ...]:
        return conflict(self.rows)

    @property
    def solved(self) -> bool:
        return any(min(clue) is Colour.GREEN for _, clue in self.rows) and not self.conflict

    @property
    def closed(self) -> bool:
        """No row can follow, though one can be corrected."""
        return self.solved or len(self.rows) >= MAX_GUESSES or bool(self.conflict)

    def with_rows(self, rows: tuple[Row, ...], draft: Row | None = None, fixing: int | None = None) -> Self:
        return replace(self, rows=rows, draft=draft, fixing=fixing, step=secrets.randbits(30))

    def entering(self, new: Iterable[Row]) -> Self:
        """A row takes the place of the one being corrected, or of one with its word. Others are added."""
        rows, fixing = list(self.rows), self.fixing
        for row in new:
            words = [word for word, _ in rows]
            if row[0] in words and (fixing is None or words[fixing] != row[0]):
                rows[words.index(row[0])] = row
            elif fixing is not None:
                rows[fixing], fixing = row, None
            else:
                rows.append(row)
        return self.with_rows(tuple(rows))

    def drafting(self, word: str) -> Self:
        """A word that has a row already is coloured again."""
        words = [played for played, _ in self.rows]
        if word in words:
            return self.correcting(words.index(word))
        return self.with_rows(self.rows, (word, self.clue_for(word)), self.fixing)

    def correcting(self, index: int) -> Self:
        return self.with_rows(self.rows, self.rows[index], index)

    def without(self, index: int) -> Self:
        return self.with_rows(self.rows[:index] + self.rows[index + 1 :])

    def refusing(self, word: str) -> Self:
        return replace(self, refused=(*self.refused, word)[-MAX_REFUSED:]).with_rows(self.rows)

    def clue_for(self, word: str) -> Clue:
        return self.draft[1] if self.draft and self.draft[0] == word else (Colour.GREY,) * len(word)

    def recolour(self, word: str, position: int, colour: Colour) -> Self:
        clue = self.clue_for(word)
        return replace(self, draft=(word, (*clue[:position], colour, *clue[position + 1 :])))

    def state(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        rows, draft = tuple(map(_row, state["rows"])), _row(state["draft"]) if state["draft"] else None
        return cls(**{**state, "rows": rows, "draft": draft, "refused": tuple(state["refused"])})


def _row(stored: tuple[str, list[int]]) -> Row:
    return stored[0], tuple(map(Colour, stored[1]))


def puzzle_of(turn: Turn) -> Puzzle | None:
    """None too while the word lists lack its language."""
    state = turn.player.solving
    return Puzzle.from_state(state) if state and state["language"] in turn.dictionaries.known else None


def keep(turn: Turn, puzzle: Puzzle) -> None:
    turn.player = replace(turn.player, solving=puzzle.state())


async def note_advice(database: Database, player_id: int, step: int, word: str) -> None:
    """Make the advised word the draft, so that typed colours are its own. Not if the player has moved on."""
    for _ in range(_TRIES_TO_NOTE):
        with suppress(ConflictError):
            async with database.connection() as db:
                seen = await rounds.snapshot(db, player_id)
                if (player := seen.player) and player.solving and player.solving["step"] == step:
                    puzzle = Puzzle.from_state(player.solving)
                    noted = replace(puzzle, draft=(word, puzzle.clue_for(word)))
                    chats.expect(db, player_id, seen.version)
                    players.save(db, player, replace(player, solving=noted.state()))
            return


def wordle_at_stake(turn: Turn) -> Round | None:
    """An open Wordle that earns points, or is a duel's. The solver helps nobody who has one."""
    wordles = (it for it in turn.rounds.values() if isinstance(it.game, Wordle))
    return next((it for it in wordles if it.worth or it.purpose is Purpose.DUEL), None)
