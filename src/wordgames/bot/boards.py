"""Showing a round of any kind, with whatever else its state calls for."""

from collections.abc import Sequence
from dataclasses import replace

from wordgames.delivery.replies import Keyboard, Reply, View
from wordgames.engine.wordle import Wordle
from wordgames.i18n import speaking
from wordgames.services import daily
from wordgames.services.turn import Turn
from wordgames.storage import challenges, players
from wordgames.storage.rounds import Round
from wordgames.views import challenges as challenge_views
from wordgames.views import daily as daily_views
from wordgames.views import fillword, rounds, wordle
from wordgames.views.site import Site
from wordgames.views.text import paragraphs

CONFETTI = "5046509860389126442"


def board(turn: Turn, site: Site, round_: Round, note: str = "", offer: Keyboard = ()) -> View:
    """An open round, with a note and more buttons. A grid can push the top of its text off the screen."""
    if isinstance(round_.game, Wordle):
        view = wordle.board(round_, round_.game, turn.player.high_contrast)
        text = paragraphs(note, view.text)
    else:
        view = fillword.board(round_, round_.game, site)
        text = paragraphs(view.text, note)
    return replace(view, text=text, keyboard=[*view.keyboard, *offer])


async def result(turn: Turn, site: Site, round_: Round, note: str = "") -> View:
    """A round that has ended, and the next steps."""
    game, contrast = round_.game, turn.player.high_contrast
    if isinstance(game, Wordle):
        definition = turn.dictionaries.lexicons[round_.language].definitions.get(game.answer)
        text, shared = (
            wordle.result(round_, game, definition, contrast),
            wordle.shared(round_, game, contrast),
        )
    else:
        text, shared = fillword.result(round_, game), fillword.shared(round_, game)
    if round_.day:
        summary = await daily.summary(turn, round_.day, round_.language)
        text += "\n\n" + daily_views.summary(round_, round_.day, summary, turn.now)
    return View(paragraphs(note, text), rounds.next_steps(round_, site.share_link(shared), turn.today))


async def after_move(turn: Turn, site: Site, round_: Round, note: str = "") -> Reply:
    """The new board; or the result, which a challenge's author hears of too."""
    if not round_.ended:
        return Reply([board(turn, site, round_, note)])
    view = replace(await result(turn, site, round_), effect=CONFETTI if round_.game.won else None)
    return Reply([view], notify=await _word_to_author(turn, round_))


def then(first: Reply, view: View) -> Reply:
    return replace(first, send=[*first.send, view])


async def _word_to_author(turn: Turn, round_: Round) -> Sequence[tuple[int, View]]:
    challenge = await challenges.get(turn.db, round_.challenge) if round_.challenge else None
    author = await players.get(turn.db, challenge.author_id) if challenge else None
    if not challenge or not author or not isinstance(round_.game, Wordle):
        return ()
    with speaking(author.language):
        return [(author.id, challenge_views.news(challenge, turn.player, round_.game, author.high_contrast))]
