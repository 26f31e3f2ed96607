"""A Fillword on the screen: the grid is the keyboard."""

from itertools import cycle, pairwise

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import EXTRAS_PER_HINT, Fillword
from wordgames.engine.grid import Path
from wordgames.i18n import _, ngettext
from wordgames.model.rounds import Crowd
from wordgames.views import text
from wordgames.views.buttons import Cell, Check, Clear, Hint, button
from wordgames.views.game import Frame, GameView

EXTRAS_SHOWN = 6

_COLOURS = "🟥🟦🟨🟩🟪🟧⬜🟫⬛"


class FillwordView(GameView[Fillword]):
    icon = "🔤"
    result_is_a_board = False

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
            "Hidden words snake through cells that share a side, and use every cell once. "
            "Tap a word letter by letter, or type it. Any other word that you can trace is an extra: "
            "submit it with Check. You start with one /hint, and three extras earn another."
        )

    def dimensions(self, size: int) -> str:
        return f"{size}×{size}"

    def board(self, frame: Frame, game: Fillword, note: str) -> View:
        """The text keeps its height from tap to tap, so that the grid stays under the finger.

        The words come last: above a large grid, a phone has room for only a few lines.
        """
        words = [f"✅ <b>{game.spell(path).upper()}</b>" for path in game.found]
        words += [f"<code>{blanks(game, path)}</code> ({len(path)})" for path in game.hidden]
        heading, cells = frame.heading, grid(frame.round.id, game)
        if frame.round.ended:
            return View(text.paragraphs(heading, text.lines(*words)), cells)
        if game.found:
            advice = _("Tap a word letter by letter, or type it.")
        else:
            advice = _(
                "Words bend up, down, left and right, and use every cell once. Tap one out, or type it."
            )
        if not game.extras:
            advice += " " + _("Other words that you can trace are extras. Every three earn a hint.")
        body = text.paragraphs(
            text.lines(heading, f"<i>{advice}</i>"), text.lines(*words, extras(game), _selection(game))
        )
        return View(text.paragraphs(body, note), [*cells, *_controls(frame, game)])

    def news(self, before: Fillword, after: Fillword) -> str:
        return news(before, after)

    def result(self, frame: Frame, game: Fillword, verdict: str) -> str:
        """A win is told below the solution, which can push what is above it off the screen."""
        loss = "" if game.won else f"{verdict} {_('This is where the words lay.')}"
        win = text.lines(_("🎉 You found every word!"), verdict) if game.won else ""
        return text.paragraphs(frame.heading, loss, solution(game), text.lines(win, _counts(game)))

    def shared(self, title: str, game: Fillword, high_contrast: bool) -> str:
        """Counts only: the words' shapes would give the Daily away."""
        return text.lines(f"{title} {'✅' if game.won else '🏳️'}", _counts(game))

    def score(self, effort: int) -> str:
        return ngettext("{n} hint", "{n} hints", effort).format(n=effort) if effort else _("no hints")

    def crowd(self, crowd: Crowd, game: Fillword) -> str:
        share = text.percent(crowd.wins.get(0, 0), sum(crowd.wins.values()))
        return _("Without a hint: {share} of the winners.").format(share=share)


def blanks(game: Fillword, path: Path) -> str:
    return text.spaced(game.spell(game.uncovered(path)).ljust(len(path), "_"))


def _selection(game: Fillword) -> str:
    """One short line either way, and the only advice that is sure to be on the screen."""
    if not game.selection:
        return _("👇 Tap or type a word")
    return _("Selected: <b>{letters}</b>").format(letters=game.spell(game.selection).upper())


def extras(game: Fillword) -> str:
    if not game.extras:
        return ""
    newest = ("… " if len(game.extras) > EXTRAS_SHOWN else "") + text.listed(game.extras[-EXTRAS_SHOWN:])
    return _("Extras ({count}): {words}").format(count=len(game.extras), words=newest)


def grid(round_id: int, game: Fillword) -> Keyboard:
    """Every state has a mark as well as a colour, since old clients show no colours."""
    taken = game.taken
    # Packing a model for each of 36 cells would be a large part of a tap's cost.
    prefix = Cell(round=round_id, cell=0).pack().removesuffix("0")
    cells: list[Json] = []
    for cell, letter in enumerate(game.letters.upper()):
        if cell in taken:
            face = {"text": f"✅{letter}", "style": "success"}
        elif cell in game.selection:
            face = {"text": f"🔵{letter}", "style": "primary"}
        else:
            face = {"text": f"💡{letter}" if cell in game.hinted else letter}
        cells.append(face | {"callback_data": f"{prefix}{cell}"})
    return [cells[start : start + game.size] for start in range(0, len(cells), game.size)]


def _controls(frame: Frame, game: Fillword) -> Keyboard:
    """Two to a row, since a narrow phone cuts off the labels of three."""
    round_, site = frame.round, frame.site
    moves = [button(_("Check"), Check(round=round_.id)), button(_("Clear"), Clear(round=round_.id))]
    hint = button(_("💡 Hint ({n})").format(n=game.hints_left), Hint(round=round_.id, used=game.effort))
    app = {"text": _("👆 Swipe"), "web_app": {"url": f"{site.public_url}/app?round={round_.id}"}}
    return [moves, [hint, app] if site.public_url else [hint], frame.exits]


def latest_find(game: Fillword) -> str:
    return _("✅ {word} found!").format(word=game.spell(game.found[-1]).upper())


def news(before: Fillword, after: Fillword) -> str:
    """What a move did, as plain text."""
    if after.found != before.found:
        return latest_find(after)
    if after.extras != before.extras:
        word, needed = after.extras[-1].upper(), after.extras_to_next_hint
        if needed == EXTRAS_PER_HINT:
            return _("⭐ {word} is an extra, and earns you a hint!").format(word=word)
        return ngettext(
            "⭐ {word} is not hidden, but counts as an extra. {n} more for a hint.",
            "⭐ {word} is not hidden, but counts as an extra. {n} more for a hint.",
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


def solution(game: Fillword) -> str:
    """A colour for each word beside the letters, then each word with the turns that it takes."""
    size = game.size
    colours = dict(zip(sorted(game.paths, key=min), cycle(_COLOURS)))
    painted = {cell: colour for path, colour in colours.items() for cell in path}
    picture = [
        "".join(painted[cell] for cell in range(start, start + size))
        + f" <code>{text.spaced(game.letters[start : start + size])}</code>"
        for start in range(0, size * size, size)
    ]
    arrows = {1: "→", -1: "←", size: "↓", -size: "↑"}
    key = [
        f"{colour} <b>{game.spell(path).upper()}</b> {''.join(arrows[b - a] for a, b in pairwise(path))}"
        + (" ✓" if path in game.found and not game.won else "")
        for path, colour in colours.items()
    ]
    return text.paragraphs(text.lines(*picture), text.lines(*key))
