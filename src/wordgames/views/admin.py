"""The operator's screen."""

from wordgames.delivery.replies import View
from wordgames.i18n import _
from wordgames.model.operating import Suggestion, Usage
from wordgames.model.standings import Score
from wordgames.views import text
from wordgames.views.buttons import go


def overview(usage: Usage, wanted: list[Suggestion]) -> View:
    figures = _(
        "🛠 <b>Usage</b>\n"
        "Players: {players}\nActive today: {active_today}\nActive in 7 days: {active_this_week}\n"
        "Reminders on: {reminders}\nDailies opened today: {dailies_today}\n"
        "Games started: {rounds_started}\nGames open: {open_rounds}\nLeagues: {leagues}"
    ).format(**vars(usage))
    words = [f"{it.word.upper()} ({it.language}) — {it.players}" for it in wanted] or [_("None.")]
    body = text.paragraphs(figures, text.lines(_("<b>Suggested words</b>"), *words))
    return View(body, [[go(_("Moderate the leaderboard"), "admin", "players")]])


def _name(name: str) -> str:
    """Short enough to leave room on a button for an id of ten digits."""
    return text.shortened(name, 12)


def moderation(leaders: list[Score], unlisted: list[tuple[int, str]], note: str) -> View:
    words = _(
        "Tap 🚫 to take a player off the leaderboards, or ↩️ to put them back with all their points. "
        "For anyone else, send <code>/admin hide ID</code> or <code>/admin show ID</code>."
    )
    keyboard = [
        [go(f"🚫 {_name(it.name)} · {it.points} · ID {it.player_id}", "admin", f"hide {it.player_id}")]
        for it in leaders
    ]
    keyboard += [
        [go(f"↩️ {_name(name)} · ID {number}", "admin", f"show {number}")] for number, name in unlisted
    ]
    return View(text.paragraphs(note, words), [*keyboard, [go(_("◀️ Back"), "admin")]])
