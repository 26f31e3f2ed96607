"""Today at a glance, for /today and for the top of the menu."""

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.daily import Puzzle
from wordgames.i18n import _, ngettext
from wordgames.model.play.screens import Information
from wordgames.services.daily.overview import Entry, Today
from wordgames.services.daily.streaks import Record
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import Resume, button, go
from wordgames.views.daily import puzzles
from wordgames.views.games import view_of
from wordgames.views.play import rounds


def today(turn: Turn, facts: Today, friends: str = "") -> View:
    """`friends` is a paragraph of their results."""
    words = text.paragraphs(glance(turn, facts), friends, puzzles.next_puzzles(turn))
    keyboard = [*ways_in(facts), [rounds.archive_button(), rounds.menu_button()]]
    return View(words, keyboard, sort=Information(offer="daily"))


def glance(turn: Turn, facts: Today) -> str:
    leftovers = (
        _("⏳ You can finish the {game} of {date} until {time}.").format(
            game=rounds.game_name(it.game.kind),
            date=text.day(it.day),
            time=text.clock(it.closes_at, turn.player),
        )
        for it in facts.leftovers
        if it.day and it.closes_at
    )
    return text.paragraphs(
        text.lines(
            _("📅 <b>Today</b> · {date}").format(date=text.day(facts.day)),
            _("Two puzzles, the same for everyone. You can play each once."),
        ),
        *map(_entry, facts.entries),
        text.lines(streak(facts.record), *leftovers),
    )


def _entry(entry: Entry) -> str:
    puzzle, round_, view = entry.puzzle, entry.round, view_of(entry.puzzle.kind)
    heading = f"{view.icon} <b>{view.name()}</b>"
    if round_ and round_.game.won:
        score = "" if round_.game.timed else view.score(round_.game.effort)
        return text.lines(
            f"{heading} · +{text.points(puzzle.points)}", f"{rounds.rating(round_)} {score}".strip()
        )
    if round_ and round_.ended:
        return text.lines(heading, _("Not solved today."))
    if entry.used and not round_:
        return text.lines(heading, _("You have used this attempt."))
    timed = _("The faster, the more stars.") if puzzle.timed else ""
    return text.lines(
        f"{heading} · {text.points(puzzle.points)}",
        view.progress(round_.game) if round_ else f"{view.pitch()}. {timed}".strip(),
        _("🏆 Ranked today, so it pays more. The two take turns.") if puzzle.ranked else "",
    )


def streak(record: Record) -> str:
    """With what it takes to keep it, while today is open."""
    days = record.streak.current
    if record.outcomes.get(record.today) is not None:
        return puzzles.streak(record.streak)
    if not days:
        return _("🔥 Win either one to start a streak.")
    return ngettext(
        "🔥 Streak: {n} day. Win either one to keep it.",
        "🔥 Streak: {n} days. Win either one to keep it.",
        days,
    ).format(n=days)


def ways_in(facts: Today) -> list[list[Json]]:
    leftovers = (
        [button(f"⏳ {rounds.game_name(it.game.kind)}, {text.day(it.day)}", Resume(round=it.id))]
        for it in facts.leftovers
        if it.day
    )
    return [[*map(_way_in, facts.entries)], *leftovers]


def _way_in(entry: Entry) -> Json:
    kind, round_ = entry.puzzle.kind, entry.round
    if not (round_ or entry.used):
        return play_button(entry.puzzle)
    if round_ and not round_.ended:
        return go(f"▶️ {rounds.game_name(kind)}", "daily", kind, "primary")
    return go(f"{'✓' if round_ and round_.game.won else '✗'} {rounds.game_name(kind)}", "daily", kind)


def play_button(puzzle: Puzzle) -> Json:
    view = view_of(puzzle.kind)
    # Translators: half a row of buttons. Use hair spaces if a phone would cut it off.
    label = _("{icon} {game} · {points}").format(icon=view.icon, game=view.name(), points=puzzle.points)
    return go(label, "daily", puzzle.kind, "primary")
