"""The message that ends a week."""

from wordgames.delivery.replies import Keyboard, View
from wordgames.i18n import _
from wordgames.model.circles import Circle, Member
from wordgames.model.play.screens import INFORMATION
from wordgames.services.friends.scoreboard import Week
from wordgames.views import text
from wordgames.views.friends import cards, scoreboard
from wordgames.views.friends.circles import name_of, on_circle
from wordgames.views.site import Site


def _finale(week: Week, above: str, table: str, keyboard: Keyboard) -> View:
    heading = _("🏁 <b>The week is over</b> · {dates}").format(dates=scoreboard.dates(week.monday))
    words = text.paragraphs(
        text.lines(above, heading),
        scoreboard.winners(week),
        table,
        _("Everyone starts the new week from zero."),
    )
    return View(words, keyboard, silent=True, sort=INFORMATION)


def for_group(week: Week, site: Site) -> View:
    return _finale(week, "", scoreboard.table(week), cards.play_or_join(site))


def for_member(league: Circle, week: Week, member: Member) -> View:
    """In a long table, their own place is said apart."""
    table = scoreboard.table(week, member.player_id)
    for line in week.lines[scoreboard.SHOWN :]:
        if line.member.player_id == member.player_id:
            table = text.lines(
                table, _("Your place: {rank}, with {n} ★").format(rank=line.rank, n=line.score)
            )
    keyboard = [
        [on_circle(league, _("Open the league"), "open")],
        [on_circle(league, _("🔕 Stop these messages"), "mute")],
    ]
    return _finale(week, f"👥 {text.inert(name_of(league))}", table, keyboard)
