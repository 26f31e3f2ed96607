"""Friends' results and tables, the same for a league and a group. No letter of a puzzle is in them."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import TypeVar

from babel.dates import format_interval

from wordgames.engine.daily import LEVELS, Puzzle
from wordgames.engine.week import BEST_DAYS, sunday_of, week_closes_at
from wordgames.i18n import _, ngettext, spoken
from wordgames.model.circles import Finish, Member
from wordgames.services.friends.scoreboard import Day, Line, Scoreboard, Week
from wordgames.views import text
from wordgames.views.games import title, view_of

Entry = TypeVar("Entry")

SHOWN = 20
NAMED = 10


def first_few(entries: Sequence[Entry], line: Callable[[Entry], str], most: int = SHOWN) -> str:
    return text.lines(*map(line, entries[:most]), more(len(entries) - most))


def more(rest: int) -> str:
    return ngettext("…and {n} more player", "…and {n} more players", rest).format(n=rest) if rest > 0 else ""


def fitted(words: Callable[[int], str]) -> str:
    """Takes the text with so many results under each puzzle, and lists as many as fit a message."""
    return next(
        it for most in (SHOWN, 10, 3, 0) if text.length(it := words(most)) <= text.MESSAGE_LENGTH or not most
    )


def names(members: Sequence[Member]) -> str:
    listed = ", ".join(text.member(it.player_id, it.name) for it in members[:NAMED])
    return f"{listed}…" if len(members) > NAMED else listed


def outcome(finish: Finish, language: str) -> str:
    """Plain text. `language` is the puzzles' language that goes without saying."""
    if not finish.won:
        how = [_("not solved")]
    elif Puzzle(finish.day, finish.kind, finish.language).timed:
        how = [
            text.duration(finish.seconds),
            view_of(finish.kind).score(finish.effort) if finish.effort else "",
        ]
    else:
        how = [view_of(finish.kind).score(finish.effort)]
    other = f" ({text.language(finish.language)})" if finish.language != language else ""
    return ", ".join(filter(None, how)) + other


def result(finish: Finish, language: str) -> str:
    return (
        f"{text.member(finish.player_id, finish.name)} {text.stars(finish.stars)} {outcome(finish, language)}"
    )


def results(
    heading: str, finishes: Sequence[Finish], language: str, line: Callable[[Finish, str], str] = result
) -> str:
    """Another language that several have played in is named once, in a heading of their own."""
    counts = Counter(it.language for it in finishes)
    sections: dict[str, list[str]] = {language: []}
    for finish in finishes:
        under = finish.language if counts[finish.language] > 1 else language
        sections.setdefault(under, []).append(line(finish, under))
    return text.lines(
        *(
            text.lines(heading if under == language else f"{heading} ({text.language(under)})", *lines)
            for under, lines in sections.items()
            if lines
        )
    )


def _by_puzzle(finishes: Sequence[Finish], language: str, most: int = SHOWN) -> str:
    parts = []
    for kind in LEVELS:
        if found := [it for it in finishes if it.kind == kind]:
            parts += [results(title(kind), found[:most], language) or title(kind), more(len(found) - most)]
    return text.lines(*parts)


def _friends() -> str:
    return _("👥 <b>Friends</b>")


def friends_in_puzzle(finishes: Sequence[Finish], language: str) -> str:
    return results(_friends(), finishes, language)


def friends_today(finishes: Sequence[Finish], language: str) -> str:
    return text.lines(_friends(), _by_puzzle(finishes, language)) if finishes else ""


def friends_played(count: int) -> str:
    words = ngettext("👥 {n} friend has played.", "👥 {n} friends have played.", count)
    return words.format(n=count) if count else ""


def _day(day: Day, language: str, most: int) -> str:
    heading = f"📅 <b>{text.day(day.day)}</b>"
    return text.lines(heading, _by_puzzle(day.finishes, language, most), waiting(day.waiting))


def waiting(members: Sequence[Member]) -> str:
    return _("⏳ No result yet: {names}").format(names=names(members)) if members else ""


def days(board: Scoreboard, language: str, most: int) -> str:
    return text.paragraphs(*(_day(day, language, most) for day in board.days))


def streak(length: int) -> str:
    words = ngettext("🔥 Shared streak: {n} day", "🔥 Shared streak: {n} days", length)
    return words.format(n=length) if length else ""


def dates(monday: date) -> str:
    return format_interval(monday, sunday_of(monday), "MMMd", locale=spoken())


def crowns(count: int) -> str:
    return f"👑×{count}" if count > 1 else "👑" * count


def _line(line: Line, score: str, viewer_id: int) -> str:
    name = text.member(line.member.player_id, line.member.name)
    entry = f"{line.rank}. {name} — {score}"
    return text.bold(entry) if line.member.player_id == viewer_id else entry


def _page(lines: Sequence[Line], page: int) -> tuple[Sequence[Line], str]:
    """With a word on those that follow."""
    return lines[page * SHOWN : (page + 1) * SHOWN], more(len(lines) - (page + 1) * SHOWN)


def table(week: Week, viewer_id: int = 0, page: int = 0) -> str:
    shown, rest = _page(week.lines, page)
    entries = (_line(it, f"{it.score} ★ {crowns(it.member.crowns)}".strip(), viewer_id) for it in shown)
    return text.lines(*entries, rest)


def rule(week: Week) -> str:
    words = _("Stars from both puzzles. Your best {n} days count.").format(n=BEST_DAYS)
    return f"{words} {_('Each 👑 is a week won.')}" if any(it.member.crowns for it in week.lines) else words


def this_week(week: Week, viewer_id: int = 0, page: int = 0) -> str:
    heading = _("🏆 <b>This week</b> · {dates}").format(dates=dates(week.monday))
    return text.lines(heading, table(week, viewer_id, page), f"<i>{rule(week)}</i>") if week.lines else ""


def winners(week: Week) -> str:
    words = _("👑 {names} wins the week!") if len(week.crowned) == 1 else _("👑 {names} share the win!")
    return words.format(names=names(week.crowned)) if week.crowned else ""


def still_open(week: Week, now: datetime) -> str:
    """Empty once the week has closed."""
    if now >= (closes := week_closes_at(week.monday)):
        return ""
    return _("Sunday is not over everywhere yet. The week closes {when}.").format(
        when=text.countdown(closes, now)
    )


def nobody_played() -> str:
    return _("Nobody here played that week.")


def last_week(week: Week, now: datetime, viewer_id: int = 0, page: int = 0) -> str:
    return text.paragraphs(
        _("🏆 <b>Last week</b> · {dates}").format(dates=dates(week.monday)),
        table(week, viewer_id, page) or nobody_played(),
        still_open(week, now) or winners(week),
    )


def month_rule() -> str:
    return _("Points from all the games that each of you has played alone.")


def month(lines: Sequence[Line], first: date, viewer_id: int = 0, page: int = 0) -> str:
    shown, rest = _page(lines, page)
    return text.paragraphs(
        _("🏅 <b>Points</b> · {month}").format(month=text.month(first)),
        text.lines(*(_line(it, str(it.score), viewer_id) for it in shown), rest),
        f"<i>{month_rule()}</i>",
    )
