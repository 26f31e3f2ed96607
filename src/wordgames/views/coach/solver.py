"""The chat's solver, step by step."""

from collections.abc import Iterable
from html import escape

from babel.lists import format_list
from babel.numbers import format_decimal

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.levels import SIZES
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.wordle import MAX_GUESSES, Colour, colour
from wordgames.i18n import _, catalogued, ngettext, speaking, spoken
from wordgames.model.play.rounds import Round
from wordgames.model.play.screens import REMARK, Information, Question
from wordgames.services.coach.solving import Puzzle
from wordgames.solver.reports import Advice, percent
from wordgames.views import text
from wordgames.views.buttons import ReviewRound, SolverStep, button, go
from wordgames.views.coach.buttons import NotAccepted, OnRow, Paint
from wordgames.views.games.wordle import marks
from wordgames.views.play import rounds

_PROBABLE = 0.8

PROMPT = "solve"
LENGTH_PROMPT = "solve-length"

ASKING_LENGTH = Question(LENGTH_PROMPT, offer="solve")


def sort_of(puzzle: Puzzle) -> Question | Information:
    """Until the puzzle is solved, typed text goes to it."""
    return Information("solve") if puzzle.solved and not puzzle.draft else Question(PROMPT, offer="solve")


def lengths(language: str, unusable: bool) -> View:
    note = _("I can only help with words of 4, 5 or 6 letters.") if unusable else ""
    words = _(
        "🧠 <b>Solver</b>\nI can help with a Wordle that you are playing somewhere "
        "else. How long is the word?"
    )
    return View(
        text.paragraphs(note, words),
        [
            *([go(text.letters(size), "solve", f"{size} {language}")] for size in SIZES),
            [rounds.menu_button()],
        ],
        sort=ASKING_LENGTH,
    )


def not_now(round_: Round) -> View:
    return View(
        _("The solver stays out of duels and games for points. Finish your Wordle first."),
        [[rounds.resume_button(round_)]],
        sort=Information(offer="solve"),
    )


def busy(again: SolverStep | ReviewRound) -> View:
    return View(
        _("The solver is busy right now. Try again in a moment."),
        [[button(_("Try again"), again)]],
        sort=REMARK,
    )


def advice(puzzle: Puzzle, found: Advice, lexicon: Lexicon, high_contrast: bool) -> View:
    if not found.word:
        words = _("I have no word to suggest for these colours. Check them, and tap a row to correct it.")
        return _page(puzzle, high_contrast, words, _row_choice(puzzle))
    fitting = _fitting(puzzle, found, lexicon)
    if puzzle.closed:
        words = text.lines(_("That was the last try."), fitting)
        return _page(puzzle, high_contrast, words, _closing(puzzle))
    words = text.paragraphs(
        text.lines(_play(puzzle, found, found.word, lexicon), fitting if found.fitting > 1 else ""),
        f"<i>{_how(puzzle)}</i>",
    )
    return _page(puzzle, high_contrast, words, palette(puzzle, found.word, high_contrast, advised=True))


def _play(puzzle: Puzzle, found: Advice, word: str, lexicon: Lexicon) -> str:
    """Only the last accepted word that fits is a must."""
    if found.fitting == 1:
        words = _("It must be <b>{word}</b>.")
    elif dict(found.likeliest).get(word, 0) >= _PROBABLE:
        words = _("It is probably <b>{word}</b>.")
    elif all(colour(word, guess) == clue for guess, clue in puzzle.rows):
        words = _("Try <b>{word}</b>.")
    else:
        words = _("Try <b>{word}</b>. It cannot be the answer, but it helps to tell the words apart.")
    warning = _("Only words that your game may not accept are left.") if found.unsafe else ""
    return text.lines(words.format(word=lexicon.in_capitals(word)), warning)


def _fitting(puzzle: Puzzle, found: Advice, lexicon: Lexicon) -> str:
    if not puzzle.rows:
        return ""
    count = ngettext(
        "{n} word fits. Likeliest: {words}.", "{n} words fit. Likeliest: {words}.", found.fitting
    )
    chances = ", ".join(
        f"{lexicon.in_capitals(word)}\N{NO-BREAK SPACE}{percent(it)}" for word, it in found.likeliest
    )
    return count.format(n=format_decimal(found.fitting, locale=spoken()), words=escape(chances))


def _how(puzzle: Puzzle) -> str:
    tap = _("Tap the colour that each letter got, then Done.")
    if puzzle.rows:
        return f"{tap} {_('Or send the colours, or the word that you played.')}"
    return text.lines(f"{tap} {_typed_colours(puzzle)}", _typed_rows(puzzle))


def _typed_colours(puzzle: Puzzle) -> str:
    words = _("Or paste the squares, or type them: {example} (b is grey, y yellow, g green).")
    return words.format(example=_colours(puzzle))


def _typed_rows(puzzle: Puzzle) -> str:
    with speaking(puzzle.language):
        # Translators: everyday words of 4, 5 and 6 letters.
        word = _("care crane planet").split()[SIZES.index(puzzle.length)]
    if puzzle.language not in catalogued():
        word = _("WORD")
    words = _("Played other words? Send each with its colours: {example}")
    return words.format(example=f"{word} {_colours(puzzle)}")


def _colours(puzzle: Puzzle) -> str:
    # Translators: only letters that solver/notation.py reads as colours. In a Latin alphabet, keep these.
    return _("bybggb")[: puzzle.length]


