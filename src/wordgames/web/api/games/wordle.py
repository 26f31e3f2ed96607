"""A Wordle as the app draws it."""

from collections.abc import Mapping

from wordgames.delivery.telegram import Json
from wordgames.engine.lexicon import Lexicon
from wordgames.engine.wordle import MAX_GUESSES, Wordle
from wordgames.i18n import _, ngettext
from wordgames.model.play.rounds import Round
from wordgames.web.api.games import AppView
from wordgames.web.api.games.tiles import drawn_keys, drawn_row, wording


class AppWordle(AppView[Wordle]):
    def board(self, round_: Round, game: Wordle, lexicon: Lexicon) -> Json:
        advice = ngettext("Type any word of {n} letter.", "Type any word of {n} letters.", game.size)
        return {
            "tries": MAX_GUESSES,
            "strict": game.strict,
            "rows": [*map(drawn_row, game.rows)],
            "keys": drawn_keys(game),
            "layout": lexicon.alphabet.keyboard,
            "folds": dict(lexicon.alphabet.folds),
            "advice": advice.format(n=game.size),
        }

    def progress(self, game: Wordle) -> Json:
        text = _("guess {n} of {total}").format(n=game.effort + 1, total=MAX_GUESSES)
        return {"done": game.effort, "of": MAX_GUESSES, "text": text}

    def verdict(self, game: Wordle) -> str:
        if game.won:
            return ngettext("Solved in {n} guess!", "Solved in {n} guesses!", game.effort).format(
                n=game.effort
            )
        return _("Not this time")

    def figures(self, game: Wordle) -> list[tuple[str, int | str]]:
        return [(_("Guesses"), f"{game.effort}/{MAX_GUESSES}")]

    def wording(self) -> dict[str, str]:
        rules = _("Find the secret word in six guesses. After each one, the colours show how close you are.")
        stars = _("Five stars for one or two guesses. Each guess after that costs one.")
        return wording() | {"wordle_rules": rules, "wordle_stars": stars}

    def can_review(self, game: Wordle) -> bool:
        return bool(game.guesses)

    def chart(self, wins: Mapping[int, int]) -> list[int] | None:
        counts = [wins.get(guesses, 0) for guesses in range(1, MAX_GUESSES + 1)]
        return counts if any(counts) else None


VIEW = AppWordle()
