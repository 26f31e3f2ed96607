"""A Fillword on the screen: the grid is the keyboard."""

from dataclasses import replace
from html import escape
from itertools import pairwise

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import (
    EXTRA,
    EXTRAS_PER_HINT,
    HINT,
    STAR_MINUTES,
    WORD,
    Check,
    Clear,
    Fillword,
    Hint,
    Tap,
    Trace,
)
from wordgames.engine.game import Move
from wordgames.engine.grids.grid import Path
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.engine.lexicon import Lexicon
from wordgames.i18n import _, ngettext
from wordgames.model.play.rounds import Crowd, Round
from wordgames.views import pictures, text
from wordgames.views.buttons import in_rows, move_button
from wordgames.views.games.view import Drawing, Frame, GameView

EXTRAS_SHOWN = 6
MARKS_A_LINE = 10
# Extras have no limit, and a shared result travels in a link.
EXTRAS_SHARED = 20

_MARKS = {WORD: "✅", EXTRA: "💎", HINT: "💡"}


class FillwordView(GameView[Fillword]):
    icon = "🔤"
    result_is_a_board = False
    can_be_themed = True

    def name(self) -> str:
        return _("Fillword")

    def pitch(self) -> str:
        return _("Find the words in a grid")

    def intro(self) -> str:
        return _(
            "Find the words that snake through the grid: up, down, left and right. "
            "Tap their letters in order, or type them."
        )

    def rules(self, high_contrast: bool) -> str:
        return _(
            "<b>🔤 Fillword</b> /fillword\n"
            "Words are hidden in the grid. They bend up, down, left and right, and every cell is in one "
            "word. Tap a word's letters in order, or type the word.\n"
            "Spotted a word that I did not hide? Tap its letters and then Check: it counts as an extra. "
            "You start with one /hint, and every three extras earn another."
        )

    def dimensions(self, size: int) -> str:
        return f"{size}×{size}"

    def board(self, frame: Frame, game: Fillword, note: str) -> Drawing:
        """While the round is open, no edit adds or drops a line or a row, so the grid stays under the finger.

        Each line that changes is too short to wrap, and none is the last, which the time of sending shares.
        They come low down: above a large grid, a phone has room for only a few lines.
        """
        words = [f"✅ <b>{frame.lexicon.shown(game.spell(path))}</b>" for path in game.found]
        words += [f"<code>{blanks(game, path)}</code> ({len(path)})" for path in game.hidden]
        heading, cells = frame.heading, grid(frame.round.id, game)
        if frame.round.ended:
            return text.paragraphs(heading, text.lines(riddle(game), theme(frame.round), *words)), cells
        advice = _("The words bend and fill the whole grid. Tap a word's letters in order, or type the word.")
        prompt = _("👇 Tap or type a word")
        idle = prompt if game.theme else _("Nothing is selected")
        if frame.round.rated:
            advice = f"{advice} {_time_counts()}"
            idle = idle if game.order else _("⏱ Your time counts")
        status = note or _selection(game) or idle
        count = _("💎 Extra words: {n}").format(n=len(game.extras))
        last = (
            (theme(frame.round), status, riddle(game))
            if game.riddle
            else (status, theme(frame.round) or prompt)
        )
        progress = text.lines(*words, count, *last)
        body = text.paragraphs(text.lines(heading, f"<i>{advice}</i>"), progress)
        moves, hint = controls(frame.round.id, game)
        return body, [*cells, [*moves, *frame.menu], [hint, *frame.app], frame.exits]

    def news(self, before: Fillword, after: Fillword, lexicon: Lexicon) -> str:
        return news(before, after, lexicon)

    def note(self, before: Fillword, after: Fillword, lexicon: Lexicon) -> str:
        if after.hinted != before.hinted:
            return _("💡 Uncovered: {letters}").format(letters=after.letters[after.hinted[-1]].upper())
        if after.extras == before.extras:
            return news(before, after, lexicon)
        earned = after.hints_left > before.hints_left
        words = _("💎 {word}: +1 hint") if earned else _("💎 Extra: {word}")
        return words.format(word=lexicon.in_capitals(after.extras[-1]))

    def repeated(self, move: Move, game: Fillword, lexicon: Lexicon) -> str:
        """A swipe's is true whether the player made it twice, or never heard the first answer."""
        match move:
            case Tap():
                return latest_find(game, lexicon)
            case Trace(cells) if (word := game.spell(cells)) in game.extras:
                return _("💎 {word} is counted as an extra.").format(word=lexicon.in_capitals(word))
            case Hint():
                return _("💡 That hint was taken already. Here it is.")
        return ""

    def result(self, frame: Frame, game: Fillword, verdict: str) -> str:
        won = _("🎉 You found every word!") if game.won else ""
        return text.paragraphs(
            text.lines(frame.heading, riddle(game), theme(frame.round)),
            text.lines(won, verdict, _counts(game)),
        )

    def illustrated(self, result: View, game: Fillword, lexicon: Lexicon) -> View:
        return with_solution(result, game, lexicon)

    def shared(self, title: str, game: Fillword, high_contrast: bool) -> str:
        """Only the order of play: the words' shapes would give the puzzle away."""
        surplus = max(0, len(game.extras) - EXTRAS_SHARED)
        marks = [_MARKS[it] for it in game.order[::-1].replace(EXTRA, "", surplus)[::-1]]
        marks += ["⬜"] * len(game.hidden)
        rows = ("".join(marks[at : at + MARKS_A_LINE]) for at in range(0, len(marks), MARKS_A_LINE))
        return text.lines(title, _("“{clue}”").format(clue=game.first_clue) if game.first_clue else "", *rows)

    def star_rules(self) -> str:
        words = _(
            "Fillword: five stars under {0} min, four under {1}, three under {2}, two under {3}. "
            "A hint costs one."
        )
        return words.format(*STAR_MINUTES)

    def progress(self, game: Fillword) -> str:
        return _("Words found: {found} of {total}.").format(found=len(game.found), total=len(game.paths))

    def score(self, effort: int) -> str:
        return ngettext("{n} hint", "{n} hints", effort).format(n=effort) if effort else _("no hints")

    def crowd(self, crowd: Crowd, game: Fillword) -> str:
        share = text.percent(crowd.wins.get(0, 0), sum(crowd.wins.values()))
        return _("Without a hint: {share} of the winners.").format(share=share)


