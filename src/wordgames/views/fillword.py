"""A Fillword on the screen: the grid is the keyboard."""

from itertools import cycle, pairwise

from wordgames.delivery.replies import Keyboard, View
from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import EXTRAS_PER_HINT, Fillword
from wordgames.engine.grid import Path
from wordgames.i18n import _, ngettext
from wordgames.storage.rounds import Round
from wordgames.views import rounds, text
from wordgames.views.buttons import Cell, Check, Clear, Hint, button
from wordgames.views.site import Site

EXTRAS_SHOWN = 6

_COLOURS = "🟥🟦🟨🟩🟪🟧⬜🟫⬛"


def board(round_: Round, game: Fillword, site: Site) -> View:
    """The text keeps its height from tap to tap, so that the grid stays under the finger.

    The words come last: above a large grid, a phone has room for only a few lines.
    """
    words = [f"✅ <b>{game.spell(path).upper()}</b>" for path in game.found]
    words += [f"<code>{_blanks(game, path)}</code> ({len(path)})" for path in game.hidden]
    heading, grid, topic = rounds.heading(round_), _grid(round_.id, game), f"round:{round_.id}"
    if round_.ended:
        return View(text.paragraphs(heading, text.lines(*words)), grid, topic=topic)
    if game.found:
        advice = _("Tap a word letter by letter, or type it.")
    else:
        advice = _("Words bend up, down, left and right, and use every cell once. Tap one out, or type it.")
    if not game.extras:
        advice += " " + _("Other words that you can trace are extras. Every three earn a hint.")
    body = text.paragraphs(
        text.lines(heading, f"<i>{advice}</i>"), text.lines(*words, _extras(game), _selection(game))
    )
    return View(body, [*grid, *_controls(round_, game, site)], topic=topic)


def _blanks(game: Fillword, path: Path) -> str:
    return text.spaced(game.spell(game.uncovered(path)).ljust(len(path), "_"))


def _selection(game: Fillword) -> str:
    """One short line either way, and the only advice that is sure to be on the screen."""
    if not game.selection:
        return _("👇 Tap or type a word")
    return _("Selected: <b>{letters}</b>").format(letters=game.spell(game.selection).upper())


def _extras(game: Fillword) -> str:
    if not game.extras:
        return ""
    newest = ("… " if len(game.extras) > EXTRAS_SHOWN else "") + text.listed(game.extras[-EXTRAS_SHOWN:])
    return _("Extras ({count}): {words}").format(count=len(game.extras), words=newest)


def _grid(round_id: int, game: Fillword) -> Keyboard:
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


def _controls(round_: Round, game: Fillword, site: Site) -> Keyboard:
    """Two to a row, since a narrow phone cuts off the labels of three."""
    moves = [button(_("Check"), Check(round=round_.id)), button(_("Clear"), Clear(round=round_.id))]
    hint = button(_("💡 Hint ({n})").format(n=game.hints_left), Hint(round=round_.id, used=game.effort))
    app = {"text": _("👆 Swipe"), "web_app": {"url": f"{site.public_url}/app?round={round_.id}"}}
    return [moves, [hint, app] if site.public_url else [hint], rounds.exits(round_)]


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
        return _("💡 Uncovered: {letters}").format(letters=_blanks(after, path))
    return text.spaced(after.spell(after.selection)) or _("Selection cleared.")


def result(round_: Round, game: Fillword) -> str:
    """A win is told below the solution, which can push what is above it off the screen."""
    loss = "" if game.won else f"{rounds.abandoned(round_)} {_('This is where the words lay.')}"
    win = text.lines(_("🎉 You found every word!"), rounds.reward(round_)) if game.won else ""
    return text.paragraphs(rounds.heading(round_), loss, _solution(game), text.lines(win, _counts(game)))


def shared(round_: Round, game: Fillword) -> str:
    """Counts only: the words' shapes would give the Daily away."""
    return text.lines(
        f"{rounds.name(round_)} · {rounds.details(round_)} {'✅' if game.won else '🏳️'}", _counts(game)
    )


def _counts(game: Fillword) -> str:
    return _("Words: {found}/{total} · extras: {extras} · hints: {hints}").format(
        found=len(game.found), total=len(game.paths), extras=len(game.extras), hints=game.effort
    )


def _solution(game: Fillword) -> str:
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
