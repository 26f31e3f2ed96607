"""The practice page, and the API that judges its guesses."""

from collections.abc import Sequence
from typing import Annotated

from aiohttp import web
from pydantic import Field

from wordgames.delivery.telegram import Json
from wordgames.engine.wordle import MAX_GUESSES, Wordle
from wordgames.i18n import _, interface_languages, ngettext, speaking
from wordgames.model.languages import Language
from wordgames.services.coach import practice
from wordgames.views import text
from wordgames.views.play.refusals import explain
from wordgames.web.api.games import tiles
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body
from wordgames.web.coach import lessons
from wordgames.web.pages import language_of, page
from wordgames.web.wording import too_old

routes = web.RouteTableDef()


class Attempt(Body):
    seed: Annotated[str, Field(min_length=1, max_length=64)]
    number: Annotated[int, Field(ge=0)] = 0
    guesses: Annotated[list[str], Field(max_length=MAX_GUESSES)]
    stamp: Annotated[str, Field(max_length=64)] | None = None


@routes.get("/practice")
async def show(request: web.Request) -> web.Response:
    language = _language(request)
    words = language.practice_words
    with speaking(language.code):
        setup = {
            "words": words,
            "size": len(words[0]),
            "tries": MAX_GUESSES,
            "layout": language.alphabet.keyboard,
            "folds": dict(language.alphabet.folds),
            "lessons": lessons.lessons(language),
            "languages": {code: text.own_name(code) for code in _practised(request)},
            "wording": {language.code: tiles.wording() | _script_wording() | too_old()},
            "bot": request.app[BACKEND].site.link(),
        }
        return page("practice", _wording(len(words)) | {"bot": request.app[BACKEND].site.link()}, setup)


@routes.post("/api/practice")
async def judge(request: web.Request) -> web.Response:
    backend, attempt = request.app[BACKEND], await Attempt.of(request)
    language = _language(request)
    words = language.practice_words
    await backend.dictionaries.load(language.code)
    game = practice.deal(words, backend.token, attempt.seed, attempt.number)
    stamp = practice.stamp(game, backend.token, attempt.seed)
    with speaking(language.code):
        if attempt.stamp in (None, stamp):
            lexicon = practice.with_words(backend.dictionaries.lexicons[language.code], words)
            game, refusal = practice.replay(game, attempt.guesses, lexicon)
            reason = refusal and explain(refusal)
        else:
            reason = _("The secret word has changed, so this is a new round.")
        return web.json_response(_state(game, words) | {"refusal": reason, "stamp": stamp})


def _practised(request: web.Request) -> list[str]:
    """The page teaches in the language of its words, so each needs both a catalogue and lessons."""
    dictionaries = request.app[BACKEND].dictionaries
    return [it for it in interface_languages(dictionaries.languages) if dictionaries.known[it].lessons]


def _language(request: web.Request) -> Language:
    if not (codes := _practised(request)):
        raise web.HTTPNotFound(text="No language has practice words.")
    return request.app[BACKEND].dictionaries.known[language_of(request, codes)]


def _state(game: Wordle, words: Sequence[str]) -> Json:
    possible = practice.still_possible(words, game)
    return {
        "rows": [*map(lessons.explained, game.rows)],
        "keys": tiles.drawn_keys(game),
        "possible": possible,
        "summary": _("Still possible: {n} of {total}").format(n=len(possible), total=len(words)),
        "result": _result(game) if game.over else None,
    }


def _result(game: Wordle) -> Json:
    if game.won:
        verdict = ngettext("Solved in {n} guess!", "Solved in {n} guesses!", game.effort)
    else:
        verdict = _("The answer was {word}.")
    return {"won": game.won, "verdict": verdict.format(n=game.effort, word=game.answer.upper())}


def _wording(words: int) -> dict[str, str]:
    return {
        "title": _("Wordle practice"),
        "description": _("Learn what the colours of Wordle mean, repeated letters included."),
        "choose_language": _("Language"),
        "contrast": _("High contrast colours"),
        "goal": _("Find the word in six guesses"),
        "green": _("Right letter, right place."),
        "yellow": _("In the answer, but not here."),
        "grey": _("No match is left for this letter."),
        "vocabulary": _("Practice words"),
        "scope": ngettext(
            "The answer is on this list of {n} word. Tap one, or guess any word of the dictionary.",
            "The answer is on this list of {n} words. Tap one, or guess any word of the dictionary.",
            words,
        ).format(n=words),
        "lessons": _("Repeated letters"),
        "again": _("Next word"),
        "play": _("Play in Telegram"),
        "invitation": _(
            "Practice earns no points. Full games, the Daily and the leaderboard are in the bot."
        ),
        "credit": _(
            "Wordle was invented by Josh Wardle. This is an independent project, not a product of the "
            "New York Times."
        ),
        "no_script": _("This page needs JavaScript."),
    }


def _script_wording() -> dict[str, str]:
    return {
        "advice": _("Type a word, or pick one from the list."),
        "why": _("Why {word} got these colours"),
        "ruled_out": _("ruled out"),
        "answer": _("Answer"),
        "guess": _("Guess"),
        "offline": _("No connection. Your guess is still here: try again."),
        "too_fast": _("That was too fast. Wait a few seconds and try again."),
        "failed": _("Something went wrong on my side. Please try again."),
        "unrestored": _("I cannot colour your guesses just now, and keep trying."),
    }
