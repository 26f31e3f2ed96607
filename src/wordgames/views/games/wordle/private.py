"""A Wordle on the screen."""

from collections.abc import Mapping
from html import escape

from wordgames.delivery.telegram import Json
from wordgames.engine.alphabets import Alphabet
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.wordle import MAX_GUESSES, Colour, Row, Wordle, colour, placed, tracker
from wordgames.i18n import _, ngettext
from wordgames.model.play.rounds import Crowd, Round
from wordgames.views import text
from wordgames.views.buttons import ReviewRound, button
from wordgames.views.games.view import Drawing, Frame, GameView
from wordgames.views.games.wordle import marks


class WordleView(GameView[Wordle]):
    icon = "🟩"
    starts_with_a_word = True

    def name(self) -> str:
        return _("Wordle")

    def pitch(self) -> str:
        return _("Guess the word in six tries")

    def intro(self) -> str:
        return _("Find the secret word in six guesses.")

    def rules(self, high_contrast: bool) -> str:
        # Translators: an answer and a guess of your language, which the sentence after them explains.
        answer, guess = _("apple alley").split()
        example = _("Say the answer is APPLE:\n{row}\nAPPLE has one L, so only the first L is marked.")
        return text.lines(
            _("<b>🟩 Wordle</b> /wordle\nFind the word in six guesses."),
            legend(high_contrast),
            example.format(row=marks.row((guess, colour(answer, guess)), high_contrast)),
        )

    def dimensions(self, size: int) -> str:
        return text.letters(size)

    def variant(self, game: Wordle) -> str:
        return _("strict mode") if game.strict else ""

    def reassurance(self) -> str:
        return _("No guess was used.")

    def board(self, frame: Frame, game: Wordle, note: str) -> Drawing:
        rows, contrast = game.rows, frame.high_contrast
        if frame.round.ended:
            return text.paragraphs(frame.heading, _rows(rows, contrast)), []
        if rows:
            left = MAX_GUESSES - len(rows)
            body = text.paragraphs(
                _rows(rows, contrast),
                text.lines(
                    ngettext("<b>{n} guess left</b>", "<b>{n} guesses left</b>", left).format(n=left),
                    letters_tried(rows, frame.lexicon.alphabet, contrast),
                ),
            )
        else:
            body = text.paragraphs(
                marks.mark(Colour.GREY, contrast) * game.size,
                ngettext(
                    "Type a word of {n} letter. You have six guesses.",
                    "Type a word of {n} letters. You have six guesses.",
                    game.size,
                ).format(n=game.size),
                legend(contrast),
            )
        return text.paragraphs(note, frame.heading, body), [[*frame.app, *frame.menu], frame.exits]

    def result(self, frame: Frame, game: Wordle, verdict: str) -> str:
        if game.won:
            solved = ngettext("🎉 You won in {n} guess!", "🎉 You won in {n} guesses!", game.effort)
            verdict = text.lines(solved.format(n=game.effort), verdict)
        elif game.over:
            verdict = _("Out of guesses.")
        rows = _rows(game.rows, frame.high_contrast)
        return text.paragraphs(frame.heading, rows, verdict, revealed(game.answer, frame.lexicon))

    def shared(self, title: str, game: Wordle, high_contrast: bool) -> str:
        return text.lines(f"{title} · {score(game.won, game.effort)}", self.squares(game, high_contrast))

    def colours(self, clue: tuple[int, ...], high_contrast: bool) -> str:
        return marks.squares(tuple(map(Colour, clue)), high_contrast)

    def squares(self, game: Wordle, high_contrast: bool) -> str:
        return text.lines(*(marks.squares(clue, high_contrast) for _word, clue in game.rows))

    def after_buttons(self, round_: Round, game: Wordle) -> list[Json]:
        return [button(_("🔍 Review"), ReviewRound(round=round_.id))] if game.guesses else []

    def star_rules(self) -> str:
        return _("Wordle: five stars for one or two guesses, and one fewer for each guess after that.")

    def progress(self, game: Wordle) -> str:
        left = MAX_GUESSES - game.effort
        return ngettext("You have {n} guess left.", "You have {n} guesses left.", left).format(n=left)

    def score(self, effort: int) -> str:
        return score(True, effort)

    def chart(self, wins: Mapping[int, int]) -> str:
        return marks.guess_chart(wins)

    def crowd(self, crowd: Crowd, game: Wordle) -> str:
        return marks.guess_chart(crowd.wins, game.effort if game.won else None)


VIEW = WordleView()


def legend(high_contrast: bool) -> str:
    return text.lines(
        _("{mark} right letter, right place").format(mark=marks.mark(Colour.GREEN, high_contrast)),
        _("{mark} in the word, but elsewhere").format(mark=marks.mark(Colour.YELLOW, high_contrast)),
        _("{mark} not in the word (or not that many times)").format(
            mark=marks.mark(Colour.GREY, high_contrast)
        ),
    )


def revealed(answer: str, lexicon: Lexicon) -> str:
    definition = lexicon.definitions.get(answer)
    return text.lines(
        _("The word was <b>{word}</b>").format(word=lexicon.shown(answer)),
        f"<i>{escape(definition, quote=False)}</i>" if definition else "",
    )


def score(won: bool, guesses: int) -> str:
    return f"{guesses if won else 'X'}/{MAX_GUESSES}"


def _rows(rows: tuple[Row, ...], high_contrast: bool) -> str:
    return text.lines(*(marks.row(row, high_contrast) for row in rows))


def letters_tried(rows: tuple[Row, ...], alphabet: Alphabet, high_contrast: bool) -> str:
    best = tracker(rows)
    groups: dict[Colour | None, list[str]] = {}
    for letter in alphabet.letters:
        groups.setdefault(best.get(letter), []).append(letter)
    labels = {
        Colour.GREEN: f"{marks.mark(Colour.GREEN, high_contrast)} {_('In place')}",
        Colour.YELLOW: f"{marks.mark(Colour.YELLOW, high_contrast)} {_('Elsewhere')}",
        Colour.GREY: f"{marks.mark(Colour.GREY, high_contrast)} {_('Not in the word')}",
        None: f"❔ {_('Not tried')}",
    }
    shown = {key: text.spaced(letters) for key, letters in groups.items()}
    if known := placed(rows):
        pattern = text.spaced(known.get(at, "_") for at in range(len(rows[0][0])))
        shown[Colour.GREEN] = f"<code>{pattern}</code>"
    return text.lines(*(f"{label}: {shown[key]}" for key, label in labels.items() if key in shown))
