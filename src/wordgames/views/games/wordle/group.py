"""A Wordle as a race: everyone has six guesses on one board."""

from wordgames.engine.levels import Level
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.wordle import MAX_GUESSES, Colour, Wordle
from wordgames.i18n import _, ngettext
from wordgames.model.play.rounds import Round
from wordgames.views import text
from wordgames.views.buttons import ShowAnswer, button
from wordgames.views.games.view import Drawing, GroupView, seated
from wordgames.views.games.wordle import marks
from wordgames.views.games.wordle.private import legend, letters_tried, revealed

# A row shares a phone's line with its author. By the word's length, this much of a name fits.
ROW_NAME = {4: 12, 5: 10, 6: 8}


class RaceView(GroupView[Wordle]):
    def board(self, round_: Round, game: Wordle, lexicon: Lexicon, command: str) -> Drawing:
        how = ngettext(
            "Reply to this message with a word of {n} letter, or send {command}",
            "Reply to this message with a word of {n} letters, or send {command}",
            game.size,
        ).format(n=game.size, command=command)
        if not game.guesses:
            goal = _("Everyone has six guesses. Whoever finds the word earns {points}.")
            empty = marks.mark(Colour.GREY, False) * game.size
            return text.paragraphs(empty, goal.format(points=_points(game)), legend(False), how), []
        left = game.max_rows - game.steps
        rows_left = ngettext("<b>{n} row left</b>", "<b>{n} rows left</b>", left).format(n=left)
        body = text.paragraphs(
            _rows(round_, game),
            letters_tried(game.rows, lexicon.alphabet, False),
            text.lines(_guesses_left(round_), rows_left, how),
        )
        stalled = not any(map(round_.tries_left, round_.authors))
        return body, [[button(_("👀 Show the word"), ShowAnswer(round=round_.id))]] if stalled else []

    def result(self, round_: Round, game: Wordle, lexicon: Lexicon, verdict: str) -> str:
        if game.won:
            verdict = _("🎉 {name} found the word!\n<b>+{points}</b>").format(
                name=seated(round_, round_.authors[-1]), points=_points(game)
            )
        verdict = verdict or _("Nobody found the word.")
        return text.paragraphs(_rows(round_, game), verdict, revealed(game.answer, lexicon))


VIEW = RaceView()


def _points(game: Wordle) -> str:
    return text.points(Level.of_size(game.size).points)


def _rows(round_: Round, game: Wordle) -> str:
    width = ROW_NAME[game.size]
    return text.lines(
        *(
            f"{marks.squares(clue, False)} <code>{word.upper()}</code> {seated(round_, seat, width)}"
            for (word, clue), seat in zip(game.rows, round_.authors, strict=True)
        )
    )


def _guesses_left(round_: Round) -> str:
    each = (
        f"{seated(round_, seat, max(ROW_NAME.values()))}\N{NO-BREAK SPACE}({round_.tries_left(seat)})"
        for seat in dict.fromkeys(round_.authors)
    )
    return _("Guesses left: {counts}, everyone else {n}.").format(counts=", ".join(each), n=MAX_GUESSES)
