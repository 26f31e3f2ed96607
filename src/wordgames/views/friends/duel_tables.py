"""A duel's table in words: above a board, under a result, and in full."""

from collections.abc import Sequence

from wordgames.engine.game import Game
from wordgames.i18n import _
from wordgames.model.duels import Line, Table
from wordgames.views import text
from wordgames.views.games import view_of

# Beyond so many lines, names are cut short and the rest of a table is folded.
UNFOLDED = 10
SHORT_NAME = 14
# Those whose progress a board shows, and whose whole boards a result does.
CLOSEST = 3
NOT_FIT_TO_SHOW = "•••"


def ranking_rule(game: Game) -> str:
    if game.timed:
        return _("Most stars wins, then the fastest. Your clock starts when you open the puzzle.")
    return _("Fewest guesses wins, then the fastest.")


def seat_notice() -> str:
    return _("Once you move, the others see your name and progress.")


def outcome(line: Line, game: Game) -> str:
    """In plain text."""
    count = f"{line.glimpse.done}/{line.glimpse.of}"
    if not line.finished:
        return _("playing, {count}").format(count=count)
    if not line.won:
        return _("Not solved").lower()
    return f"{text.stars(line.stars) if game.timed else count} · {text.duration(line.seconds or 0)}"


def score(line: Line) -> str:
    """The reader's against this player, in plain text. Empty if they have finished no duel together."""
    if not line.score:
        return ""
    wins = f"{line.score.won} : {line.score.lost}"
    return _("{score}, draws: {n}").format(score=wins, n=line.score.drawn) if line.score.drawn else wins


def name(line: Line, width: int = text.NAME_WIDTH) -> str:
    return text.member(line.player_id, text.shortened(line.name, width))


def above_board(table: Table, high_contrast: bool) -> str:
    """How the closest rivals are doing. For a board that is edited in place, it keeps one height."""
    game, view = table.duel.game, view_of(table.duel.game.kind)
    if not view.result_is_a_board:
        counts = (f"{name(it, 8)} {it.glimpse.done}/{it.glimpse.of}" for it in table.rivals[:2])
        return text.lines(f"<i>{seat_notice()}</i>", " · ".join(counts) or _("Nobody else has moved yet."))

    def newest(line: Line) -> str:
        colours = "".join(view.colours(clue, high_contrast) for clue in line.glimpse.clues[-1:])
        mark = " ✅" if line.won else " ❌" if line.finished else ""
        return f"{colours} {name(line, SHORT_NAME)} {line.glimpse.done}/{line.glimpse.of}{mark}"

    more = _("Players in all: {n}").format(n=len(table.lines)) if len(table.rivals) > CLOSEST else ""
    terms = "" if table.own else f"<i>{seat_notice()} {ranking_rule(game)}</i>"
    others = text.lines(*map(newest, table.rivals[:CLOSEST]), more)
    return text.lines(terms, others and f"<blockquote>{others}</blockquote>")


def _headline(table: Table, line: Line, width: int) -> str:
    words = f"{f'{line.rank}.' if line.rank else '⏳'} {name(line, width)} — {outcome(line, table.duel.game)}"
    return text.bold(words) if line.own else words


def _words(line: Line) -> list[str]:
    return [(it or NOT_FIT_TO_SHOW).upper() for it in line.words]


def _board(table: Table, line: Line, high_contrast: bool) -> str:
    """A row for each guess. A game without colours has its words on one line."""
    view, words = view_of(table.duel.game.kind), _words(line)
    if not line.glimpse.clues:
        return ", ".join(words)
    rows = (view.colours(clue, high_contrast) for clue in line.glimpse.clues)
    return text.lines(*(f"{row} {words[at]}" if words else row for at, row in enumerate(rows)))


def _scores(lines: Sequence[Line]) -> str:
    against = _("You against {name}: {score}")
    return text.lines(*(against.format(name=name(it), score=score(it)) for it in lines if it.score))


def in_brief(table: Table, high_contrast: bool) -> str:
    """Under the reader's own result: the best few and themselves. Short enough for a picture's caption."""
    shown = [it for it in table.lines if it.own or it in table.rivals[:CLOSEST]]
    entries = [
        text.lines(_headline(table, it, SHORT_NAME), _board(table, it, high_contrast))
        if it.glimpse.clues and not it.own
        else _headline(table, it, SHORT_NAME)
        for it in shown
    ]
    more = _("Players in all: {n}").format(n=len(table.lines)) if len(shown) < len(table.lines) else ""
    if not table.rivals:
        more = _("Nobody else has played it.") if table.closed else _("Nobody else has moved yet.")
    return text.paragraphs(text.lines(*entries, more), _scores(shown))


def in_full(table: Table, heading: str, high_contrast: bool = False) -> str:
    """Every player has a line. Words go with as many of those as a message has room for."""
    crowded = len(table.lines) > UNFOLDED
    width = SHORT_NAME if crowded else text.NAME_WIDTH
    headlines = [_headline(table, it, width) for it in table.lines]
    met = _scores([it for it in table.rivals if it.score][:CLOSEST])
    room = text.MESSAGE_LENGTH - text.length(text.paragraphs(heading, text.lines(*headlines), met))
    few, entries = len(table.rivals) <= CLOSEST, []
    for line, headline in zip(table.lines, headlines, strict=True):
        played = "" if line.own else _board(table, line, high_contrast) if few else ", ".join(_words(line))
        room -= text.length(played) + 1
        entries.append(text.lines(headline, played if room >= 0 else ""))
    folded = f"<blockquote expandable>{text.lines(*entries[UNFOLDED:])}</blockquote>" if crowded else ""
    return text.paragraphs(heading, text.lines(*entries[:UNFOLDED], folded), met)
