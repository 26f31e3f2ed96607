"""What the practice page teaches: its lessons, and a reason for every tile."""

from wordgames.delivery.telegram import Json
from wordgames.engine.explain import Tile, tiles
from wordgames.engine.wordle import Colour, Row, colour
from wordgames.i18n import _, ngettext, speaking
from wordgames.model.languages import Language, Lesson
from wordgames.web.api.games.tiles import drawn_row


def lessons(language: Language) -> list[Json]:
    first, second = language.lessons
    return [
        _lesson(
            first,
            _("One letter, one match"),
            _(
                "{guess} has {letter} twice and {answer} only once. The first takes it, "
                "so the second gets nothing."
            ),
        ),
        _lesson(
            second,
            _("Exact matches come first"),
            _(
                "{answer} has one {letter}. The second {letter} of {guess} is in its place, "
                "so the first gets nothing."
            ),
        ),
    ]


def _lesson(lesson: Lesson, title: str, moral: str) -> Json:
    return {
        "title": title,
        "moral": moral.format(**{name: text.upper() for name, text in lesson._asdict().items()}),
        "answer": lesson.answer,
        "guess": explained((lesson.guess, colour(lesson.answer, lesson.guess))),
    }


def explained(row: Row) -> Json:
    reasons = [{"why": _why(tile), "repeated": tile.repeated and bool(tile.matched)} for tile in tiles(row)]
    return drawn_row(row) | {"reasons": reasons}


def _why(tile: Tile) -> str:
    """Names no colour, since high contrast changes them."""
    copies = len(tile.matched)
    if tile.colour is Colour.GREEN:
        sentence = _("Right letter, right place.")
    elif tile.colour is Colour.YELLOW and copies == 1:
        sentence = _("In the answer, but not here.")
    elif tile.colour is Colour.YELLOW:
        sentence = _("The answer has more than one {letter}, but not here.")
    elif not copies:
        sentence = _("Not in the answer.")
    elif copies > 1:
        sentence = ngettext(
            "The answer has {letter} only {n} time, and other tiles have used that up.",
            "The answer has {letter} only {n} times, and other tiles have used those up.",
            copies,
        )
    elif tile.lost_to_green:
        sentence = _("The answer has only one {letter}, and the exact match on tile {tile} comes first.")
    else:
        sentence = _("The answer has only one {letter}, and tile {tile} has already used it.")
    return sentence.format(letter=tile.letter.upper(), n=copies, tile=min(tile.matched, default=0) + 1)


def example(language: Language) -> Json:
    """For Wordle's rules: what becomes of a repeated letter."""
    answer, guess, letter = language.lessons[0]
    with speaking(language.code):
        text = _("If the answer is {answer}, only the first {letter} gets a colour: the answer has just one.")
    return {
        "guess": drawn_row((guess, colour(answer, guess))),
        "text": text.format(answer=answer.upper(), letter=letter.upper()),
    }
