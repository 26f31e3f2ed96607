"""What is said around the Daily."""

from datetime import date, datetime

from wordgames.delivery.replies import View
from wordgames.engine.daily import DAY, GRACE, Streak, day_of, game_of, opens_at
from wordgames.engine.levels import DAILY_POINTS
from wordgames.i18n import _, ngettext
from wordgames.model.rounds import Round
from wordgames.services.results import DailySummary
from wordgames.views import rounds, text
from wordgames.views.buttons import Remind, button, go
from wordgames.views.games import view_of


def stakes() -> str:
    return _("📅 The same puzzle for everyone, one attempt, {points}.").format(
        points=text.points(DAILY_POINTS)
    )


def overtime(day: date, now: datetime) -> str:
    return _("⏳ Yesterday's Daily is unfinished. It closes at 01:00 UTC, {countdown}.").format(
        countdown=text.countdown(opens_at(day + DAY) + GRACE, now)
    )


def streak(value: Streak) -> str:
    return _("🔥 Streak: {current} · best: {best}").format(current=value.current, best=value.best)


def summary(round_: Round, day: date, facts: DailySummary, now: datetime) -> str:
    crowd, game = facts.crowd, round_.game
    winners = sum(crowd.wins.values())
    others = ngettext(
        "👥 {n} player has finished it, and {share} won.",
        "👥 {n} players have finished it, and {share} won.",
        crowd.players,
    ).format(n=crowd.players, share=text.percent(winners, crowd.players))
    if crowd.players == 1:
        others, detail = _("👥 You are the first to finish it."), ""
    else:
        detail = view_of(game.kind).crowd(crowd, game) if winners else ""
    upcoming = _next(now) if day == day_of(now) else _("Today's Daily is open.")
    return text.paragraphs(text.lines(others, detail), text.lines(streak(facts.streak), upcoming))


def _next(now: datetime) -> str:
    tomorrow = day_of(now) + DAY
    return _("⏰ Next Daily: {game} at 00:00 UTC, {countdown}.").format(
        game=rounds.game_name(game_of(tomorrow)[0]), countdown=text.countdown(opens_at(tomorrow), now)
    )


def attempt_used(now: datetime) -> View:
    words = text.paragraphs(_("You have already used today's attempt at the Daily."), _next(now))
    return View(words, [[rounds.menu_button()]])


def reminder(today: date) -> View:
    words = _("⏰ Today's Daily is waiting: {game}, worth {points}.").format(
        game=rounds.game_name(game_of(today)[0]), points=text.points(DAILY_POINTS)
    )
    change = button(_("Change or turn off"), Remind(action="choose"))
    return View(words, [[go(_("📅 Play the Daily"), "daily", style="primary")], [change]])
