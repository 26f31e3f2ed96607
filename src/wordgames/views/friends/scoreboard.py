"""The Dailies of a league, or of those on a group's card."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from wordgames.i18n import _, ngettext
from wordgames.model.friends import DailyRecord, DailyResult
from wordgames.views import text
from wordgames.views.games import view_of

Entry = TypeVar("Entry")

SHOWN = 20


def result(daily: DailyResult, language: str) -> str:
    """No letter of the puzzle is in it. `language` is the one that goes without saying."""
    score = view_of(daily.game.kind).score(daily.game.effort) if daily.won else _("not solved")
    other = f" ({text.language(daily.language)})" if daily.language != language else ""
    return f"{'✅' if daily.won else '❌'} {text.member(daily.player_id, daily.name)} — {score}{other}"


def first_few(entries: Sequence[Entry], line: Callable[[Entry], str]) -> str:
    rest = len(entries) - SHOWN
    more = ngettext("…and {n} more player", "…and {n} more players", rest).format(n=rest) if rest > 0 else ""
    return text.lines(*map(line, entries[:SHOWN]), more)


def daily_table(records: Sequence[DailyRecord], month: date) -> str:
    marks = [(it.wins, it.effort) for it in records]

    def line(record: DailyRecord) -> str:
        wins = ngettext("{n} win", "{n} wins", record.wins).format(n=record.wins)
        effort = _("guesses and hints: {n}").format(n=record.effort)
        rank = marks.index((record.wins, record.effort)) + 1
        return f"{rank}. {text.member(record.player_id, record.name)} — {wins}, {effort}"

    return text.paragraphs(
        _("📅 <b>Daily table</b> · {month}").format(month=text.month(month)),
        first_few(records, line) or _("Nobody here has won a Daily this month yet."),
        _("<i>With equal wins, fewer guesses and hints are better.</i>") if records else "",
    )
