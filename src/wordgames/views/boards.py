"""Showing a round of any kind, and what a move in it led to."""

from dataclasses import replace
from enum import Enum, auto

from wordgames.delivery.replies import Keyboard, Reply, View
from wordgames.engine.wordle import Wordle
from wordgames.i18n import speaking
from wordgames.model.messages import Address
from wordgames.model.rounds import Round
from wordgames.services.play import Ended, Moved, Outcome, Refused
from wordgames.services.results import Result
from wordgames.services.turn import Turn
from wordgames.views import challenges, daily, refusals, rounds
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


def _frame(turn: Turn, site: Site, round_: Round) -> Frame:
    lexicon, contrast = turn.dictionaries.lexicons[round_.language], turn.player.high_contrast
    return Frame(round_, lexicon, site, contrast, rounds.heading(round_), rounds.exits(round_))


def _subject(round_: Round) -> str:
    return f"round:{round_.id}"


def board(turn: Turn, site: Site, round_: Round, note: str = "", offer: Keyboard = ()) -> View:
    """With a note and more buttons."""
    view = view_of(round_.game.kind).board(_frame(turn, site, round_), round_.game, note)
    return View(view.text, [*view.keyboard, *offer], subject=_subject(round_), optional=round_.ended)


def result(turn: Turn, site: Site, ended: Result, note: str = "") -> View:
    """A round that has ended, and the next steps."""
    round_, view = ended.round, view_of(ended.round.game.kind)
    text = view.result(_frame(turn, site, round_), round_.game, rounds.verdict(round_))
    summary = daily.summary(round_, round_.day, ended.daily, turn.now) if ended.daily and round_.day else ""
    link = site.share_link(rounds.shared(round_, turn.player.high_contrast))
    return View(paragraphs(note, text, summary), rounds.next_steps(round_, link, turn.today))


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
        case Moved() if via is Via.MESSAGE:
            return Reply([board(turn, site, round_, news(outcome))])
        case Moved():
            return Reply(edit=board(turn, site, round_), toast=news(outcome), steady=True)
    ending = replace(result(turn, site, outcome.result), effect=CONFETTI if round_.game.won else None)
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
        return [(Address(author.id), challenges.news(challenge, turn.player, game, author.high_contrast))]
