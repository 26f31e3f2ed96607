"""Showing a round of any kind, and what a move in it led to."""

from dataclasses import replace
from enum import Enum, auto

from wordgames.delivery.replies import Reply, View
from wordgames.delivery.telegram import Json
from wordgames.i18n import _
from wordgames.model.play.rounds import Purpose, Round
from wordgames.model.play.screens import Board, Information
from wordgames.services.play.playing import Ended, Moved, Outcome, Refused, Repeated
from wordgames.services.play.results import Result
from wordgames.services.play.turn import Turn
from wordgames.views.admin import reports
from wordgames.views.buttons import OnRound, Resume
from wordgames.views.daily import own_day, puzzles, reminders
from wordgames.views.friends import challenges, duel_tables, duels
from wordgames.views.games import view_of
from wordgames.views.games.view import Frame
from wordgames.views.groups import boards as shared
from wordgames.views.play import questions, refusals, rounds
from wordgames.views.site import Site
from wordgames.views.text import lines, paragraphs

CONFETTI = "5046509860389126442"


class Via(Enum):
    """How a move was made. A message is answered with a message; the others change the board in place."""

    MESSAGE = auto()
    BOARD = auto()
    APP = auto()


def _frame(turn: Turn, site: Site, round_: Round, offer: Json | None = None) -> Frame:
    lexicon, contrast = turn.dictionaries.lexicons[round_.language], turn.player.high_contrast
    menu, exits = ([rounds.exit_to_menu()], [offer]) if offer else ([], rounds.exits(round_))
    return Frame(
        round_, lexicon, contrast, rounds.heading(round_), rounds.app_button(site, round_), menu, exits
    )


def board(turn: Turn, site: Site, round_: Round, note: str = "", offer: Json | None = None) -> View:
    """The note is one short line. The offer stands in for the last row, so no edit changes the height."""
    if round_.shared:
        return shared.board(turn, site, round_, note)
    frame = _frame(turn, site, round_, offer)
    if not round_.ended and (table := turn.tables.get(round_.id)):
        frame = replace(
            frame, heading=lines(frame.heading, duel_tables.above_board(table, frame.high_contrast))
        )
    drawing = view_of(round_.game.kind).board(frame, round_.game, note)
    return View(*drawing, subject=round_.subject, optional=round_.ended, sort=Board(round_.slot))


def result(turn: Turn, site: Site, ended: Result, note: str = "", effect: str | None = None) -> View:
    """A round that has ended, and the next steps."""
    round_, view = ended.round, view_of(ended.round.game.kind)
    if round_.concealed:
        return puzzles.time_ran_out(round_, turn.player)
    frame = _frame(turn, site, round_)
    text = view.result(frame, round_.game, rounds.verdict(round_))
    summary = puzzles.summary(turn, round_, ended.daily) if ended.daily else ""
    if table := turn.tables.get(round_.id):
        summary = duel_tables.in_brief(table, frame.high_contrast)
    link = rounds.share_link(site, round_, turn.player.high_contrast)
    keyboard = [
        reminders.offer() if ended.offers_reminder else [],
        own_day.offer() if ended.offers_own_day else [],
        duels.under_result(table, site) if table else [],
        *rounds.next_steps(round_, link, turn.own_today, ended.daily.unopened if ended.daily else ()),
        reports.report_row(round_, frame.lexicon),
    ]
    shown = View(paragraphs(note, text, summary), keyboard, effect, sort=Information(offer=round_.slot))
    return view.illustrated(shown, round_.game, frame.lexicon)


def confirm_give_up(turn: Turn, round_: Round, yes: OnRound) -> View:
    answers = (_("🏳️ Yes, give up"), yes), (_("Keep playing"), Resume(round=round_.id))
    if round_.shared:
        asked = questions.confirm(turn, _("End this game for everyone, and show the solution?"), *answers)
        return replace(asked, subject=f"question:{round_.id}", mergeable=True)
    words = _("Give up? It counts as a loss, and I will show the solution.")
    if round_.purpose is not Purpose.ORDINARY:
        words = f"{words} {_('There is no second attempt at this one.')}"
    return questions.confirm(turn, paragraphs(rounds.heading(round_), words), *answers)


def news(turn: Turn, outcome: Outcome) -> str:
    """What a move did or why it was refused, in plain text."""
    view, lexicon = view_of(outcome.round.game.kind), turn.dictionaries.lexicons[outcome.round.language]
    match outcome:
        case Refused(round_, refusal):
            return refusals.explain(refusal, round_.shared)
        case Repeated(round_, move):
            return view.repeated(move, round_.game, lexicon)
    return "" if outcome.after is outcome.before else view.news(outcome.before, outcome.after, lexicon)


def after_move(turn: Turn, site: Site, outcome: Outcome, via: Via = Via.MESSAGE) -> Reply:
    """The chat's messages for a move, whichever way it came."""
    round_, view = outcome.round, view_of(outcome.round.game.kind)
    if isinstance(outcome, Ended):
        return _ending(turn, site, outcome, via)
    if via is not Via.MESSAGE:
        return Reply(edit=board(turn, site, round_) if _shows(outcome) else None, toast=news(turn, outcome))
    if round_.shared:
        return Reply([shared.after_message(turn, site, outcome, news(turn, outcome))])
    if isinstance(outcome, Refused):
        refusal = refusals.refused(outcome.refusal, view.reassurance())
        return Reply([replace(refusal, sort=Board(round_.slot))])
    lexicon = turn.dictionaries.lexicons[round_.language]
    note = view.note(outcome.before, outcome.after, lexicon) if isinstance(outcome, Moved) else ""
    return Reply([board(turn, site, round_, note)])


def _shows(outcome: Outcome) -> bool:
    """Whether the tapped board must change. A move that was made already came from one that is behind."""
    if isinstance(outcome, Moved) and outcome.round.shared:
        # A member's selection shows in their toast alone, and costs the group no edit.
        return outcome.after.selecting(()) != outcome.before.selecting(())
    return not isinstance(outcome, Refused)


def _ending(turn: Turn, site: Site, ended: Ended, via: Via) -> Reply:
    round_ = ended.round
    if round_.shared:
        ending = shared.result(turn, round_)
    else:
        ending = result(turn, site, ended.result, effect=CONFETTI if round_.game.won else None)
    notify = challenges.news(turn, ended.setter, round_) if ended.setter else []
    toast = news(turn, ended) if via is not Via.MESSAGE else ""
    if via is not Via.MESSAGE and not round_.shared:
        return Reply([ending], edit=board(turn, site, round_), toast=toast, notify=notify)
    if view_of(round_.game.kind).result_is_a_board:
        return Reply([replace(ending, subject=round_.subject)], toast=toast, notify=notify)
    return Reply([ending], refresh=board(turn, site, round_), toast=toast, notify=notify)
