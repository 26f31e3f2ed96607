"""Whether coloured rows can all be true, whatever the word list."""

from collections import Counter
from collections.abc import Sequence

from wordgames.engine.wordle import Row, colour, placed, revealed

_UNTRIED = "?"


def contradiction(rows: Sequence[Row]) -> int | None:
    """Index of the first row that no string of letters could have produced along with the earlier rows."""
    for index in range(len(rows)):
        so_far = rows[: index + 1]
        witness = _witness(so_far)
        if any(colour(witness, word) != tuple(clue) for word, clue in so_far):
            return index
    return None


def conflict(rows: Sequence[Row]) -> tuple[int, ...]:
    """Indexes of rows that cannot all be true, or none. Any one of them may be the wrong one."""
    last = contradiction(rows)
    if last is None:
        return ()
    if contradiction([rows[last]]) is not None:
        return (last,)
    if rivals := [index for index in range(last) if contradiction([rows[index], rows[last]]) is not None]:
        return (*rivals, last)
    # It takes three rows or more: leave out each that the conflict does not need.
    needed = list(range(last + 1))
    for spare in range(last):
        if contradiction([rows[index] for index in needed if index != spare]) is not None:
            needed.remove(spare)
    return tuple(needed)


def _witness(rows: Sequence[Row]) -> str:
    """The revealed letters and no others, each in a place still open to it. If any string fits, this does."""
    length, greens = len(rows[0][0]), placed(rows)
    yellows: dict[int, str] = {}

    def place(letter: str, visited: set[int]) -> bool:
        """Find the letter a place, moving others along if need be: a bipartite matching."""
        for at in range(length):
            if at not in visited and all(word[at] != letter for word, _ in rows):
                visited.add(at)
                if at not in yellows or place(yellows[at], visited):
                    yellows[at] = letter
                    return True
        return False

    for letter in (revealed(rows) - Counter(greens.values())).elements():
        place(letter, set(greens))
    return "".join(greens.get(at) or yellows.get(at, _UNTRIED) for at in range(length))
