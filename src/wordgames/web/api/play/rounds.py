"""A round as the app draws it, open or ended."""

from wordgames.delivery.telegram import Json
from wordgames.engine.daily import DAY
from wordgames.engine.levels import Level
from wordgames.i18n import _, ngettext
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.play.results import DailySummary, Result
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.play import rounds
from wordgames.views.site import Site
from wordgames.web.api import shapes
from wordgames.web.api.friends import rivals
from wordgames.web.api.friends.circles import finishes
from wordgames.web.api.games import app_view


def state(turn: Turn, site: Site, kind: str, shown: Round | Result | None) -> Json:
    """The round on the screen, if any, and the other ways to play that kind of game."""
    round_ = shown.round if isinstance(shown, Result) else shown
    others = [
        it for it in turn.rounds.values() if it.game.kind == kind and (not round_ or it.id != round_.id)
    ]
    result = _result(turn, site, shown) if isinstance(shown, Result) else None
    drawn: shapes.RoundState = {
        "round": _round(turn, site, round_, result) if round_ else None,
        "summary": summary(round_) if round_ else None,
        "others": [*map(summary, others)],
        "levels": levels(kind),
    }
    if round_ and drawn["round"]:
        return {
            **drawn,
            "round": {
                **drawn["round"],
                **app_view(kind).board(round_, round_.game, turn.dictionaries.lexicons[round_.language]),
            },
        }
    return {**drawn}


def levels(kind: str) -> list[shapes.LevelChoice]:
    return [
        {
            "id": level,
            "name": rounds.level_name(level),
            "size": level.size,
            "dimensions": rounds.dimensions(kind, level.size),
            "points": text.points(level.points),
        }
        for level in Level
    ]


def summary(round_: Round) -> shapes.Summary:
    """One that has ended tells how, in place of its progress."""
    progress = app_view(round_.game.kind).progress(round_.game)
    if round_.timed_out:
        progress["text"] = _("time ran out")
    elif round_.ended:
        progress["text"] = _("Solved").lower() if round_.game.won else _("Not solved").lower()
    return {
        "id": round_.id,
        "slot": round_.slot,
        "title": rounds.name(round_),
        "heading": heading(round_),
        "details": rounds.details(round_),
        "progress": {"done": progress["done"], "of": progress["of"], "text": progress["text"]},
    }


def heading(round_: Round) -> str:
    """A name that fits one line of the narrowest phone."""
    if not round_.day:
        return rounds.name(round_)
    return f"{rounds.game_name(round_.game.kind) if round_.counts else _('Archive')} · {text.day(round_.day)}"


def next_puzzles(turn: Turn) -> shapes.Moment:
    return {
        "text": _("New puzzles come at {time}."),
        "at": turn.player.calendar.next_day_at(turn.now).isoformat(),
    }


def deadline(turn: Turn, round_: Round) -> shapes.Moment | None:
    """Only within a day of it, since the time of day alone would be misread before."""
    if round_.ended or not round_.closes_at or round_.closes_at - turn.now > DAY:
        return None
    return {"text": _("closes at {time}"), "at": round_.closes_at.isoformat()}


def _round(turn: Turn, site: Site, round_: Round, result: shapes.Result | None) -> shapes.Round:
    game, puzzle = round_.game, round_.puzzle
    worth = f" · {text.points(round_.worth)}" if round_.worth else ""
    return {
        "id": round_.id,
        "kind": game.kind,
        "slot": round_.slot,
        "title": rounds.name(round_),
        "heading": heading(round_),
        "details": rounds.details(round_) + worth,
        "language": round_.language,
        "daily": round_.purpose is Purpose.DAILY,
        "counts": round_.counts,
        "timed": _timed(round_),
        "date": round_.day.isoformat() if round_.day else None,
        "puzzle": f"{puzzle.day} {puzzle.kind} {puzzle.language}" if puzzle else None,
        # On the board it is told only when the date is over.
        "closes": deadline(turn, round_) if round_.day and round_.day < turn.own_today else None,
        "once": round_.purpose is not Purpose.ORDINARY,
        "size": game.size,
        "result": result,
        "duel": rivals.drawn(table, site) if (table := turn.tables.get(round_.id)) else None,
    }


def _timed(round_: Round) -> bool:
    return round_.rated and round_.game.timed


def _result(turn: Turn, site: Site, ended: Result) -> shapes.Result:
    round_, game = ended.round, ended.round.game
    kind, lexicon = app_view(game.kind), turn.dictionaries.lexicons[round_.language]
    earned = round_.worth if game.won else 0
    figures = [(_("Points"), f"+{earned}"), *kind.figures(game)] if earned else kind.figures(game)
    if ended.daily:
        figures += [(_("Streak"), ended.daily.streak.current)]
    return {
        "won": game.won,
        "verdict": _("Time ran out") if round_.timed_out else kind.verdict(game),
        "reward": f"+{text.points(earned)}" if earned else "",
        "share": rounds.share_link(site, round_, turn.player.high_contrast),
        "words": [
            {
                "word": lexicon.spelled(word),
                "shown": lexicon.shown(word),
                "definition": lexicon.define(word, game.theme),
            }
            for word in ([] if round_.concealed else game.solution)
        ],
        "concealed": round_.concealed,
        "figures": figures,
        "stars": round_.stars if round_.rated else None,
        "time": text.duration(round_.seconds) if _timed(round_) and round_.seconds is not None else None,
        "offers_reminder": ended.offers_reminder,
        "offers_own_day": ended.offers_own_day,
        "daily": _daily(turn, round_, ended.daily) if ended.daily else None,
        "review": kind.can_review(game)
        and not round_.concealed
        and round_.language in turn.dictionaries.known,
        "again": kind.again(game) if round_.purpose is Purpose.ORDINARY else None,
    }


def _daily(turn: Turn, round_: Round, facts: DailySummary) -> shapes.DailyResult:
    game, crowd = round_.game, facts.crowd
    company, days = crowd.players > 1, facts.milestone
    # Opening the other one would close an earlier ranked one, which home asks about first.
    earlier = turn.rounds.get(Purpose.DAILY)
    leads_on = round_.day == turn.own_today and (not earlier or earlier.day == round_.day)
    others = ngettext(
        "{n} player has played it, and {share} won.",
        "{n} players have played it, and {share} won.",
        crowd.players,
    )
    return {
        "others": others.format(n=crowd.players, share=text.percent(sum(crowd.wins.values()), crowd.players))
        if company
        else _("Nobody else has finished it yet."),
        "chart": app_view(game.kind).chart(crowd.wins) if company else None,
        "own": game.effort if game.won else None,
        "next": next_puzzles(turn),
        "milestone": ngettext("{n} day in a row!", "{n} days in a row!", days).format(n=days)
        if days
        else None,
        "other": next(iter(facts.unopened), None) if leads_on else None,
        "friends": finishes(turn, facts.friends, round_.language),
    }
