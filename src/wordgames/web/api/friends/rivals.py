"""The other boards of a duel, as the app draws them beside the player's own."""

from wordgames.i18n import _
from wordgames.model.duels import Line, Table
from wordgames.services.friends import duel_tables
from wordgames.services.play import playing
from wordgames.services.play.turn import Turn
from wordgames.views.friends import duel_tables as views
from wordgames.views.friends.duels import share_link
from wordgames.views.site import Site
from wordgames.web.api import shapes

_COLOURS = ("grey", "yellow", "green")


def drawn(table: Table, site: Site) -> shapes.DuelTable:
    game = table.duel.game

    def line(it: Line) -> shapes.DuelLine:
        return {
            "name": it.name or _("Anonymous"),
            "own": it.own,
            "rank": it.rank,
            "won": it.won,
            "done": it.glimpse.done,
            "of": it.glimpse.of,
            "rows": [[_COLOURS[shown] for shown in clue] for clue in it.glimpse.clues],
            "words": [*it.words],
            "outcome": views.outcome(it, game),
            "score": views.score(it),
        }

    notice = f"{_('Time counts.')} {views.seat_notice()}" if game.timed else views.seat_notice()
    finished = bool(table.own and table.own.finished)
    return {
        # Until they have finished, the player's own board says it all.
        "lines": [*map(line, table.lines if finished else table.rivals)],
        "rule": views.ranking_rule(game),
        "notice": "" if table.own or table.closed else notice,
        "invite": None if table.closed or table.full else share_link(table.duel, site),
        "rematch": ("dealt" if table.duel.rematch else "offered") if table.allows_rematch else None,
    }


async def may_watch(turn: Turn, round_id: int) -> bool:
    """A duel is watched through one's own round of it."""
    round_ = await playing.find(turn, round_id)
    return bool(round_ and await duel_tables.look(turn, round_))


def wording() -> dict[str, str]:
    return {
        "duels": _("Duels"),
        "about_duels": _("One puzzle that you and your friends each solve on your own board."),
        "new_duel": _("New duel"),
        "set_words": _("Words that you have set"),
        "invite_to_duel": _("Invite a friend"),
        "rivals": _("The other players"),
        "no_rivals": _("Nobody else has moved yet."),
        "rematch": _("Rematch"),
        "join_rematch": _("To the rematch"),
        "score_against": _("Your score: {score}"),
    }
