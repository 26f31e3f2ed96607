"""What is said around a puzzle of the day."""

from math import ceil

from wordgames.delivery.replies import View
from wordgames.engine.daily import Streak
from wordgames.i18n import _, ngettext
from wordgames.model.account import Player
from wordgames.model.play.rounds import Crowd, Round
from wordgames.model.play.screens import Information
from wordgames.services.play.results import DailySummary
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import Reveal, button, go
from wordgames.views.friends.scoreboard import friends_in_puzzle
from wordgames.views.games import view_of
from wordgames.views.play import rounds


def overtime(turn: Turn, round_: Round) -> str:
    assert round_.closes_at
    if turn.player.zone:
        return _("⏳ Closes at {time}").format(time=text.clock(round_.closes_at, turn.player))
    return _("⏳ Closes in {n} min").format(n=ceil((round_.closes_at - turn.now).total_seconds() / 60))


def time_ran_out(round_: Round, player: Player) -> View:
    """Gives nothing away."""
    assert round_.closes_at
    words = _(
        "⏳ Time ran out at {time}, so this Daily counts as a loss. "
        "You can still finish it in the archive, for no points, or see the solution."
    ).format(time=text.clock(round_.closes_at, player))
    keyboard = [
        [go(_("▶️ Play on"), "daily", f"{round_.game.kind} {round_.day}")],
        [button(_("👀 Show the solution"), Reveal(round=round_.id))],
        [rounds.todays_daily_button(), rounds.menu_button()],
    ]
    return View(text.paragraphs(rounds.heading(round_), words), keyboard, sort=Information(offer="daily"))


def streak(value: Streak) -> str:
    return _("🔥 Streak: {current} · best: {best}").format(current=value.current, best=value.best)


def next_puzzles(turn: Turn) -> str:
    moment = turn.player.calendar.next_day_at(turn.now)
    return _("⏰ New puzzles {countdown}, at {time}.").format(
        countdown=text.countdown(moment, turn.now), time=text.clock(moment, turn.player)
    )


def summary(turn: Turn, round_: Round, facts: DailySummary) -> str:
    """Under a result: how others did, the streak, and what to play next."""
    if not facts.unopened:
        upcoming = next_puzzles(turn)
    elif round_.day == turn.own_today:
        upcoming = _("📅 Today's {game} is still to play.").format(game=rounds.game_name(facts.unopened[0]))
    else:
        upcoming = _("📅 There are new puzzles today.")
    friends = friends_in_puzzle(facts.friends, round_.language)
    return text.paragraphs(
        _celebration(facts.milestone) if facts.milestone else "",
        friends,
        # Friends may have finished in another language, and "the first" would then read as a mistake.
        "" if friends and facts.crowd.players == 1 else _others(turn, round_, facts.crowd),
        text.lines(streak(facts.streak), upcoming),
    )


def _celebration(days: int) -> str:
    return {
        7: _("🎊 <b>Seven days in a row: a whole week!</b>"),
        30: _("🏅 <b>Thirty days in a row: a whole month!</b>"),
        100: _("💯 <b>A hundred days in a row!</b>"),
        365: _("🎆 <b>365 days in a row: a whole year!</b>"),
    }[days]


def _others(turn: Turn, round_: Round, crowd: Crowd) -> str:
    if crowd.players == 1:
        closed = round_.closes_at and round_.closes_at <= turn.now
        return _("👥 Nobody else played it.") if closed else _("👥 You are the first to finish it.")
    winners = sum(crowd.wins.values())
    share = ngettext(
        "👥 Out of {n} player, {share} solved it.",
        "👥 Out of {n} players, {share} solved it.",
        crowd.players,
    ).format(n=crowd.players, share=text.percent(winners, crowd.players))
    return text.lines(share, view_of(round_.game.kind).crowd(crowd, round_.game) if winners else "")


def attempt_used(turn: Turn, kind: str) -> View:
    used = _("You have already used today's attempt at the Daily {game}.").format(game=rounds.game_name(kind))
    keyboard = [[rounds.todays_daily_button(), rounds.menu_button()]]
    return View(text.paragraphs(used, next_puzzles(turn)), keyboard, sort=Information(offer="daily"))