def draft(puzzle: Puzzle, word: str, high_contrast: bool) -> View:
    if puzzle.fixing is None:
        words = _("Tap the colour that each letter of <b>{word}</b> got, then Done.")
    else:
        words = _(
            "Row {row}: correct the colours of <b>{word}</b>, then tap Done. Or send another word for it."
        )
    words = words.format(word=word.upper(), row=(puzzle.fixing or 0) + 1)
    return _page(puzzle, high_contrast, words, palette(puzzle, word, high_contrast, advised=False))


def conflict(puzzle: Puzzle, high_contrast: bool) -> View:
    indexes = puzzle.conflict
    if len(indexes) == 1:
        words = _("Row {rows} is impossible: no word could give these colours. Tap it below to correct it.")
    else:
        words = _(
            "Rows {rows} contradict each other. Tap the wrong one below to correct it: the others stay."
        )
    named = [f"{index + 1} ({puzzle.rows[index][0].upper()})" for index in indexes]
    return _page(
        puzzle, high_contrast, words.format(rows=format_list(named, locale=spoken())), _row_choice(puzzle)
    )


def which_row(puzzle: Puzzle, high_contrast: bool) -> View:
    keyboard = [*_row_buttons(puzzle), [_back(puzzle)]]
    return _page(puzzle, high_contrast, _("Which row is wrong? The others stay."), keyboard)


def solved(puzzle: Puzzle, high_contrast: bool) -> View:
    return _page(puzzle, high_contrast, _("🎉 Solved!"), _closing(puzzle))


def unreadable(puzzle: Puzzle) -> View:
    words = _("I could not read that. Send a word of {n} letters, its {n} colours, or both.")
    return View(text.lines(words.format(n=puzzle.length), _typed_rows(puzzle)), sort=REMARK)


def words_needed(puzzle: Puzzle) -> View:
    return View(
        text.lines(_("I cannot tell which words these colours are for."), _typed_rows(puzzle)), sort=REMARK
    )


def no_room() -> View:
    words = _("A game has {n} rows at most. To correct one, send its word with the right colours.")
    return View(words.format(n=MAX_GUESSES), sort=REMARK)


def other_language(puzzle: Puzzle, language: str) -> View:
    words = _("The solver is set to {current}, and that word is in another alphabet. To switch, tap below.")
    label = _("🧠 Start again in {language}").format(language=text.language(language))
    switch = go(label, "solve", f"{puzzle.length} {language}")
    return View(words.format(current=text.language(puzzle.language)), [[switch]], sort=REMARK)


def palette(puzzle: Puzzle, word: str, high_contrast: bool, advised: bool) -> Keyboard:
    """A row of buttons for each colour. Each letter stands in the row of its own."""

    def tile(position: int, shade: Colour) -> Json:
        chosen = puzzle.clue_for(word)[position] is shade
        label = marks.mark(shade, high_contrast) + (word[position].upper() if chosen else "")
        paint = Paint(step=puzzle.step, word=word, position=position, colour=shade, advised=advised)
        return button(label, paint, "primary" if chosen else None)

    if advised:
        other = [button(_("🚫 Rejected"), NotAccepted(step=puzzle.step, word=word))]
    elif puzzle.fixing is None:
        other = [button(_("🧠 Suggest"), SolverStep(action="advise", step=puzzle.step))]
    else:
        other = [button(_("🗑 Remove row"), OnRow(action="remove", step=puzzle.step, row=puzzle.fixing))]
    return [
        *([tile(position, shade) for position in range(len(word))] for shade in Colour),
        [button(_("✅ Done"), SolverStep(action="done", step=puzzle.step, word=word), "success")],
        _changes(puzzle) if puzzle.fixing is None else [],
        [*other, rounds.menu_button() if puzzle.fixing is None else _back(puzzle)],
    ]


def _changes(puzzle: Puzzle) -> list[Json]:
    undo = button(_("↩️ Undo"), SolverStep(action="undo", step=puzzle.step))
    correct = button(_("✏️ Fix a row"), OnRow(action="choose", step=puzzle.step))
    return [undo, correct] if puzzle.rows else []


def _back(puzzle: Puzzle) -> Json:
    return button(_("◀️ Leave as is"), SolverStep(action="advise", step=puzzle.step))


def _row_buttons(puzzle: Puzzle) -> Iterable[list[Json]]:
    buttons = [
        button(f"✏️ {index + 1}. {word.upper()}", OnRow(action="correct", step=puzzle.step, row=index))
        for index, (word, _clue) in enumerate(puzzle.rows)
    ]
    return (buttons[at : at + 2] for at in range(0, len(buttons), 2))


def _row_choice(puzzle: Puzzle) -> Keyboard:
    return [*_row_buttons(puzzle), _changes(puzzle)[:1], _leaving()]


def _closing(puzzle: Puzzle) -> Keyboard:
    return [_changes(puzzle), _leaving()]


def _leaving() -> list[Json]:
    return [go(_("🧠 Another word"), "solve"), rounds.menu_button()]


def _page(puzzle: Puzzle, high_contrast: bool, words: str, keyboard: Keyboard) -> View:
    title = f"<b>{_('🧠 Solver')}</b> · {text.letters(puzzle.length)} · {text.language(puzzle.language)}"
    rows = text.lines(*(marks.row(row, high_contrast) for row in puzzle.rows))
    return View(text.paragraphs(title, rows, words), keyboard, sort=sort_of(puzzle))
