"""A typed word that may be meant for another game than the one that would take it."""

from collections.abc import Collection

from wordgames.delivery.replies import View
from wordgames.delivery.telegram import Json
from wordgames.engine.games import KINDS
from wordgames.engine.refusals import UnknownWord
from wordgames.i18n import _, interface_languages
from wordgames.model.account import Player
from wordgames.model.play.rounds import Round
from wordgames.model.play.screens import REMARK, Board, Information
from wordgames.services.coach import solving
from wordgames.services.languages import Reading
from wordgames.services.play.turn import Turn
from wordgames.views import text
from wordgames.views.buttons import PlayWord, SolverStep, StartWith, Suggest, button, go
from wordgames.views.games import title, view_of
from wordgames.views.languages import which_language
from wordgames.views.play import rounds


def which_game(turn: Turn, word: str, accepting: Collection[Round], new_kind: str | None) -> View:
    """`accepting` are the open rounds that would take the word. It could also start a game of `new_kind`."""
    keyboard = []
    for round_ in turn.rounds.values():
        if round_ in accepting:
            label = _("Use it in {game}").format(game=rounds.short_name(round_, turn.rounds.values()))
            keyboard.append([button(label, PlayWord(round=round_.id, word=word))])
        else:
            keyboard.append([rounds.resume_button(round_, turn.rounds.values())])
    if new_kind:
        label = _("New {game}, {letters}").format(
            game=rounds.game_name(new_kind), letters=text.letters(len(word))
        )
        keyboard.append([button(label, StartWith(kind=new_kind, word=word))])
    else:
        keyboard.append([_back_to(turn, word)])
    words = _("Which game is <b>{word}</b> for? No guess was used.").format(word=word.upper())
    return View(words, keyboard, sort=Information(offer=turn.player.offer or "start"))


def _back_to(turn: Turn, word: str) -> Json:
    """The screen that came after the board."""
    match turn.player.offer:
        case "solve" if puzzle := solving.puzzle_of(turn):
            return button(_("🧠 Solver"), SolverStep(action="advise", step=puzzle.step))
        case "solve":
            return go(_("🧠 Solver"), "solve", word)
        case "challenge":
            return go(_("🎯 Set it for a friend"), "challenge", word)
        case "daily":
            return rounds.todays_daily_button()
        case "archive":
            return rounds.archive_button()
        case str(kind) if kind in KINDS:
            return go(title(kind), kind)
    return rounds.menu_button()


def other_language(round_: Round, typed_in: str, player: Player) -> View:
    """An open game keeps its language, so the way to the other one is a new game."""
    command = "language" if typed_in in interface_languages(player.offered) and not player.words else "words"
    languages = {"this": text.language(round_.language), "other": text.language(typed_in)}
    fact = _("That is another alphabet: this game is in {this}, so switch your keyboard.")
    if typed_in == player.puzzle_language:
        way, keyboard = _("Your next new game will be in {other}."), []
    else:
        way = _("To play in {other}, send <code>{command}</code> and start a new game.")
        keyboard = [[go(_("Switch to {other}").format(**languages), command, typed_in)]]
    words = text.paragraphs(f"{fact} {view_of(round_.game.kind).reassurance()}".strip(), way)
    return View(
        words.format(**languages, command=f"/{command} {typed_in}"), keyboard, sort=Board(round_.slot)
    )


def earlier_language(round_: Round, refusal: UnknownWord, typed_in: str) -> View:
    """The word is in the language of the player's new puzzles, and the game began before they chose it."""
    languages = {"this": text.language(round_.language), "other": text.language(typed_in)}
    fact = _("{word} is not in my dictionary: this game is in {this}.")
    way = _("Your next new game will be in {other}.")
    words = text.paragraphs(f"{fact} {view_of(round_.game.kind).reassurance()}".strip(), way)
    return View(words.format(**languages, word=refusal.word.upper()), sort=Board(round_.slot))


def which_to_suggest(readings: list[Reading]) -> View:
    return which_language(
        readings, lambda label, it: button(label, Suggest(language=it.language, word=it.word)), REMARK
    )
