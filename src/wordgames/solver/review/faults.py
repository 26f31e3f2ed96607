"""The review's reasons. Each is a test that can be run on any word, from what its player had seen."""

from collections.abc import Callable, Iterator, Sequence

from wordgames.engine.wordle import MAX_GUESSES, Colour, Row, placed, revealed
from wordgames.solver.review.judgement import Fault, Option, Reason
from wordgames.solver.review.measure import Measure

# Among more likely words than this, a guess is played for its letters rather than to win.
_MANY = 20

# Letters, each with its place if one tile is meant.
_Found = list[tuple[str, int | None]]


def contrast(played: Option, better: Option, measure: Measure) -> Fault | None:
    """The plainest fault of the played word, if the better one has neither that nor a plainer one.

    The cure for trying words one by one is mostly a word that ignores the colours, so there it may.
    """
    own, other = (list(faults(it, measure.rows, len(measure.likely))) for it in (played, better))
    if better.fits:
        # Beside a word that fits, a green given up is what the eye sees first.
        own.sort(key=lambda it: it.reason is not Reason.GREEN_MOVED)
    if own:
        return own[0] if not other or other[0].reason.value > own[0].reason.value else None
    if measure.one_by_one(played.word) and not measure.one_by_one(better.word):
        return Fault(Reason.ONE_BY_ONE)
    return None


def faults(option: Option, rows: Sequence[Row], likely: int) -> Iterator[Fault]:
    """In the order of `Reason`, for a word played after the rows with so many `likely` words left."""
    word = option.word
    for reason, test in _CLASHES.items():
        yield from (Fault(reason, letter, row[0], at) for row in rows for letter, at in test(word, row))
    if likely > _MANY and len(rows) < MAX_GUESSES - 1:
        yield from (Fault(Reason.REPEATED_LETTER, letter) for letter in word if word.count(letter) > 1)
    elif option.fits and not option.likely:
        yield Fault(Reason.UNLIKELY_WORD)


def _ruled_out_letters(word: str, row: Row) -> _Found:
    return [(letter, None) for letter in word if letter in row[0] and letter not in revealed([row])]


def _in_ruled_out_places(word: str, row: Row) -> _Found:
    """A letter that the row has once comes first: its tile cannot be taken for another."""
    guess, clue = row
    kept = [at for at, letter in enumerate(word) if letter == guess[at] and clue[at] != Colour.GREEN]
    return [(word[at], at) for at in sorted(kept, key=lambda at: guess.count(word[at]))]


def _greens_moved(word: str, row: Row) -> _Found:
    return [(letter, at) for at, letter in placed([row]).items() if word[at] != letter]


def _letters_left_out(word: str, row: Row) -> _Found:
    return [(letter, None) for letter in revealed([row]) if letter not in word]


def _wrong_copies(word: str, row: Row) -> _Found:
    """A row shows how many copies there are at least, and exactly how many if it has one to spare."""
    return [
        (letter, None)
        for letter, shown in revealed([row]).items()
        if min(word.count(letter), row[0].count(letter)) != shown
    ]


# Together, these are all the ways in which a word can clash with a row.
_CLASHES: dict[Reason, Callable[[str, Row], _Found]] = {
    Reason.RULED_OUT_LETTER: _ruled_out_letters,
    Reason.RULED_OUT_PLACE: _in_ruled_out_places,
    Reason.GREEN_MOVED: _greens_moved,
    Reason.LETTER_LEFT_OUT: _letters_left_out,
    Reason.WRONG_COPIES: _wrong_copies,
}
