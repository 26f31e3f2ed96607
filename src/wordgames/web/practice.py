"""The practice page, and the API that judges its guesses."""

from typing import Annotated

from aiohttp import web
from pydantic import Field

from wordgames.delivery.telegram import Json
from wordgames.engine.alphabets import ALPHABETS
from wordgames.engine.wordle import MAX_GUESSES, Wordle, tracker
from wordgames.i18n import _, language_name, ngettext, speaking
from wordgames.services import practice
from wordgames.views.refusals import explain
from wordgames.web import lessons
from wordgames.web.backend import BACKEND
from wordgames.web.bodies import Body
from wordgames.web.pages import language_of, page

routes = web.RouteTableDef()


class Attempt(Body):
    seed: Annotated[str, Field(min_length=1, max_length=64)]
    number: Annotated[int, Field(ge=0)] = 0
    guesses: Annotated[list[str], Field(max_length=MAX_GUESSES)]


@routes.get("/practice")
async def show(request: web.Request) -> web.Response:
    with speaking(language_of(request)):
        words = lessons.vocabulary()
        setup = {
            "words": words,
            "length": len(words[0]),
            "tries": MAX_GUESSES,
            # Translators: the rows of your language's keyboard.
            "keys": _("qwertyuiop asdfghjkl zxcvbnm").split(),
            "lessons": lessons.lessons(),
            "languages": {code: language_name(code, code).capitalize() for code in ALPHABETS},
            "wording": _script_wording(),
        }
        return page("practice.html", _wording(len(words)) | {"bot": request.app[BACKEND].site.link()}, setup)


@routes.post("/api/practice")
async def judge(request: web.Request) -> web.Response:
    backend, language, attempt = request.app[BACKEND], language_of(request), await Attempt.of(request)
    with speaking(language):
        words = lessons.vocabulary()
        game, refusal = practice.replay(
            practice.deal(words, backend.token, attempt.seed, attempt.number),
            attempt.guesses,
            practice.with_words(backend.dictionaries.lexicons[language], words),
        )
        return web.json_response(_state(game, words) | {"refusal": refusal and explain(refusal)})


def _state(game: Wordle, words: list[str]) -> Json:
    possible = practice.still_possible(words, game)
    return {
        "rows": [{"word": row[0], "tiles": lessons.explained(row)} for row in game.rows],
        "keys": {letter: shown.name.lower() for letter, shown in tracker(game.rows).items()},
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
        "contrast": _("High contrast colours"),
        "board": _("Your guesses"),
        "keyboard": _("Keyboard"),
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
        "enter": _("Enter"),
        "erase": _("Delete a letter"),
        "green": _("right place"),
        "yellow": _("elsewhere in the word"),
        "grey": _("no match"),
        "empty": _("empty"),
        "row": _("Guess {n}"),
        "why": _("Why {word} got these colours"),
        "ruled_out": _("ruled out"),
        "answer": _("Answer"),
        "guess": _("Guess"),
        "offline": _("No connection. Your guess is still here: try again."),
    }