VIEW = FillwordView()


def theme(round_: Round) -> str:
    """The first word found answers a riddle. The answer has no label, or it might add a line to the board."""
    title = escape(round_.game.theme or "", quote=False)
    if round_.game.riddle and not round_.ended:
        return f"🏷 <b>{title}</b>" if round_.clue == round_.game.theme else _("🏷 Theme: find a word first")
    return _("🏷 Theme: <b>{title}</b>").format(title=title) if title and not round_.concealed else ""


def riddle(game: Fillword) -> str:
    return (
        _("🧩 Riddle: <b>{riddle}</b>").format(riddle=escape(game.riddle, quote=False)) if game.riddle else ""
    )


def _time_counts() -> str:
    words = _("Time counts: finish within {n} min for five stars. Each hint costs one.")
    return words.format(n=STAR_MINUTES[0])


def blanks(game: Fillword, path: Path) -> str:
    return text.spaced(game.spell(game.uncovered(path)).ljust(len(path), "_"))


def _selection(game: Fillword) -> str:
    """Only its end, should it be longer than any word."""
    letters, longest = game.spell(game.selection).upper(), max(WORD_LENGTHS)
    shown = letters if len(letters) <= longest else f"…{letters[1 - longest :]}"
    return _("Selected: <b>{letters}</b>").format(letters=shown) if shown else ""


def extras(game: Fillword, lexicon: Lexicon) -> str:
    if not game.extras:
        return ""
    shown = map(lexicon.in_capitals, game.extras[-EXTRAS_SHOWN:])
    newest = ("… " if len(game.extras) > EXTRAS_SHOWN else "") + text.listed(shown)
    return _("Extras ({count}): {words}").format(count=len(game.extras), words=newest)


