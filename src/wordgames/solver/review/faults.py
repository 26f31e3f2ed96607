"""The review's reasons. Each is a test that can be run on any word, from what its player had seen."""

from collections.abc import Callable, Iterator, Sequence

from wordgames.engine.wordle import MAX_GUESSES, Colour, Row, placed, revealed
from wordgames.solver.review.judgement import Fault, Option, Reason

# Among more likely words than this, a guess is played for its letters rather than to win.
_MANY = 20


def contrast(played: Option, better: Option, rows: Sequence[Row], likely: int) -> Fault | None:
    """The plainest fault of the played word, if the better one has neither that nor a plainer one."""
    own, other = (next(faults(option, rows, likely), None) for option in (played, better))
    return own if own and (not other or other.reason.value > own.reason.value) else None


def faults(option: Option, rows: Sequence[Row], likely: int) -> Iterator[Fault]:
    """In the order of `Reason`, for a word played after the rows with so many `likely` words left."""
    word = option.word
    for reason, test in _CLASHES.items():
        yield from (Fault(reason, letter, row[0]) for row in rows for letter in test(word, row))
    if likely > _MANY and len(rows) < MAX_GUESSES - 1:
        yield from (Fault(Reason.REPEATED_LETTER, letter) for letter in word if word.count(letter) > 1)
    elif option.fits and not option.likely:
        yield Fault(Reason.UNLIKELY_WORD)


def _ruled_out_letters(word: str, row: Row) -> list[str]:
    return [letter for letter in word if letter in row[0] and letter not in revealed([row])]


def _in_ruled_out_places(word: str, row: Row) -> list[str]:
    return [new for new, old, shown in zip(word, *row, strict=True) if new == old and shown != Colour.GREEN]


def _greens_moved(word: str, row: Row) -> list[str]:
    return [letter for at, letter in placed([row]).items() if word[at] != letter]


def _letters_left_out(word: str, row: Row) -> list[str]:
    return [letter for letter in revealed([row]) if letter not in word]


def _wrong_copies(word: str, row: Row) -> list[str]:
    """A row shows how many copies there are at least, and exactly how many if it has one to spare."""
    return [
        letter
        for letter, shown in revealed([row]).items()
        if min(word.count(letter), row[0].count(letter)) != shown
    ]


# Together, these are all the ways in which a word can clash with a row.
_CLASHES: dict[Reason, Callable[[str, Row], list[str]]] = {
    Reason.RULED_OUT_LETTER: _ruled_out_letters,
    Reason.RULED_OUT_PLACE: _in_ruled_out_places,
    Reason.GREEN_MOVED: _greens_moved,
    Reason.LETTER_LEFT_OUT: _letters_left_out,
    Reason.WRONG_COPIES: _wrong_copies,
}
