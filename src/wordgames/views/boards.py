"""Showing a round of any kind, and what a move in it led to."""

from dataclasses import replace
from enum import Enum, auto

from wordgames.delivery.replies import Reply, View
from wordgames.delivery.telegram import Json
from wordgames.engine.wordle import Wordle
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.model.rounds import Round
from wordgames.services.play import Ended, Moved, Outcome, Refused
from wordgames.services.results import Result
from wordgames.services.turn import Turn
from wordgames.views import challenges, daily, feedback, refusals, reminders, rounds
from wordgames.views.game import Frame
from wordgames.views.games import view_of
from wordgames.views.site import Site
from wordgames.views.text import paragraphs

CONFETTI = "5046509860389126442"


class Via(Enum):
    """How a move was made. A message is answered with a message; the others change the board in place."""

    MESSAGE = auto()
    BOARD = auto()
    APP = auto()


def _frame(turn: Turn, site: Site, round_: Round, offer: Json | None = None) -> Frame:
    lexicon, contrast = turn.dictionaries.lexicons[round_.language], turn.player.high_contrast
    exits = [offer] if offer else rounds.exits(round_)
    return Frame(round_, lexicon, contrast, rounds.heading(round_), rounds.app_button(site, round_), exits)


def _subject(round_: Round) -> str:
    return f"round:{round_.id}"


def board(turn: Turn, site: Site, round_: Round, note: str = "", offer: Json | None = None) -> View:
    """The note is one short line. The offer stands in for the last row, so no edit changes the height."""
    view = view_of(round_.game.kind).board(_frame(turn, site, round_, offer), round_.game, note)
    return replace(view, subject=_subject(round_), optional=round_.ended)


def result(turn: Turn, site: Site, ended: Result, note: str = "", effect: str | None = None) -> View:
    """A round that has ended, and the next steps."""
    round_, view = ended.round, view_of(ended.round.game.kind)
    if round_.concealed:
        return daily.time_ran_out(round_)
    frame = _frame(turn, site, round_)
    text = view.result(frame, round_.game, rounds.verdict(round_))
    summary = daily.summary(round_, round_.day, ended.daily, turn.now) if ended.daily and round_.day else ""
    link = site.share_link(rounds.shared(round_, turn.player.high_contrast))
    keyboard = [
        reminders.offer() if ended.offers_reminder else [],
        *rounds.next_steps(round_, link, turn.today),
        feedback.report_row(round_, frame.lexicon),
    ]
    return view.illustrated(
        View(paragraphs(note, text, summary), keyboard, effect), round_.game, frame.lexicon
    )


def news(outcome: Outcome) -> str:
    """What a move did or why it was refused, in plain text."""
    if isinstance(outcome, Refused):
        return refusals.explain(outcome.refusal)
    game = outcome.round.game
    given_up = outcome.round.ended and not game.over
    return "" if given_up else view_of(game.kind).news(outcome.before, game)


def after_move(turn: Turn, site: Site, outcome: Outcome, via: Via = Via.MESSAGE) -> Reply:
    """The chat's messages for a move, whichever way it came."""
    round_ = outcome.round
    match outcome:
        case Refused(refusal=refusal) if via is Via.MESSAGE:
            return Reply([refusals.refused(refusal, view_of(round_.game.kind).reassurance())])
        case Refused():
            return Reply(toast=news(outcome))
        case Moved(before=before) if via is Via.MESSAGE:
            return Reply([board(turn, site, round_, view_of(round_.game.kind).note(before, round_.game))])
        case Moved():
            return Reply(edit=board(turn, site, round_), toast=news(outcome), steady=True)
    ending = result(turn, site, outcome.result, effect=CONFETTI if round_.game.won else None)
    notify = _word_to_author(turn, outcome)
    if via is not Via.MESSAGE:
        return Reply([ending], edit=board(turn, site, round_), toast=news(outcome), notify=notify)
    if view_of(round_.game.kind).result_is_a_board:
        return Reply([replace(ending, subject=_subject(round_))], notify=notify)
    return Reply([ending], refresh=board(turn, site, round_), notify=notify)


def _word_to_author(turn: Turn, outcome: Ended) -> list[tuple[Address, View]]:
    if not outcome.set_by or not isinstance(game := outcome.round.game, Wordle):
        return []
    challenge, author = outcome.set_by
    with speaking(author.language):
        friend = challenges.stranger(turn, turn.player.name, turn.player.anonymous)
        return [(Address(author.id), challenges.news(challenge, friend, game, author.high_contrast))]
