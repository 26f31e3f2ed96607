"""What is said around the Daily."""

from datetime import date, datetime
from math import ceil

from wordgames.delivery.replies import View
from wordgames.engine.daily import DAY, Streak, closes_at, day_of, game_of, oldest_playable, opens_at
from wordgames.i18n import _, ngettext
from wordgames.model.play.rounds import Round
from wordgames.model.play.screens import Information
from wordgames.services.play.results import DailySummary
from wordgames.views import text
from wordgames.views.buttons import Reveal, button, go
from wordgames.views.games import view_of
from wordgames.views.play import rounds


def overtime(day: date, now: datetime) -> str:
    return _("⏳ Closes in {n} min").format(n=ceil((closes_at(day) - now).total_seconds() / 60))


def time_ran_out(round_: Round) -> View:
    """Gives nothing away."""
    words = _(
        "⏳ Time ran out at 01:00 UTC, so this Daily counts as a loss. "
        "You can still finish it in the archive, for no points, or see the solution."
    )
    keyboard = [
        [go(_("▶️ Play on"), "daily", str(round_.day))],
        [button(_("👀 Show the solution"), Reveal(round=round_.id))],
        [rounds.todays_daily_button(), rounds.menu_button()],
    ]
    return View(text.paragraphs(rounds.heading(round_), words), keyboard, sort=Information(offer="daily"))


def streak(value: Streak) -> str:
    return _("🔥 Streak: {current} · best: {best}").format(current=value.current, best=value.best)


def summary(round_: Round, day: date, facts: DailySummary, now: datetime) -> str:
    crowd, game = facts.crowd, round_.game
    winners = sum(crowd.wins.values())
    others = ngettext(
        "👥 Out of {n} player, {share} solved it.",
        "👥 Out of {n} players, {share} solved it.",
        crowd.players,
    ).format(n=crowd.players, share=text.percent(winners, crowd.players))
    if crowd.players == 1:
        closed = day < oldest_playable(now)
        others = _("👥 Nobody else played it.") if closed else _("👥 You are the first to finish it.")
        detail = ""
    else:
        detail = view_of(game.kind).crowd(crowd, game) if winners else ""
    upcoming = _next(now) if day == day_of(now) else _("📅 There is a new Daily today.")
    return text.paragraphs(text.lines(others, detail), text.lines(streak(facts.streak), upcoming))


def _next(now: datetime) -> str:
    tomorrow = day_of(now) + DAY
    return _("⏰ Next Daily: {game}, {countdown}.").format(
        game=rounds.game_name(game_of(tomorrow)[0]), countdown=text.countdown(opens_at(tomorrow), now)
    )


def attempt_used(now: datetime) -> View:
    words = text.paragraphs(_("You have already used today's attempt at the Daily."), _next(now))
    return View(words, [[rounds.menu_button()]], sort=Information(offer="daily"))
