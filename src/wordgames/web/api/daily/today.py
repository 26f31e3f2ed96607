"""Today's puzzles, as the app's home shows them."""

from datetime import date

from wordgames.engine.daily import DAY, Puzzle, ranked_kind
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.daily import overview
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.play import rounds
from wordgames.web.api import shapes
from wordgames.web.api.daily import calendars
from wordgames.web.api.play.rounds import deadline, next_puzzles, summary


async def today(turn: Turn) -> shapes.Today:
    now = await overview.today(turn)
    week = calendars.dates(now.day - 6 * DAY, now.day)
    marks = calendars.streak_marks(now.record.outcomes, week, now.day)
    about = _("The same for everyone. {game} is ranked today, so it pays more. The two take turns.")
    return {
        "title": f"{_('Today')} · {text.day(now.day)}",
        "about": about.format(game=rounds.game_name(ranked_kind(now.day))),
        "puzzles": [_card(turn, it.puzzle, it.round, it.used) for it in now.entries],
        "leftovers": [_card(turn, it.puzzle, it, used=True) for it in now.leftovers if it.puzzle],
        "streak": now.record.streak.current,
        "week": calendars.calendar(week, marks, now.day)["days"],
        "next": next_puzzles(turn),
    }


def _card(turn: Turn, puzzle: Puzzle, round_: Round | None, used: bool) -> shapes.PuzzleCard:
    if round_:
        status, note = "ended" if round_.ended else "open", summary(round_)["progress"]["text"]
    elif used:
        status, note = "used", _("already played")
    elif puzzle.timed:
        status, note = "new", _("time counts")
    else:
        status, note = "new", rounds.dimensions(puzzle.kind, puzzle.level.size)
    return {
        "date": puzzle.day.isoformat(),
        "day": text.day(puzzle.day),
        "kind": puzzle.kind,
        "name": rounds.game_name(puzzle.kind),
        "ranked": puzzle.ranked,
        "points": text.points(puzzle.points),
        "status": status,
        "round": round_.id if round_ else None,
        "note": note,
        "stars": round_.stars if round_ and round_.game.won else None,
        "closes": deadline(turn, round_) if round_ else None,
        "warning": _warning(turn, puzzle.day) if puzzle.ranked and status == "new" else None,
    }


def _warning(turn: Turn, day: date) -> str | None:
    earlier = turn.rounds.get(Purpose.DAILY)
    if not earlier or not earlier.day or earlier.day == day:
        return None
    words = _("Your {game} of {date} is unfinished. Opening today's ranked one ends it as a loss.")
    return words.format(game=rounds.game_name(earlier.game.kind), date=text.day(earlier.day))
