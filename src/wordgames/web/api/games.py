"""Each kind of game as the app draws and plays it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import Field

from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import EXTRAS_PER_HINT, Fillword
from wordgames.engine.games import Game
from wordgames.engine.grid import Path
from wordgames.engine.levels import SIZES, Level
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.refusals import AlreadyFound, Refusal
from wordgames.engine.wordle import MAX_GUESSES, Wordle
from wordgames.i18n import _, ngettext
from wordgames.model.rounds import Round
from wordgames.web import languages
from wordgames.web.bodies import Body
from wordgames.web.wordle import drawn_keys, drawn_row

G = TypeVar("G", bound=Game)


class Move(Body):
    @abstractmethod
    def play(self, game: Any, lexicon: Lexicon) -> Game | Refusal:
        """The very same game if this move has been made already."""

    @abstractmethod
    def outcome(self, before: Any, after: Any) -> str:
        """What to call a move that changed the game."""

    def repeated(self, game: Any) -> str:
        """What to say of a move that had been made already."""
        return ""


class Guess(Move):
    word: str

    def play(self, game: Wordle, lexicon: Lexicon) -> Wordle | Refusal:
        return game.play(self.word, lexicon)

    def outcome(self, before: Wordle, after: Wordle) -> str:
        return "guess"


class Trace(Move):
    cells: Annotated[tuple[int, ...], Field(max_length=max(SIZES) ** 2)]

    def play(self, game: Fillword, lexicon: Lexicon) -> Fillword | Refusal:
        after = game if self.cells in game.found else game.trace(self.cells, lexicon)
        return game if isinstance(after, AlreadyFound) and after.word in game.extras else after

    def outcome(self, before: Fillword, after: Fillword) -> str:
        return "found" if after.found != before.found else "extra"

    def repeated(self, game: Fillword) -> str:
        """True whether the player swiped it twice, or never heard the first answer."""
        word = game.spell(self.cells)
        return _("⭐ {word} is counted as an extra.").format(word=word.upper()) if word in game.extras else ""


class Hint(Move):
    used: Annotated[int, Field(ge=0)]

    def play(self, game: Fillword, lexicon: Lexicon) -> Fillword | Refusal:
        return game.hint() if self.used == game.effort else game

    def outcome(self, before: Fillword, after: Fillword) -> str:
        return "hint"


class AppGame(ABC, Generic[G]):
    moves: ClassVar[Mapping[str, type[Move]]]

    @abstractmethod
    def board(self, round_: Round, game: G) -> Json:
        """Nothing in it may tell of the solution while the round is open or concealed."""

    @abstractmethod
    def progress(self, game: G) -> Json: ...

    @abstractmethod
    def verdict(self, game: G) -> str: ...

    @abstractmethod
    def solution(self, game: G) -> list[str]: ...

    @abstractmethod
    def figures(self, game: G) -> list[tuple[str, int | str]]:
        """Named counts, for the result."""

    def again(self, game: G) -> Json:
        """The request for another game like this one."""
        return {"level": Level.of_size(game.size)}

    def chart(self, wins: Mapping[int, int]) -> list[int] | None:
        """Wins by effort, where that is worth drawing."""
        return None


class AppWordle(AppGame[Wordle]):
    moves: ClassVar = {"guess": Guess}

    def board(self, round_: Round, game: Wordle) -> Json:
        advice = ngettext("Type any word of {n} letter.", "Type any word of {n} letters.", game.size)
        return {
            "tries": MAX_GUESSES,
            "strict": game.strict,
            "rows": [*map(drawn_row, game.rows)],
            "keys": drawn_keys(game),
            "layout": languages.keyboard(round_.language),
            "advice": advice.format(n=game.size),
        }

    def progress(self, game: Wordle) -> Json:
        text = _("guess {n} of {total}").format(n=game.effort + 1, total=MAX_GUESSES)
        return {"done": game.effort, "of": MAX_GUESSES, "text": text}

    def verdict(self, game: Wordle) -> str:
        if game.won:
            return ngettext("Solved in {n} guess!", "Solved in {n} guesses!", game.effort).format(
                n=game.effort
            )
        return _("Not this time")

    def solution(self, game: Wordle) -> list[str]:
        return [game.answer]

    def figures(self, game: Wordle) -> list[tuple[str, int | str]]:
        return [(_("Guesses"), f"{game.effort}/{MAX_GUESSES}")]

    def chart(self, wins: Mapping[int, int]) -> list[int] | None:
        counts = [wins.get(guesses, 0) for guesses in range(1, MAX_GUESSES + 1)]
        return counts if any(counts) else None


class AppFillword(AppGame[Fillword]):
    moves: ClassVar = {"trace": Trace, "hint": Hint}

    def board(self, round_: Round, game: Fillword) -> Json:
        """Of a hidden word, an open round tells the length and what hints have uncovered."""

        solved = round_.ended and not round_.concealed

        def word(path: Path, known: Path) -> Json:
            return {"length": len(path), "cells": known, "text": game.spell(known)}

        return {
            "letters": game.letters,
            "theme": game.theme,
            "found": [word(path, path) for path in game.found],
            "hidden": [word(path, path if solved else game.uncovered(path)) for path in game.hidden],
            "extras": game.extras,
            "hints": {
                "left": game.hints_left,
                "used": game.effort,
                "price": EXTRAS_PER_HINT,
                "saved": EXTRAS_PER_HINT - game.extras_to_next_hint,
            },
        }

    def progress(self, game: Fillword) -> Json:
        done, total = len(game.found), len(game.paths)
        return {"done": done, "of": total, "text": _("found {n} of {total}").format(n=done, total=total)}

    def verdict(self, game: Fillword) -> str:
        return _("Every word found!") if game.won else _("This is where the words lay")

    def solution(self, game: Fillword) -> list[str]:
        return [*map(game.spell, (*game.found, *game.hidden))]

    def figures(self, game: Fillword) -> list[tuple[str, int | str]]:
        return [
            (_("Words"), f"{len(game.found)}/{len(game.paths)}"),
            (_("Extras"), len(game.extras)),
            (_("Hints"), game.effort),
        ]

    def again(self, game: Fillword) -> Json:
        return super().again(game) | {"themed": bool(game.theme)}


# A kind that is not here is played in the chat alone.
GAMES: dict[str, AppGame[Any]] = {Wordle.kind: AppWordle(), Fillword.kind: AppFillword()}
