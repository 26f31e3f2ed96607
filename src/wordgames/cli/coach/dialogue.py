"""`wordgames solve`: suggest a word, read the game's response, and go on until the answer is known."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordgames.cli.coach.screen import Screen
from wordgames.engine.wordle import Colour, Row
from wordgames.errors import SetupError
from wordgames.solver.api import Solver, SolverError, Suggestion
from wordgames.solver.consistency import conflict
from wordgames.solver.frequency import score
from wordgames.solver.notation import Entry, is_caption, read_entry
from wordgames.solver.reports import percent
from wordgames.solver.spelling import capitals

_HELP = """\
Type the colours that the game gave: b for grey, y for yellow, g for green. Or type:
  play WORD          you played another word
  WORD COLOURS ...   rows that you have played already
  fix ROW COLOURS    correct the colours of an earlier row
  refused            the game does not accept this word
  undo               take back the last step
  quit               stop"""

# With fewer candidates a search is over before a bar could be read.
_LONG_SEARCH = 300
_MAX_LINE = 10_000


@dataclass(frozen=True)
class _Turn:
    """A word on offer, and all that led to it."""

    rows: tuple[Row, ...]
    refused: frozenset[str]
    suggestion: Suggestion


class Dialogue:
    def __init__(self, solver: Solver, screen: Screen, *, info: bool) -> None:
        self._solver = solver
        self._screen = screen
        self._info = info
        self._turns: list[_Turn] = []

    def run(self) -> None:
        """Raises SetupError if the input ends before the game does."""
        self._screen.tip(_HELP)
        going = self._advance((), frozenset())
        while going:
            try:
                going = self._obey(self._ask())
            except SolverError as error:
                self._screen.notice(str(error))

    def _ask(self) -> str:
        self._screen.say("Response (b|y|g): ", end="")
        line = _read_line()
        if not line:
            self._screen.say()
            raise SetupError("The input ended before the game did. Give one response for each try.")
        if len(line) > _MAX_LINE:
            self._screen.say()
            raise SolverError(f"That line is too long: a response may have {_MAX_LINE:,} characters.")
        reply = "".join(char for char in " ".join(line.split()) if char.isprintable())
        if not sys.stdin.isatty():
            self._screen.say(reply)
        return reply.lower()

    def _obey(self, reply: str) -> bool:
        """Whether the game goes on. Raises SolverError, and changes nothing, for a reply that is no use."""
        turn = self._turns[-1]
        word = turn.suggestion.word or ""
        match reply.split():
            case ["fix", number, *rest] if number.isdecimal() and (entry := self._entry(" ".join(rest))):
                return self._fix(number, entry)
            case ["play", *rest] if (entry := self._entry(" ".join(rest))) and entry.words:
                return self._respond(entry)
            case _ if entry := self._entry(reply):
                return self._respond(entry)
            case ["undo" | "u"]:
                if len(self._turns) == 1:
                    raise SolverError("There is nothing to undo.")
                self._turns.pop()
                self._offer()
            case ["refused" | "r"]:
                return self._advance(turn.rows, turn.refused | {word})
            case ["quit" | "q"]:
                return False
            case ["help" | "?"]:
                self._screen.notice(_HELP)
            case ["play", other]:
                self._swap(other)
            case ["play", other, response] | [other, response] if entry := self._entry(response):
                return self._respond(replace(entry, words=(other,)))
            case [other] if other in self._solver:
                self._swap(other)
            case _ if not is_caption(reply):
                raise SolverError(
                    f"A response is {self._solver.length} letters, each b (grey), y (yellow) or g (green). "
                    "Or type: play WORD, fix ROW COLOURS, refused, undo, quit."
                )
        return True

    def _entry(self, text: str) -> Entry | None:
        return read_entry(text, self._solver.length, self._solver.spell)

    def _swap(self, text: str) -> None:
        turn, word = self._turns[-1], self._solver.read_word(text)
        suggestion = replace(turn.suggestion, word=word, score=score(word, turn.rows))
        self._turns.append(replace(turn, suggestion=suggestion))
        self._offer()

    def _respond(self, entry: Entry) -> bool:
        turn = self._turns[-1]
        words = entry.words or (turn.suggestion.word or "",)
        if len(words) != len(entry.clues):
            raise SolverError("Give each row as its word and its colours, such as: crane bbybg.")
        new = tuple(zip(map(self._solver.read_word, words), entry.clues, strict=True))
        if len(turn.rows) + len(new) > self._solver.tries:
            raise SolverError(f"That makes more rows than the {self._solver.tries} tries of the game.")
        return self._accept((*turn.rows, *new), shown=new)

    def _fix(self, number: str, entry: Entry) -> bool:
        rows = list(self._turns[-1].rows)
        if number not in map(str, range(1, len(rows) + 1)) or len(entry.clues) > 1 or len(entry.words) > 1:
            raise SolverError("Give the number of an earlier row and its colours, such as: fix 1 bbybg.")
        index = int(number) - 1
        rows[index] = self._solver.read_word((*entry.words, rows[index][0])[0]), entry.clues[0]
        return self._accept(tuple(rows), shown=rows)

    def _accept(self, rows: tuple[Row, ...], shown: Sequence[Row]) -> bool:
        if clash := conflict(rows):
            raise SolverError(_impossible(rows, clash))
        for row in shown:
            self._screen.tiles(row)
        if any(set(clue) == {Colour.GREEN} for _, clue in rows):
            self._screen.say(("Hooray! :-)", "bold green"))
            return False
        return self._advance(rows, self._turns[-1].refused)

    def _advance(self, rows: tuple[Row, ...], refused: frozenset[str]) -> bool:
        """Offer the next word, or else close the game and return False."""
        previous = self._turns[-1].suggestion if self._turns else None
        long = previous is None or len(previous.candidates) > _LONG_SEARCH
        with self._screen.progress("Searching", long=long) as progress:
            suggestion = self._solver.suggest(rows, refused=refused, progress=progress)
        if suggestion.word and suggestion.wider and not (previous and previous.wider):
            self._screen.notice("No listed answer fits, so the wider list of guesses is used from here on.")
        if rows and len(suggestion.candidates) == 1:
            self._screen.say("Found Solution: ", (capitals(suggestion.candidates[0]), "bold"))
            self._screen.say(("Hooray! :-)", "bold green"))
            return False
        if suggestion.word and len(rows) < self._solver.tries:
            self._turns.append(_Turn(rows, refused, suggestion))
            self._offer()
            return True
        if suggestion.word:
            self._screen.notice(f"The tries are used up, and {len(suggestion.candidates):,} words still fit.")
        else:
            self._screen.notice(
                "No word of the lists fits. Check the responses, or add words with --guesses."
            )
        self._screen.say("No solution found.")
        self._screen.say(("Sorry. :-(", "bold red"))
        return False

    def _offer(self) -> None:
        turn = self._turns[-1]
        offer = turn.suggestion
        details = f" | Possibility: 1/{len(offer.candidates)} | Score: {offer.score}" if self._info else ""
        self._screen.say(f"Try #{len(turn.rows) + 1}: ", (capitals(offer.word or ""), "bold"), details)
        if self._info and turn.rows and offer.likeliest:
            chances = (f"{capitals(word)} {percent(chance)}" for word, chance in offer.likeliest)
            self._screen.say("Likeliest: ", ", ".join(chances))


def _read_line() -> str:
    """Empty if the input has ended or is closed. Of a line that is too long, only enough to tell so."""
    most = 4 * _MAX_LINE + 4
    try:
        line = rest = sys.stdin.buffer.readline(most) if sys.stdin else b""
        while len(rest) == most and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(most)
    except (OSError, ValueError):
        return ""
    return line.decode(errors="replace")


def _impossible(rows: Sequence[Row], clash: Sequence[int]) -> str:
    *earlier, last = (f"{index + 1} ({capitals(rows[index][0])})" for index in clash)
    if not earlier:
        cause = f"Row {last} is impossible: no word gives these colours."
        return f"{cause} Type its response again, or undo to go back a step."
    others = " and ".join(f"row {name}" for name in earlier)
    return (
        f"Row {last} contradicts {others}. Type its response again, "
        f"correct an earlier row with: fix {clash[0] + 1} COLOURS, or undo to go back a step."
    )
