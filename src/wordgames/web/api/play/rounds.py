"""A round as the app draws it, open or ended."""

from datetime import date

from wordgames.delivery.telegram import Json
from wordgames.engine.daily import DAY, game_of, opens_at
from wordgames.engine.levels import Level
from wordgames.i18n import _, ngettext
from wordgames.model.play.rounds import Crowd, Purpose, Round
from wordgames.services.play.results import Result
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.play import rounds
from wordgames.views.site import Site
from wordgames.web.api import shapes
from wordgames.web.api.games import app_view


def state(turn: Turn, site: Site, kind: str, shown: Round | Result | None) -> Json:
    """The round on the screen, if any, and the other ways to play that kind of game."""
    round_ = shown.round if isinstance(shown, Result) else shown
    others = [
        it for it in turn.rounds.values() if it.game.kind == kind and (not round_ or it.id != round_.id)
    ]
    result = _result(turn, site, shown) if isinstance(shown, Result) else None
    drawn: shapes.RoundState = {
        "round": _round(round_, result) if round_ else None,
        "summary": summary(round_) if round_ else None,
        "others": [*map(summary, others)],
        "levels": levels(kind),
    }
    if round_ and drawn["round"]:
        return {
            **drawn,
            "round": {
                **drawn["round"],
                **app_view(kind).board(
                    round_, round_.game, turn.dictionaries.lexicons[round_.language].alphabet
                ),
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
    """A name that fits one line of the narrowest phone. The board shows which game it is."""
    if not round_.day:
        return rounds.name(round_)
    return f"{_('Daily') if round_.purpose is Purpose.DAILY else _('Archive')} · {text.day(round_.day)}"


def next_daily(today: date) -> shapes.NextDaily:
    """The page puts the time in, by the phone's clock."""
    game = rounds.game_name(game_of(today + DAY)[0])
    sentence = _("The next one is {game}, at {time}.").format(game=game, time="{time}")
    return {"text": sentence, "at": opens_at(today + DAY).isoformat()}


def _round(round_: Round, result: shapes.Result | None) -> shapes.Round:
    game = round_.game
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
        "date": round_.day.isoformat() if round_.day else None,
        "once": round_.purpose is not Purpose.ORDINARY,
        "size": game.size,
        "result": result,
    }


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
        "share": site.share_link(rounds.shared(round_, turn.player.high_contrast)),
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
        "offers_reminder": ended.offers_reminder,
        "daily": _daily(turn, round_, ended.daily.crowd) if ended.daily else None,
        "review": kind.can_review(game)
        and not round_.concealed
        and round_.language in turn.dictionaries.known,
        "again": kind.again(game) if round_.purpose is Purpose.ORDINARY else None,
    }


def _daily(turn: Turn, round_: Round, crowd: Crowd) -> shapes.DailyResult:
    game, company = round_.game, crowd.players > 1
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
        "next": next_daily(turn.today) if round_.day == turn.today else None,
    }
