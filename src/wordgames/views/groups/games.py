"""How each kind of game looks when a group shares it."""

from dataclasses import replace
from html import escape
from typing import Any, Protocol

from wordgames.delivery.replies import Keyboard, View
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.shared import MAX_ROWS, Hunt, Race
from wordgames.engine.wordle import Colour
from wordgames.i18n import _, ngettext
from wordgames.model.groups import GroupRound
from wordgames.services.groups.play import Moved
from wordgames.views import fillword, text, wordle
from wordgames.views.buttons import Check, Clear, Hint, button
from wordgames.views.groups.buttons import Reveal

# A row has a phone's line to share with its author.
ROW_NAME = 12


class SharedView(Protocol):
    # Whether the result takes the place of a board. Otherwise the last board stays above it.
    result_is_a_board: bool

    def board(self, round_: GroupRound, game: Any, command: str) -> View:
        """`command` is /guess with the bot's name."""

    def result(self, round_: GroupRound, game: Any, lexicon: Lexicon, frame: View) -> View:
        """`frame` has the heading and the buttons."""

    def news(self, moved: Moved, game: Any) -> str:
        """What a move did, in plain text, where the board does not make it plain."""


def seated(round_: GroupRound, seat: int, width: int = text.NAME_WIDTH) -> str:
    return text.person(text.shortened(round_.seats[seat].name, width))


class RaceView:
    result_is_a_board = True

    def board(self, round_: GroupRound, game: Race, command: str) -> View:
        how = ngettext(
            "Reply to this message with a word of {n} letter, or send {command}",
            "Reply to this message with a word of {n} letters, or send {command}",
            game.size,
        ).format(n=game.size, command=command)
        if not game.authors:
            goal = _("Everyone has six guesses. Whoever finds the word earns {points}.")
            empty = text.mark(Colour.GREY, False) * game.size
            points = text.points(game.points)
            return View(text.paragraphs(empty, goal.format(points=points), wordle.legend(False), how))
        left = MAX_ROWS - len(game.authors)
        rows_left = ngettext("<b>{n} row left</b>", "<b>{n} rows left</b>", left).format(n=left)
        names = ", ".join(seated(round_, seat) for seat in game.spent)
        body = text.paragraphs(
            _rows(round_, game),
            wordle.letters_tried(game.wordle.rows, round_.language, False),
            text.lines(rows_left, names and _("Out of guesses: {names}").format(names=names), how),
        )
        show: Keyboard = [[button(_("👀 Show the word"), Reveal(round=round_.id))]] if game.stalled else []
        return View(body, show)

    def result(self, round_: GroupRound, game: Race, lexicon: Lexicon, frame: View) -> View:
        if game.won:
            verdict = _("🎉 {name} found the word!\n<b>+{points}</b>").format(
                name=seated(round_, game.authors[-1]), points=text.points(game.points)
            )
        else:
            verdict = _("Nobody found the word.")
        answer = wordle.revealed(game.wordle.answer, lexicon)
        return replace(frame, text=text.paragraphs(frame.text, _rows(round_, game), verdict, answer))

    def news(self, moved: Moved, game: Race) -> str:
        return ""


def _rows(round_: GroupRound, game: Race) -> str:
    rows = zip(game.wordle.rows, game.authors, strict=True)
    return text.lines(*(f"{text.row(row, False)}  {seated(round_, seat, ROW_NAME)}" for row, seat in rows))


class HuntView:
    result_is_a_board = False

    def board(self, round_: GroupRound, game: Hunt, command: str) -> View:
        puzzle = game.fillword
        words = [
            f"✅ <b>{puzzle.spell(path).upper()}</b> — {seated(round_, seat)}"
            for path, seat in zip(puzzle.found, game.finders, strict=True)
        ]
        words += [f"<code>{fillword.blanks(puzzle, path)}</code> ({len(path)})" for path in puzzle.hidden]
        grid = fillword.grid(round_.id, puzzle)
        if round_.ended:
            return View(text.lines(*words), grid)
        rules = _("Words bend up, down, left and right. Each letter earns its finder a point.")
        how = _("👇 Tap a word's letters in order, or reply to this message with the word.")
        theme = _("Theme: <b>{title}</b>").format(title=escape(puzzle.theme)) if puzzle.theme else ""
        hint = _("💡 Hint ({n})").format(n=puzzle.hints_left)
        controls = [
            [button(_("Check"), Check(round=round_.id)), button(_("Clear"), Clear(round=round_.id))],
            [button(hint, Hint(round=round_.id, used=puzzle.effort))],
        ]
        body = text.paragraphs(f"<i>{rules}</i>", text.lines(theme, *words, fillword.extras(puzzle)), how)
        return View(body, [*grid, *controls])

    def result(self, round_: GroupRound, game: Hunt, lexicon: Lexicon, frame: View) -> View:
        verdict = _("🎉 Every word is found!") if game.won else _("This is where the words lay.")
        points = (f"{seated(round_, seat)}: <b>+{text.points(total)}</b>" for seat, total in game.points)
        told = replace(frame, text=text.paragraphs(frame.text, text.lines(verdict, *points)))
        return fillword.with_solution(told, game.fillword, lexicon)

    def news(self, moved: Moved, game: Hunt) -> str:
        assert isinstance(moved.before, Hunt)
        return fillword.news(moved.before.seen_by(moved.seat), game.seen_by(moved.seat))


SHARED_VIEWS: dict[str, SharedView] = {Race.kind: RaceView(), Hunt.kind: HuntView()}
