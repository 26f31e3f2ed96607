"""A Fillword as the app draws it."""

from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import EXTRAS_PER_HINT, Fillword
from wordgames.engine.game import Move
from wordgames.engine.grid import Path
from wordgames.i18n import _
from wordgames.model.rounds import Round
from wordgames.web.api.games import AppView


class AppFillword(AppView[Fillword]):
    def board(self, round_: Round, game: Fillword) -> Json:
        """Of a hidden word, an open round tells the length and what hints have uncovered."""

        solved = round_.ended and not round_.concealed

        def word(path: Path, known: Path) -> Json:
            return {"length": len(path), "cells": known, "text": game.spell(known)}

        return {
            "letters": game.letters,
            "theme": game.theme,
            "found": [word(path, path) for path in game.found],
            "hidden": [word(path, path if solved else game.uncovered(path)) for path in game.hidden],
            "extras": game.extras,
            "hints": {
                "left": game.hints_left,
                "used": game.effort,
                "price": EXTRAS_PER_HINT,
                "saved": EXTRAS_PER_HINT - game.extras_to_next_hint,
            },
        }

    def progress(self, game: Fillword) -> Json:
        done, total = len(game.found), len(game.paths)
        return {"done": done, "of": total, "text": _("found {n} of {total}").format(n=done, total=total)}

    def verdict(self, game: Fillword) -> str:
        return _("Every word found!") if game.won else _("This is where the words lay")

    def outcome(self, move: Move, before: Fillword, after: Fillword) -> str:
        if after.found != before.found:
            return "found"
        return "extra" if after.extras != before.extras else move.name

    def figures(self, game: Fillword) -> list[tuple[str, int | str]]:
        return [
            (_("Words"), f"{len(game.found)}/{len(game.paths)}"),
            (_("Extras"), len(game.extras)),
            (_("Hints"), game.effort),
        ]

    def again(self, game: Fillword) -> Json:
        return super().again(game) | {"themed": bool(game.theme)}


VIEW = AppFillword()
