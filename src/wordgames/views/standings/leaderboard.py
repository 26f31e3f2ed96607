"""The leaderboards."""

from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.model.play.screens import INFORMATION
from wordgames.services.account import names
from wordgames.services.play.turn import Turn
from wordgames.services.standings import Leaderboard, Standing
from wordgames.views import text
from wordgames.views.buttons import DailyTop, Top, button, go
from wordgames.views.play import rounds


def line(rank: int, name: str, points: int, own: bool) -> str:
    entry = f"{rank}. {name} — {points}"
    return text.bold(entry) if own else entry


def leaderboard(turn: Turn, board: Leaderboard, last_month: bool) -> View:
    viewer, own_name = turn.player, names.public(turn.player.name, turn.dictionaries, turn.player)

    def entry(standing: Standing) -> str:
        score = standing.score
        name = text.person(score.name, score.anonymous)
        return line(standing.rank, name, score.points, score.player_id == viewer.id)

    heading = _("🏆 <b>Leaderboard</b> · {month}")
    if last_month:
        other = _("This month ▶️")
        empty = _("Nobody earned any points that month.")
    else:
        other = _("◀️ Last month")
        empty = _("Nobody has earned any points yet.")
    if board.daily:
        heading = text.lines(heading, _("Points from the ranked Daily only"))
        way_in, switch = (
            _("Win a ranked Daily to get a rank."),
            button(_("All games"), Top(last_month=last_month)),
        )
    else:
        way_in, switch = (
            _("Win any game to get a rank."),
            button(_("📅 Daily only"), DailyTop(last_month=last_month)),
        )
    entries = [*map(entry, board.leaders)]
    if board.own and board.own not in board.leaders:
        entries += ["…", entry(board.own)]
    if viewer.unlisted:
        own = _("The bot's admin has taken you off the leaderboards.")
    elif not board.own:
        own = f"{text.person(own_name, viewer.anonymous)} — 0"
        own = text.lines(own, "" if last_month else way_in)
    else:
        own = ""
    if viewer.name and not (own_name or viewer.anonymous or viewer.unlisted):
        own = text.lines(own, _("You are Anonymous here, as your name looks like a link or has a rude word."))
    table = text.lines(*entries) or empty
    keyboard = [
        [button(other, (DailyTop if board.daily else Top)(last_month=not last_month))],
        [switch],
        [go(_("📊 Statistics"), "stats"), rounds.menu_button()],
    ]
    return View(
        text.paragraphs(heading.format(month=text.month(board.month)), table, own), keyboard, sort=INFORMATION
    )
