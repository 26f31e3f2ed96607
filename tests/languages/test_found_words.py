"""A Fillword's word is announced as its language spells it."""

from tests.support.chat import GRID, STOP, on_sqlite
from wordgames.engine.fillword import Fillword

pytestmark = on_sqlite

# GRID, with ÁREA where STOP lay.
SPANISH = Fillword("arliaeemwocadrek", GRID.paths)


async def board(world):
    ann = world.player(language="es")
    await ann.say("/fillword easy")
    await ann.rig(SPANISH)
    await ann.say("/board")
    return ann


async def test_a_typed_word_gets_its_accent(world):
    ann = await board(world)
    assert "✅ ¡Bien! ÁREA" in (await ann.say("area")).text


async def test_a_tapped_word_gets_its_accent(world):
    ann = await board(world)
    assert "✅ ¡Bien! ÁREA" in str(await ann.tap_cells(STOP))
