from dataclasses import replace

from tests.support.chat import GRID
from wordgames.model.play.rounds import Purpose, Round
from wordgames.web.api.games import app_view


async def test_the_app_spells_extra_words_with_their_accents(dictionaries):
    await dictionaries.load("es")
    game = replace(GRID, extras=("arbol", "casa"))
    board = app_view(game.kind).board(Round(Purpose.DUEL, "es", game), game, dictionaries.lexicons["es"])
    assert board["extras"] == ["árbol", "casa"]