def grid(round_id: int, game: Fillword) -> Keyboard:
    """Every state has a mark as well as a colour, since old clients show no colours."""
    taken = game.taken
    prefix = f"{Tap.name}:{round_id}:"
    cells: list[Json] = []
    for cell, letter in enumerate(game.letters.upper()):
        if cell in taken:
            face = {"text": f"✅{letter}", "style": "success"}
        elif cell in game.selection:
            face = {"text": f"🔵{letter}", "style": "primary"}
        else:
            face = {"text": f"💡{letter}" if cell in game.hinted else letter}
        cells.append(face | {"callback_data": f"{prefix}{cell}"})
    return in_rows(cells, game.size)


def controls(round_id: int, game: Fillword) -> tuple[list[Json], Json]:
    """The buttons for a selection, and the one for a hint."""
    moves = [move_button(_("Check"), round_id, Check()), move_button(_("Clear"), round_id, Clear())]
    return moves, move_button(_("💡 Hint ({n})").format(n=game.hints_left), round_id, Hint(game.effort))


def latest_find(game: Fillword, lexicon: Lexicon) -> str:
    return _("✅ {word} found!").format(word=lexicon.shown(game.spell(game.found[-1])))


def news(before: Fillword, after: Fillword, lexicon: Lexicon) -> str:
    """What a move did, as plain text."""
    if after.found != before.found:
        return latest_find(after, lexicon)
    if after.extras != before.extras:
        word, needed = lexicon.in_capitals(after.extras[-1]), after.extras_to_next_hint
        if needed == EXTRAS_PER_HINT:
            return _("💎 {word} is an extra, and earns you a hint!").format(word=word)
        return ngettext(
            "💎 {word} is not hidden, but counts as an extra. {n} more for a hint.",
            "💎 {word} is not hidden, but counts as an extra. {n} more for a hint.",
            needed,
        ).format(word=word, n=needed)
    if after.hinted != before.hinted:
        path = next(path for path in after.paths if after.hinted[-1] in path)
        return _("💡 Uncovered: {letters}").format(letters=blanks(after, path))
    return text.spaced(after.spell(after.selection)) or _("Selection cleared.")


def _counts(game: Fillword) -> str:
    return _("Words: {found}/{total} · extras: {extras} · hints: {hints}").format(
        found=len(game.found), total=len(game.paths), extras=len(game.extras), hints=game.effort
    )


def with_solution(result: View, game: Fillword, lexicon: Lexicon) -> View:
    """A finished game's message under a picture of its grid, with the words and their meanings folded below.

    Long definitions are cut short, so that all of it fits a caption.
    """
    paths = sorted(game.paths, key=min)
    words = [lexicon.shown(game.spell(path)) for path in paths]
    # Should the picture not arrive, the turns tell where a word lay.
    entries = [f"<b>{word}</b> {_course(game, path)}" for word, path in zip(words, paths, strict=True)]
    meanings = [lexicon.define(game.spell(path), game.theme) or "" for path in paths]

    def caption(width: int) -> str:
        cut = (escape(text.shortened(it, width), quote=False) for it in meanings)
        listed = text.lines(*(f"{a} — {b}" if b else a for a, b in zip(entries, cut, strict=True)))
        return text.paragraphs(result.text, f"<blockquote expandable>{listed}</blockquote>")

    title = game.theme or _("Fillword")
    drawn = [lexicon.on_tiles(game.spell(path)).upper() for path in paths]
    for width in range(200, 20, -10):
        if text.length(caption(width)) <= pictures.CAPTION_LENGTH:
            view = replace(result, text=caption(width))
            return pictures.illustrated(
                view, "solution", title=title, size=game.size, words=drawn, paths=paths
            )
    return replace(result, text=caption(200))


def _course(game: Fillword, path: Path) -> str:
    arrows = {1: "→", -1: "←", game.size: "↓", -game.size: "↑"}
    found = " ✓" if path in game.found and not game.won else ""
    return "".join(arrows[b - a] for a, b in pairwise(path)) + found
