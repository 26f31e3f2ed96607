"""The state of a Fillword as the Mini App draws it."""

from collections.abc import Iterable

from wordgames.delivery.telegram import Json
from wordgames.engine.fillword import EXTRAS_PER_HINT, Fillword
from wordgames.engine.grid import Path
from wordgames.engine.levels import Level
from wordgames.i18n import _, spoken
from wordgames.model.rounds import Round
from wordgames.views import rounds, text
from wordgames.views.site import Site


def state(site: Site, shown: Round | None, opened: Iterable[Round]) -> Json:
    """The round on the screen, if any, and the ways on from it."""
    return {
        "language": spoken(),
        "round": _round(site, shown) if shown else None,
        "others": [
            {"id": it.id, "slot": it.slot, "title": rounds.name(it), "details": rounds.details(it)}
            for it in opened
            if not shown or it.id != shown.id
        ],
        "levels": [
            {"id": it, "name": rounds.level_name(it), "size": it.size, "points": text.points(it.points)}
            for it in Level
        ],
    }


def _round(site: Site, round_: Round) -> Json:
    """Of a hidden word, an open round tells the length and what hints have uncovered."""
    game = round_.game
    assert isinstance(game, Fillword)
    return {
        "id": round_.id,
        "title": rounds.name(round_),
        "details": f"{rounds.details(round_)} · {text.points(round_.worth)}",
        "language": round_.language,
        "daily": bool(round_.day),
        "size": game.size,
        "letters": game.letters,
        "found": [_word(game, path, path) for path in game.found],
        "hidden": [_word(game, path, path if round_.ended else game.uncovered(path)) for path in game.hidden],
        "extras": game.extras,
        "hints": {
            "left": game.hints_left,
            "used": game.effort,
            "price": EXTRAS_PER_HINT,
            "saved": EXTRAS_PER_HINT - game.extras_to_next_hint,
        },
        "result": _result(site, round_, game) if round_.ended else None,
    }


def _word(game: Fillword, path: Path, known: Path) -> Json:
    return {"length": len(path), "cells": known, "text": game.spell(known)}


def _result(site: Site, round_: Round, game: Fillword) -> Json:
    return {
        "won": game.won,
        "verdict": _("Every word found!") if game.won else _("This is where the words lay"),
        "reward": f"+{text.points(round_.worth)}" if game.won else "",
        "share": site.share_link(rounds.shared(round_, False)),
    }
