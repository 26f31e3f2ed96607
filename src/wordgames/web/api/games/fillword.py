"""A Fillword as the app draws it."""

from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import EXTRAS_PER_HINT, STAR_MINUTES, Fillword
from wordgames.engine.game import Move
from wordgames.engine.grids.grid import Path
from wordgames.engine.lexicon import Lexicon
from wordgames.i18n import _
from wordgames.model.play.rounds import Round
from wordgames.web.api.games import AppView


class AppFillword(AppView[Fillword]):
    def board(self, round_: Round, game: Fillword, lexicon: Lexicon) -> Json:
        """Of a hidden word, an open round tells the length and what hints have uncovered."""

        solved = round_.ended and not round_.concealed

        def word(path: Path, known: Path) -> Json:
            return {"length": len(path), "cells": known, "text": game.spell(known)}

        return {
            "letters": game.letters,
            "theme": round_.clue,
            "riddle": game.riddle,
            "found": [word(path, path) for path in game.found],
            "hidden": [word(path, path if solved else game.uncovered(path)) for path in game.hidden],
            "extras": [*map(lexicon.on_tiles, game.extras)],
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

    def wording(self) -> dict[str, str]:
        return {
            "grid": _("Grid of letters"),
            "words": _("Hidden words"),
            "cell": _("{letter}, row {row}, column {column}"),
            "hinted": _("hint: letter {n} of a word"),
            "length": _("Letters: {n}"),
            "advice": _("Swipe across a word. Words bend up, down, left and right."),
            "advice_timed": _("Time counts: be quick for more stars. Swipe across a word; it can bend."),
            "riddle": _("Riddle: {riddle}"),
            "fillword_stars": _("Five stars for under {n} minutes. Each hint costs one.").format(
                n=STAR_MINUTES[0]
            ),
            "check": _("Check"),
            "clear": _("Clear"),
            "hint": _("Hint"),
            "extras": _("Extras"),
            "fillword_rules": _(
                "Words snake through the grid, never diagonally. Every letter belongs to one of them."
            ),
            "about_swipes": _("Swipe across a word and let go. Or tap its letters in order, then the tick."),
            "about_extras": _("A real word that I did not hide is an extra. Every three extras earn a hint."),
            "about_hints": _("A hint shows the next letter of one word. You start with one."),
            "kept_offline": _("No connection. I will send your words when it is back."),
            "kept_late": _("Your last words came too late. They are kept: tap “Play on”."),
            "kept_failed": _("The game is not answering. Your words are kept, and I keep trying."),
        }

    def again(self, game: Fillword) -> Json:
        return super().again(game) | {"themed": bool(game.theme)}


VIEW = AppFillword()
