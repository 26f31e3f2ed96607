"""A Wordle on the screen."""

from html import escape

from wordgames.delivery.replies import View
from wordgames.engine.alphabets import ALPHABETS
from wordgames.engine.wordle import MAX_GUESSES, Colour, Row, Wordle, tracker
from wordgames.i18n import _, ngettext
from wordgames.storage.rounds import Round
from wordgames.views import rounds, text


def board(round_: Round, game: Wordle, high_contrast: bool) -> View:
    if rows := game.rows:
        left = MAX_GUESSES - len(rows)
        body = text.paragraphs(
            _rows(rows, high_contrast),
            text.lines(
                ngettext("<b>{n} guess left</b>", "<b>{n} guesses left</b>", left).format(n=left),
                _tracker(rows, round_.language, high_contrast),
            ),
        )
    else:
        body = text.paragraphs(
            text.mark(Colour.GREY, high_contrast) * game.size,
            ngettext(
                "Type a word of {n} letter. You have six guesses.",
                "Type a word of {n} letters. You have six guesses.",
                game.size,
            ).format(n=game.size),
            legend(high_contrast),
        )
    return View(text.paragraphs(rounds.heading(round_), body), [rounds.exits(round_)])


def legend(high_contrast: bool) -> str:
    return text.lines(
        _("{mark} right letter, right place").format(mark=text.mark(Colour.GREEN, high_contrast)),
        _("{mark} in the word, but elsewhere").format(mark=text.mark(Colour.YELLOW, high_contrast)),
        _("{mark} no match left for this letter").format(mark=text.mark(Colour.GREY, high_contrast)),
    )


def result(round_: Round, game: Wordle, definition: str | None, high_contrast: bool) -> str:
    if game.won:
        solved = ngettext("🎉 You won in {n} guess!", "🎉 You won in {n} guesses!", game.effort)
        verdict = text.lines(solved.format(n=game.effort), rounds.reward(round_))
    else:
        verdict = _("Out of guesses.") if game.over else rounds.abandoned(round_)
    answer = _("The word was <b>{word}</b>").format(word=game.answer.upper())
    meaning = f"<i>{escape(definition, quote=False)}</i>" if definition else ""
    return text.paragraphs(
        rounds.heading(round_), _rows(game.rows, high_contrast), verdict, text.lines(answer, meaning)
    )


def score(won: bool, guesses: int) -> str:
    return f"{guesses if won else 'X'}/{MAX_GUESSES}"


def shared(round_: Round, game: Wordle, high_contrast: bool) -> str:
    """Plain text with no letter of the game in it."""
    title = f"{rounds.name(round_)} · {rounds.details(round_)} · {score(game.won, game.effort)}"
    return text.lines(title, *(text.squares(clue, high_contrast) for _word, clue in game.rows))


def _rows(rows: tuple[Row, ...], high_contrast: bool) -> str:
    return text.lines(*(text.row(row, high_contrast) for row in rows))


def _tracker(rows: tuple[Row, ...], language: str, high_contrast: bool) -> str:
    best = tracker(rows)
    groups: dict[Colour | None, list[str]] = {}
    for letter in ALPHABETS[language].letters:
        groups.setdefault(best.get(letter), []).append(letter)
    labels = {
        Colour.GREEN: f"{text.mark(Colour.GREEN, high_contrast)} {_('Placed')}",
        Colour.YELLOW: f"{text.mark(Colour.YELLOW, high_contrast)} {_('Present')}",
        Colour.GREY: f"{text.mark(Colour.GREY, high_contrast)} {_('Absent')}",
        None: f"❔ {_('Untried')}",
    }
    return text.lines(
        *(f"{label}: {text.spaced(groups[key])}" for key, label in labels.items() if key in groups)
    )
