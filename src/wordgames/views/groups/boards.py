"""A group's round on the screen, and what a move in it led to."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from wordgames.delivery.replies import Keyboard, Reply, View
from wordgames.engine.levels import Level
from wordgames.engine.refusals import AlreadyFound, AlreadyPlayed, CellTaken, Refusal
from wordgames.engine.shared import NoGuessesLeft
from wordgames.i18n import _
from wordgames.model.groups import GroupRound
from wordgames.services.groups.play import Anonymous, Answered, Moved
from wordgames.services.groups.turn import GroupTurn
from wordgames.views import questions, refusals, rounds, text
from wordgames.views.buttons import AskToGiveUp, button, go
from wordgames.views.games import title
from wordgames.views.groups.buttons import GiveUpAnswer
from wordgames.views.groups.games import SHARED_VIEWS
from wordgames.views.site import Site


def _subject(round_: GroupRound) -> str:
    return f"round:{round_.id}"


def _heading(round_: GroupRound) -> str:
    kind, size = round_.game.kind, round_.game.size
    details = f"{rounds.dimensions(kind, size)} · {text.language(round_.language)}"
    return f"<b>{rounds.game_name(kind)}</b> · {details}"


def guess_command(site: Site) -> str:
    """In privacy mode a command without the bot's name may never reach it."""
    return f"<code>/guess@{site.username} {_('WORD')}</code>"


def board(site: Site, round_: GroupRound, notes: Sequence[str] = ()) -> View:
    """A reply is known to be to a board by its last button."""
    view = SHARED_VIEWS[round_.game.kind].board(round_, round_.game, guess_command(site))
    exits = [] if round_.ended else [button(_("🏳️ Give up"), AskToGiveUp(round=round_.id))]
    return View(
        text.paragraphs(_heading(round_), view.text),
        [*view.keyboard, exits],
        subject=_subject(round_),
        mergeable=True,
        notes=[note for note in notes if note],
        optional=round_.ended,
    )


def ended(turn: GroupTurn, site: Site, round_: GroupRound) -> Reply:
    """The result. It takes the place of any board that still waits."""
    game, view = round_.game, SHARED_VIEWS[round_.game.kind]
    again = go(_("🔁 Play again"), game.kind, Level.of_size(game.size), style="primary")
    frame = View(_heading(round_), [[again], [go(_("🏆 Table"), "top")]])
    result = view.result(round_, game, turn.dictionaries.lexicons[round_.language], frame)
    if view.result_is_a_board:
        return Reply([replace(result, subject=_subject(round_))])
    return Reply([result], refresh=board(site, round_))


def explain(refusal: Refusal) -> str:
    """Plain text."""
    if isinstance(refusal, Anonymous):
        return _("Anonymous admins and channels cannot play: I need a name for the move. Write as yourself.")
    if isinstance(refusal, NoGuessesLeft):
        return _("You have used your six guesses. The others can go on.")
    if isinstance(refusal, AlreadyPlayed):
        return _("{word} is already on the board.").format(word=refusal.word.upper())
    if isinstance(refusal, AlreadyFound):
        return _("{word} is already found.").format(word=refusal.word.upper())
    if isinstance(refusal, CellTaken):
        return _("That cell is part of a word that is found.")
    return refusals.explain(refusal)


def addressed(turn: GroupTurn, words: str) -> str:
    """Takes plain text, and puts the member's name before it."""
    html = escape(words, quote=False)
    return f"{text.person(turn.member.name)}: {html}" if turn.member else html


def note(turn: GroupTurn, html: str) -> View:
    """A line that rides on a board which is waiting to be sent, or else goes alone."""
    subject = _subject(turn.round) if turn.round else f"notes:{turn.topic}"
    return View(subject=subject, mergeable=True, notes=[html])


def after_message(turn: GroupTurn, site: Site, outcome: Moved | Refusal) -> Reply:
    if isinstance(outcome, Refusal):
        return Reply([note(turn, addressed(turn, explain(outcome)))])
    if outcome.round.ended:
        return ended(turn, site, outcome.round)
    # A find stands on the board with its finder's name.
    news = "" if outcome.prize else _news(outcome)
    return Reply([board(site, outcome.round, [news and addressed(turn, news)])])


def after_tap(turn: GroupTurn, site: Site, outcome: Moved | Refusal) -> Reply:
    """A member's selection shows in their toast alone, and costs the group no edit."""
    if isinstance(outcome, Refusal):
        return Reply(toast=explain(outcome))
    if outcome.round.ended:
        return replace(ended(turn, site, outcome.round), toast=_news(outcome))
    changed = outcome.round.game.shown != outcome.before.shown
    return Reply(edit=board(site, outcome.round) if changed else None, toast=_news(outcome), steady=True)


def _news(moved: Moved) -> str:
    return SHARED_VIEWS[moved.round.game.kind].news(moved, moved.round.game)


def new_games() -> Keyboard:
    return [[go(title(kind), kind) for kind in SHARED_VIEWS]]


def nothing_in_play(turn: GroupTurn) -> View:
    return View(_("No game is open. Start one:"), new_games(), subject=f"idle:{turn.topic}", mergeable=True)


def confirm_give_up(round_: GroupRound, question: int) -> View:
    def answer(yes: bool) -> GiveUpAnswer:
        return GiveUpAnswer(round=round_.id, question=question, yes=yes)

    answers = [button(_("🏳️ Yes, give up"), answer(True), "danger"), button(_("Keep playing"), answer(False))]
    words = _("End this game for everyone, and show the solution?")
    return View(words, [answers], subject=f"question:{round_.id}", mergeable=True)


def not_given_up(reason: Answered) -> str:
    return {
        Answered.NOT_ALLOWED: _(
            "Only an admin or whoever started the game can end it. "
            "Anyone can, after ten minutes without a move."
        ),
        Answered.CLOSED: questions.closed(),
        Answered.TOO_SOON: questions.too_soon(),
        Answered.DECLINED: _("The game goes on."),
    }[reason]
