"""Setting a word for friends, and hearing how they did."""

from dataclasses import replace

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.refusals import Refusal
from wordgames.i18n import _, speaking
from wordgames.model.account import Player
from wordgames.model.duels import Duel, Table
from wordgames.model.messages import Address
from wordgames.model.play.rounds import Round
from wordgames.model.play.screens import INFORMATION, Information, Question
from wordgames.services.account import names
from wordgames.services.friends.challenges import RESULTS_SHOWN
from wordgames.services.languages import WhichLanguage, as_typed
from wordgames.services.play.turn import Turn
from wordgames.views import languages, text
from wordgames.views.buttons import go, link
from wordgames.views.friends import duel_tables
from wordgames.views.games import view_of
from wordgames.views.games.wordle.private import score
from wordgames.views.play import refusals, rounds
from wordgames.views.site import CHALLENGE, Site

PROMPT = "challenge"

_ASKING = Question(PROMPT, offer="challenge")
_SHOWING = Information(offer="challenge")


def ask_for_word() -> View:
    words = _(
        "🎯 <b>Challenge</b>\nType a word of 4, 5 or 6 letters. "
        "You will get a link, and each friend who opens it has one attempt to guess your word."
    )
    return View(words, [_cancel()], sort=_ASKING)


def refused(refusal: Refusal, still_asking: bool) -> View:
    view = refusals.refused(refusal)
    exits, sort = (_cancel(), _ASKING) if still_asking else ([rounds.menu_button()], _SHOWING)
    return replace(view, keyboard=[*view.keyboard, exits], sort=sort)


def which_language(asked: WhichLanguage) -> View:
    return languages.which_language(
        asked.readings,
        lambda label, it: go(label, "challenge", f"{it.word} {it.language}"),
        replace(_ASKING, prompt=f"{PROMPT} {as_typed(asked.readings)}"),
        _cancel(),
    )


def created(challenge: Duel) -> View:
    words = _(
        "Your word is <b>{word}</b>. Forward the message below to friends, and I will tell you how they do."
    )
    return View(
        words.format(word=text.listed(challenge.game.solution)), [[rounds.menu_button()]], sort=_SHOWING
    )


def invitation(challenge: Duel, site: Site) -> View:
    """Made to be forwarded, so it does not hold the word."""
    words = _("🎯 Can you guess my word? {letters}, {language}, six tries.").format(
        letters=text.letters(challenge.game.size), language=text.language(challenge.language)
    )
    payload = CHALLENGE + challenge.token
    return View(
        text.lines(words, site.link(payload)),
        [[link(_("📤 Send to a friend"), site.share_link(words, payload))]],
        sort=_SHOWING,
    )


def _stranger(turn: Turn, player: Player, reader: Player) -> str:
    """A link can reach anybody, so both sides of a challenge see names as the leaderboard shows them."""
    return text.member(
        player.id, "" if player.anonymous else names.public(player.name, turn.dictionaries, reader)
    )


def greeting(turn: Turn, setter: Player) -> str:
    return _("🎯 {name} has set a word for you, and will hear how you do. One attempt, no points.").format(
        name=_stranger(turn, setter, turn.player)
    )


def news(turn: Turn, setter: Player, round_: Round) -> list[tuple[Address, View]]:
    """Squares only: a stranger's guesses could spell out anything."""
    game = round_.game
    with speaking(setter.language):
        words = (
            _("🎯 {name} guessed your word {word}: {score}")
            if game.won
            else _("🎯 {name} did not guess your word {word}.")
        )
        title = words.format(
            name=_stranger(turn, turn.player, setter),
            word=text.listed(game.solution),
            score=score(game.won, game.effort),
        )
        picture = view_of(game.kind).squares(game, setter.high_contrast)
        keyboard = [[go(_("All results"), "start", f"{CHALLENGE}{round_.duel}")]]
    return [(Address(setter.id), View(text.paragraphs(title, picture), keyboard, sort=INFORMATION))]


def results(table: Table) -> View:
    heading = text.paragraphs(
        _("🎯 This is your own challenge, <b>{word}</b>.").format(word=text.listed(table.duel.game.solution)),
        "" if table.lines else _("Nobody has finished it yet."),
        _("These are the best {n} results.").format(n=RESULTS_SHOWN)
        if len(table.lines) == RESULTS_SHOWN
        else "",
    )
    return View(duel_tables.in_full(table, heading), [_another_word(), [rounds.menu_button()]], sort=_SHOWING)


def _another_word() -> list[Json]:
    return [go(_("🎯 Set another word"), "challenge")]


def _cancel() -> list[Json]:
    """Back to the game that takes words."""
    return [go(_("Cancel"), "board")]
