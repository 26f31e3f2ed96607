"""A group's round on the screen, and the notes below it."""

from html import escape

from wordgames.delivery.replies import Keyboard, View
from wordgames.engine.games import KINDS
from wordgames.i18n import _
from wordgames.model.play.rounds import Round
from wordgames.model.play.screens import INFORMATION, REMARK, Board
from wordgames.services.play.playing import Moved, Outcome
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import GiveUp, button, go
from wordgames.views.games import group_view_of, title, view_of
from wordgames.views.play import rounds
from wordgames.views.site import Site


def guess_command(site: Site) -> str:
    """In privacy mode a command without the bot's name may never reach it."""
    return f"<code>/guess@{site.username} {_('WORD')}</code>"


def board(turn: Turn, site: Site, round_: Round, note: str = "") -> View:
    """A reply is known to be to a board by its buttons."""
    words, keyboard = group_view_of(round_.game.kind).board(
        round_, round_.game, turn.dictionaries.lexicons[round_.language], guess_command(site)
    )
    exits = [] if round_.ended else [button(_("🏳️ Give up"), GiveUp(round=round_.id))]
    return View(
        text.paragraphs(rounds.heading(round_), words),
        [*keyboard, exits],
        subject=round_.subject,
        mergeable=True,
        notes=[note] if note else [],
        optional=round_.ended,
        sort=Board(round_.slot),
    )


def result(turn: Turn, round_: Round) -> View:
    game, lexicon = round_.game, turn.dictionaries.lexicons[round_.language]
    verdict = "" if game.over else _("🏳️ {name} ended the game.").format(name=_name(turn))
    words = group_view_of(game.kind).result(round_, game, lexicon, verdict)
    again = go(_("🔁 Play again"), game.kind, rounds.alike(round_), style="primary")
    keyboard = [[again], [go(_("🏆 Table"), "top")]]
    shown = View(text.paragraphs(rounds.heading(round_), words), keyboard, sort=INFORMATION)
    return view_of(game.kind).illustrated(shown, game, lexicon)


def _name(turn: Turn) -> str:
    return text.member(turn.player.id, turn.player.name)


def addressed(turn: Turn, words: str) -> str:
    """Takes plain text, and puts the member's name before it."""
    html = escape(words, quote=False)
    return f"{_name(turn)}: {html}" if turn.player.id else html


def note(turn: Turn, html: str) -> View:
    """A line that rides on a board which is waiting to be sent, or else goes alone."""
    subject = turn.focused.subject if turn.focused else f"notes:{turn.chat.topic}"
    return View(subject=subject, mergeable=True, notes=[html], sort=REMARK)


def after_message(turn: Turn, site: Site, outcome: Outcome, news: str) -> View:
    if not isinstance(outcome, Moved):
        return note(turn, addressed(turn, news))
    # A find stands on the board with its finder's name.
    return board(turn, site, outcome.round, addressed(turn, news) if news and not outcome.prize else "")


def new_games() -> Keyboard:
    return [[go(title(kind), kind) for kind in KINDS]]


def nothing_in_play(turn: Turn) -> View:
    words = _("No game is open. Start one:")
    return View(words, new_games(), subject=f"idle:{turn.chat.topic}", mergeable=True, sort=INFORMATION)


def may_not_give_up() -> str:
    return _(
        "Only an admin or whoever started the game can end it. Anyone can, after ten minutes without a move."
    )


def goes_on() -> View:
    return View(_("The game goes on."), optional=True, sort=REMARK)
